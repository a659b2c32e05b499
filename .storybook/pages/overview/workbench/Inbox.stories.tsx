import { screen } from 'storybook/test';
import { gone, press, shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/消息',
  tags: ['!autodocs'],
  args: { path: '/inbox', account: 'tenant1' },
};

export const Filled: PageStory = { name: '有消息', play: () => shows(/^未读：/) };

export const ReadAll: PageStory = {
  name: '全部已读',
  args: { path: '/workbench' },
  async play() {
    await press(/条未读/);
    await press('全部已读');
    await screen.findByRole('button', { name: '消息' });
    await gone(/^未读：/);
  },
};

export const Empty: PageStory = {
  name: '暂无消息',
  args: { account: 'expert' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /message/ },
  play: () => shows('服务器错误'),
};
