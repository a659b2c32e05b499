import { row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/我的事务/我的申请',
  tags: ['!autodocs'],
  args: { path: '/myApplications', account: 'tenant1' },
};

export const Filled: PageStory = { name: '有数据', play: async () => shows('查看', await row(1)) };

export const Empty: PageStory = {
  name: '暂无数据',
  args: { account: 'expert' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /myApplications/ },
  play: () => shows('服务器错误'),
};
