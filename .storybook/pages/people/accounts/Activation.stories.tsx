import { fillNewPassword } from '../../../../packages/ui/src/areas/people/accounts/testing/play.ts';
import { press, shows } from '../../../../packages/ui/src/testing/play.ts';
import { opened } from '../../../host/opened.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/登录与账号/激活账号',
  tags: ['!autodocs'],
  args: { path: '/activate#demo-invitation', account: '' },
};

export const Opened: PageStory = { name: '打开页面', play: () => opened('激活账号') };

export const Accepted: PageStory = {
  name: '设置密码后即已登录（375）',
  globals: { viewport: { value: 'phone' } },
  async play() {
    await shows(/顾清和，您好/);
    await fillNewPassword('密码');
    await press('激活并登录');
    await opened('工作台');
  },
};

export const Expired: PageStory = {
  name: '邀请已过期',
  args: { path: '/activate#demo-invitation-expired' },
  play: () => shows(/邀请链接已失效/),
};

export const Incomplete: PageStory = {
  name: '链接不完整',
  args: { path: '/activate' },
  play: () => shows(/邀请链接不完整/),
};

export const Failing: PageStory = {
  name: '加载失败',
  parameters: { failing: /invitation\/preview/ },
  play: () => shows('重试'),
};
