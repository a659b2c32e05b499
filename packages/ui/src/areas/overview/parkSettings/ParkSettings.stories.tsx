import type { ParkProfile } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent, waitFor } from 'storybook/test';
import { answer, chooseFiles, fill, press, shows } from '../../../testing/play.ts';
import { ParkSettings } from './ParkSettings.tsx';

const unset: ParkProfile = {
  name: '生物医药园区',
  named: false,
  logo: null,
  accent: null,
  shades: null,
  address: null,
  contactName: null,
  phone: null,
  email: null,
  modulesOff: [],
  version: 1,
};
const profile: ParkProfile = {
  ...unset,
  name: '云栖智造园',
  named: true,
  accent: '#1c59b4',
  address: '湖畔路 1 号',
  contactName: '招商中心',
  phone: '0571-5550 0100',
  modulesOff: ['loans', 'roadshows'],
  version: 3,
};
const MARK =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="#1c59b4"/></svg>';
const done = () => fn(async () => undefined);

export default {
  title: '业务组件/工作台与驾驶舱/ParkSettings 园区设置',
  component: ParkSettings,
  args: {
    profile,
    loadProfile: async () => profile,
    onSave: done(),
    onLogoChange: done(),
    onSwitch: done(),
  },
} satisfies Meta<typeof ParkSettings>;

type Story = StoryObj<typeof ParkSettings>;

export const Default: Story = { name: '默认' };
export const Unset: Story = {
  name: '尚未设置',
  args: { profile: unset },
  play: () => shows('生物医药园区（默认）'),
};

export const Edit: Story = {
  name: '编辑资料',
  async play({ args }) {
    await press('编辑资料');
    await fill('主题色', '黄');
    await press('确定');
    await shows(/应为六位色值/);
    await press('中国红');
    await press('确定');
    await shows('园区资料已保存');
    await expect(args.onSave).toHaveBeenCalledWith(
      expect.objectContaining({ name: '云栖智造园', accent: '#b4232a', version: 3 }),
    );
  },
};

export const ChooseLogo: Story = {
  name: '上传标志',
  async play({ args }) {
    await chooseFiles([new File(['not a picture'], '标志.png')]);
    await shows(/图片无法读取/);
    await chooseFiles([new File([MARK], '标志.svg')]);
    await shows('标志已更换');
    await expect(args.onLogoChange).toHaveBeenCalledOnce();
    await expect(args.onLogoChange).toHaveBeenCalledWith({
      logo: expect.stringMatching(/^data:image\/png;base64,/),
    });
  },
};

export const RemoveLogo: Story = {
  name: '移除标志',
  args: { profile: { ...profile, logo: `data:image/svg+xml,${encodeURIComponent(MARK)}` } },
  async play({ args }) {
    await press('移除标志');
    await answer('确定移除园区标志？');
    await waitFor(() => expect(args.onLogoChange).toHaveBeenCalledWith({ logo: null }));
  },
};

export const SwitchOn: Story = {
  name: '启用模块',
  async play({ args }) {
    await userEvent.click(await screen.findByRole('switch', { name: '金融服务', checked: false }));
    await shows('已启用金融服务');
    await expect(args.onSwitch).toHaveBeenCalledWith({ module: 'loans', on: true });
  },
};
