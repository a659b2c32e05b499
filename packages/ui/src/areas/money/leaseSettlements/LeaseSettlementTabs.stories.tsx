import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { openTab } from '../../../testing/play.ts';
import { LeaseSettlementTabs } from './LeaseSettlementTabs.tsx';

const meta = {
  title: '业务组件/账单与合同/LeaseSettlementTabs 退租结算页签',
  component: LeaseSettlementTabs,
  args: { value: 'waiting', onValueChange: fn(), children: '页签的内容' },
} satisfies Meta<typeof LeaseSettlementTabs>;
export default meta;

export const Default: StoryObj<typeof meta> = {
  name: '默认',
  async play({ args }) {
    await openTab(/已结算/);
    await expect(args.onValueChange).toHaveBeenCalledWith('settled');
  },
};
