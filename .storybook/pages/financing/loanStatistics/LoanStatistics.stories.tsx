import { shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/金融服务/贷款统计',
  tags: ['!autodocs'],
  args: { path: '/loansStatistics', account: 'reviewer' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('按银行') };

export const Bank: PageStory = {
  name: '银行只看本行',
  args: { account: 'bank2' },
  play: () => shows('海岳银行园区支行收到申请'),
};

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/loansStatistics?endM=2020.01' },
  play: () => shows('没有符合条件的贷款申请'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /loansStatistics/ },
  play: () => shows('服务器错误'),
};
