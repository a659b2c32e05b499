import { screen, userEvent } from 'storybook/test';
import { shows } from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/我的事务/我的租约',
  tags: ['!autodocs'],
  args: { path: '/myLeases', account: 'tenant1' },
};

export const Filled: PageStory = { name: '有数据', play: () => shows('A1栋 A1-0101') };

export const Empty: PageStory = {
  name: '暂无数据',
  args: { account: 'finance' },
  play: () => shows('暂无数据'),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /contract\/mine/ },
  play: () => shows('服务器错误'),
};

export const Signed: PageStory = {
  name: '查看合同附件',
  async play() {
    await userEvent.click(await screen.findByRole('button', { name: /查看.+租赁合同/ }));
    await shows(/租赁期限/);
  },
};
