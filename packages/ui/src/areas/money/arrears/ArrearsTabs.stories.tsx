import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { openTab } from '../../../testing/play.ts';
import { ArrearsTabs } from './ArrearsTabs.tsx';

const meta = {
  title: '业务组件/账单与合同/ArrearsTabs 欠费页签',
  component: ArrearsTabs,
  args: { value: 'companies', onValueChange: fn(), children: '页签的内容' },
} satisfies Meta<typeof ArrearsTabs>;
export default meta;

export const Default: StoryObj<typeof meta> = {
  name: '默认',
  async play({ args }) {
    await openTab(/收缴统计/);
    await expect(args.onValueChange).toHaveBeenCalledWith('collection');
  },
};
