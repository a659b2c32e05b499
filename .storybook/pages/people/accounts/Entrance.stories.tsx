import { screen, userEvent } from 'storybook/test';
import {
  chooseCompany,
  copyTextedCode,
  fillNewPassword,
} from '../../../../packages/ui/src/areas/people/accounts/testing/play.ts';
import { choose, fill, press, shows } from '../../../../packages/ui/src/testing/play.ts';
import { opened } from '../../../host/opened.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/登录与账号/注册与找回',
  tags: ['!autodocs'],
  args: { account: '' },
};

export const PhoneLoginOpened: PageStory = {
  name: '短信登录',
  args: { path: '/phoneLogin' },
  play: () => opened('短信登录'),
};

export const RegisterOpened: PageStory = {
  name: '注册账号',
  args: { path: '/register' },
  play: () => opened('注册账号'),
};

export const ResetPasswordOpened: PageStory = {
  name: '找回密码',
  args: { path: '/resetPassword' },
  play: () => opened('找回密码'),
};

export const Register: PageStory = {
  name: '注册并申请加入企业',
  args: { path: '/register' },
  async play() {
    await fill('手机号', '19200000000');
    await copyTextedCode();
    await fill('姓名', '许诺');
    await fillNewPassword('密码');
    await chooseCompany('犇鑫');
    await choose('申请角色', '企业财务');
    await press('注册');
    await shows('撤回申请');
  },
};

export const PhoneLogin: PageStory = {
  name: '短信登录后回到原页面',
  args: { path: '/PersonalAccount' },
  async play() {
    await userEvent.click(await screen.findByRole('link', { name: '短信登录' }));
    await fill('手机号', '13800000011');
    await copyTextedCode();
    await press('登录');
    await shows('共 7 条');
  },
};

export const Recover: PageStory = {
  name: '找回密码的全过程',
  args: { path: '/resetPassword' },
  async play() {
    await fill('手机号或用户名', '13800000003');
    await copyTextedCode();
    await fillNewPassword('新密码');
    await press('重置密码');
    await shows('欢迎登录');
  },
};

export const StaffEntrance: PageStory = {
  name: '登录（工作人员入口）',
  args: { path: '/loginManage' },
  play: () => shows('记住我'),
};

export const PhoneEntrance: PageStory = {
  name: '短信登录（375）',
  args: { path: '/phoneLogin' },
  globals: { viewport: { value: 'phone' } },
  play: () => shows('发送验证码'),
};
