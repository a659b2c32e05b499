import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { pageOf } from '../../../testing/fixtures.ts';
import { openTab, shows } from '../../../testing/play.ts';
import { MyMoney } from './MyMoney.tsx';
import { MyNotices } from './MyNotices.tsx';
import { loadDetail, notices, payees } from './testing/noticeFixtures.ts';

const balance = {
  billed: '92385.08',
  adjusted: '0.00',
  received: '60000.00',
  refunded: '0.00',
  owed: '32385.08',
  surplus: '0.00',
  credit: '0.00',
  depositHeld: '20000.00',
  depositOwed: '0.00',
  due: '32385.08',
  overdue: '542.48',
  notDue: '31842.60',
  unpushed: '0.00',
  unpushedOverdue: '0.00',
};

const meta = {
  title: '业务组件/账单与合同/MyMoney 企业的费用首页',
  component: MyMoney,
  args: { overview: { balance, payees }, value: 'notices', onValueChange: fn(), children: null },
  render: (args) => (
    <MyMoney {...args}>
      <MyNotices page={pageOf(notices)} loadDetail={loadDetail} />
    </MyMoney>
  ),
} satisfies Meta<typeof MyMoney>;
export default meta;
type Story = StoryObj<typeof MyMoney>;

export const Default: Story = {
  name: '默认',
  async play({ args }) {
    await shows('已交押金 20,000.00 元');
    await openTab(/缴费记录/);
    await expect(args.onValueChange).toHaveBeenCalledWith('receipts');
  },
};

export const InCredit: Story = {
  name: '已缴清，有预收款',
  args: {
    overview: {
      balance: { ...balance, due: '0.00', overdue: '0.00', notDue: '0.00', credit: '35.52' },
      payees: payees.slice(1),
    },
  },
  play: () => shows('预收款 35.52 元'),
};
