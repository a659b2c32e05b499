import { dialog, press, row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/金融服务/贷款记录',
  tags: ['!autodocs'],
  args: { path: '/LoanHistory', account: 'service' },
};

export const Filled: PageStory = { name: '订单列表', play: () => shows('澄江银行科技支行') };

export const Detail: PageStory = {
  name: '详情',
  args: { path: '/LoanHistory?qryCheckState=1004' },
  async play() {
    await press('详情', await row(1));
    await shows(/同意授信/, await dialog('贷款申请详情'));
  },
};

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/LoanHistory?keyword=无' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /apply\/list/ },
  play: () => shows('服务器错误'),
};
