import { dialog, press, row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/网站内容/政策管理',
  tags: ['!autodocs'],
  args: { path: '/policyManage', account: 'editor' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('共 5 条') };

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/policyManage?state=withdrawn' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /poilcy\/list/ },
  play: () => shows('服务器错误'),
};

export const Push: PageStory = {
  name: '推送给全部企业',
  args: { path: '/policyManage?title=后补助' },
  async play() {
    await press('推送', await row(1));
    await press('推送', await dialog('推送政策'));
    await shows(/1 家此前已收到/);
  },
};

export const Edit: PageStory = {
  name: '编辑',
  async play() {
    await press('编辑', await row(1));
    await shows('申报材料清单.txt', await dialog('编辑政策'));
  },
};
