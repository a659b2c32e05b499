import { tokenStorage } from '@biopark/api-client';
import { expect, screen, userEvent } from 'storybook/test';
import {
  dialog,
  dialogsClosed,
  fill,
  press,
  row,
  shows,
} from '../../../../packages/ui/src/testing/play.ts';
import { page, type PageStory } from '../../../host/page.tsx';

export default {
  ...page,
  title: '页面/登录与账号',
  tags: ['!autodocs'],
  args: { path: '/login', account: '' },
};

export const Login: PageStory = { name: '登录', play: () => shows('finance') };

export const ReturnToWanted: PageStory = {
  name: '登录后回到原页面',
  args: { path: '/bill/water?companyName=犇鑫' },
  async play() {
    await press('finance');
    await press('登录');
    await shows('共 12 条');
  },
};

export const Captcha: PageStory = {
  name: '三次失败后的图形验证码',
  async play() {
    await fill('账号', 'finance');
    for (const password of ['wrong1', 'wrong2', 'wrong3']) {
      await fill('密码', password);
      await press('登录');
      await shows('账号或密码错误');
    }
    await expect(await screen.findByRole('img', { name: '换一张' })).toBeVisible();
  },
};

export const ForcedPassword: PageStory = {
  name: '强制修改密码',
  args: { path: '/bill/water', account: 'newtenant' },
  play: () => shows(/请先修改密码/),
};

export const Expired: PageStory = {
  name: '登录过期，输入保留',
  args: { path: '/bill/water', account: 'finance' },
  async play() {
    await press('编辑', await row(1));
    await fill('房间号', 'A9-0909');
    tokenStorage.set('expired');
    await press('确定');
    const login = await dialog('重新登录');
    await fill('密码', 'Demo2026', login);
    await press('登录', login);
    await press('确定', await dialog('编辑水费账单'));
    await dialogsClosed();
    await shows('A9-0909');
  },
};

export const Logout: PageStory = {
  name: '退出登录',
  args: { path: '/workbench', account: 'finance' },
  async play() {
    await press(/我的账号/);
    await userEvent.click(await screen.findByRole('menuitem', { name: '退出登录' }));
    await shows('欢迎登录');
    await expect(tokenStorage.get()).toBeNull();
  },
};
