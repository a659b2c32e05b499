import { answer, press, row, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/网站内容/通知公告',
  tags: ['!autodocs'],
  args: { path: '/noticeManage', account: 'editor' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('共 4 条') };

export const Empty: PageStory = {
  name: '暂无数据',
  args: { path: '/noticeManage?state=draft' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /noticeAnnouncement\/list/ },
  play: () => shows('服务器错误'),
};

export const Withdraw: PageStory = {
  name: '撤回',
  args: { path: '/noticeManage?state=published' },
  async play() {
    await press('撤回', await row(1));
    await answer('确定撤回');
    await shows('共 3 条');
  },
};
