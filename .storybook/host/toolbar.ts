import { roles } from '@biopark/domain/internal';
import { demoAccounts } from '@biopark/server/core';
import type { Density, ThemeName } from '@biopark/ui';
import type { Preview } from '@storybook/react-vite';
import type { Network } from './network.ts';

/** What the toolbar's switches are set to. */
export interface Switches {
  /** A demo account, or `story` for the one that the story names. */
  role: string;
  theme: ThemeName;
  density: Density;
  network: Network;
}

const switchOf = (title: string, icon: string, titles: Record<string, string>) => ({
  description: title,
  toolbar: {
    title,
    icon,
    dynamicTitle: true,
    items: Object.entries(titles).map(([value, label]) => ({ value, title: label })),
  },
});

export const globalTypes = {
  role: switchOf('角色', 'user', {
    story: '默认角色',
    ...Object.fromEntries(
      demoAccounts.map(({ username, role }) => [username, `${roles[role].label} ${username}`]),
    ),
  }),
  theme: switchOf('主题', 'mirror', { light: '浅色', dark: '深色' }),
  density: switchOf('密度', 'menu', { comfortable: '宽松', compact: '紧凑' }),
  network: switchOf('网络', 'globe', {
    normal: '网络正常',
    slow: '网络缓慢',
    failing: '请求失败',
    expired: '登录过期',
  }),
} as Preview['globalTypes'];

export const initialSwitches: Switches = {
  role: 'story',
  theme: 'light',
  density: 'comfortable',
  network: 'normal',
};

const screenOf = (name: string, width: number, height: number) => ({
  name: `${name} ${width}×${height}`,
  styles: { width: `${width}px`, height: `${height}px` },
});

export const viewports = {
  desktop: screenOf('桌面', 1440, 900),
  laptop: screenOf('笔记本', 1366, 768),
  small: screenOf('小屏', 1280, 800),
  phone: screenOf('手机', 375, 812),
};
