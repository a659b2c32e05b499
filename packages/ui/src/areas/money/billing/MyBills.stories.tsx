import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { press, shows } from '../../../testing/play.ts';
import { framed } from '../../../testing/storyParameters.ts';
import { MyBills } from './MyBills.tsx';
import { billPage, bills, loadDetail, rentBills } from './testing/billFixtures.ts';

const meta = {
  title: '业务组件/账单与合同/MyBills 我的账单',
  component: MyBills,
  args: { page: billPage([...rentBills, ...bills(2)]), loadDetail },
} satisfies Meta<typeof MyBills>;
export default meta;
type Story = StoryObj<typeof MyBills>;

export const Default: Story = { name: '默认', play: () => shows('48,162.00') };

export const Details: Story = {
  name: '明细',
  parameters: framed(),
  async play() {
    await press(/查看明细：租金 A1栋 4层/);
    await shows('18,500.00');
    await expect(screen.queryByRole('button', { name: /登记|冲销/ })).toBeNull();
  },
};
