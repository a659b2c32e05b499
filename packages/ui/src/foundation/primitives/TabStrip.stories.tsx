import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from 'storybook/test';
import { TabStrip } from './TabStrip.tsx';

export default {
  title: '基础组件/TabStrip 标签页',
  component: TabStrip,
  args: {
    label: '产品与银行',
    tabs: [
      { id: 'products', label: '金融产品' },
      { id: 'banks', label: '合作银行', count: 3 },
    ],
    value: 'products',
    onValueChange: fn(),
    children: '当前标签的内容',
  },
} satisfies Meta<typeof TabStrip>;

export const Default: StoryObj<typeof TabStrip> = {
  name: '用方向键切换',
  async play({ args }) {
    await userEvent.click(screen.getByRole('tab', { name: '金融产品' }));
    await userEvent.keyboard('{ArrowRight}');
    await expect(args.onValueChange).toHaveBeenCalledWith('banks');
  },
};
