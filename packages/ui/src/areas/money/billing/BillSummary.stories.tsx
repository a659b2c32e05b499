import type { Meta, StoryObj } from '@storybook/react-vite';
import { shows } from '../../../testing/play.ts';
import { BillSummary } from './BillSummary.tsx';

const totals = {
  companyNum: 38,
  costSum: '99999999.99',
  paidSum: '82627.93',
  remainingSum: '99917372.06',
  refundableSum: '0.00',
};

const meta = {
  title: '业务组件/账单与合同/BillSummary 账单汇总',
  component: BillSummary,
  args: { totals },
} satisfies Meta<typeof BillSummary>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = { name: '默认', play: () => shows('99,999,999.99') };

export const Loading: Story = {
  name: '加载中',
  args: { totals: undefined },
  play: () => shows('--'),
};

export const Overpaid: Story = {
  name: '租金，有待退金额',
  args: {
    variant: 'rent',
    totals: { ...totals, remainingSum: '99916872.06', refundableSum: '500.00' },
  },
  play: () => shows('待退金额'),
};
