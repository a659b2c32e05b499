import type { Meta, StoryObj } from '@storybook/react-vite';
import { gone, shows } from '../../../testing/play.ts';
import { AmountDue } from './AmountDue.tsx';

const totals = {
  companyNum: 1,
  costSum: '8200.00',
  paidSum: '0.00',
  remainingSum: '8200.00',
  refundableSum: '0.00',
  overdueSum: '1200.00',
  notDueSum: '7000.00',
};

const meta = {
  title: '业务组件/账单与合同/AmountDue 待缴费用',
  component: AmountDue,
  args: {
    totals,
    payees: [
      {
        accountName: '生物医药园区运营有限公司',
        accountBank: '锦江银行高新支行',
        accountNo: '6200123400005678',
      },
    ],
    bills: { href: '#' },
  },
} satisfies Meta<typeof AmountDue>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Owing: Story = {
  name: '有待缴费用',
  async play() {
    await shows('8,200.00');
    await shows('6200123400005678');
  },
};

export const Settled: Story = {
  name: '已缴清',
  args: { totals: { ...totals, remainingSum: '0.00', overdueSum: '0.00', notDueSum: '0.00' } },
  async play() {
    await shows('没有待缴的费用');
    await gone('6200123400005678');
  },
};
