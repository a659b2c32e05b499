import { press, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, withShellChecked, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/工作台',
  tags: ['!autodocs'],
  parameters: withShellChecked,
  args: { path: '/workbench', account: 'admin' },
};

export const Filled: PageStory = { name: '有待办', play: () => shows('待审核入驻申请') };

export const Empty: PageStory = {
  name: '没有待办',
  args: { account: 'expert' },
  play: () => shows('还没有收到消息'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /workbench\/waiting/ },
  play: () => shows('服务器错误'),
};

export const Forbidden: PageStory = {
  name: '无权访问',
  args: { path: '/SettledStage', account: 'finance' },
  play: () => shows(/没有这个页面的权限/),
};

export const NotFound: PageStory = {
  name: '页面不存在',
  args: { path: '/nowhere' },
  play: () => shows(/地址可能有误/),
};

export const Back: PageStory = {
  name: '返回来源页面',
  args: { path: '/bill/water?lastHref=workbench' },
  async play() {
    await press('返回');
    await press(/^待审核入驻申请/);
    await shows('共 13 条');
  },
};
