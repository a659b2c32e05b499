import type { LoanStatisticsReport, NamedLoanTally } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { choose, press, shows } from '../../../testing/play.ts';
import { LoanStatistics } from './LoanStatistics.tsx';

const tally = (name: string, passed: number, refused: number, open: number): NamedLoanTally => ({
  id: name,
  name,
  submitted: passed + refused + open,
  passed,
  refused,
  open,
  withdrawn: 0,
  credit: String(passed * 650),
  accepted: String(passed * 400),
});

const report: LoanStatisticsReport = {
  ownBank: null,
  total: tally('', 4, 2, 3),
  months: [tally('2026.01', 3, 1, 0), tally('2026.02', 1, 1, 0), tally('2026.03', 0, 0, 3)],
  banks: [tally('澄江银行科技支行', 4, 2, 3)],
  products: [tally('研发贷', 4, 2, 1), tally('订单贷', 0, 0, 2)],
};

export default {
  title: '业务组件/金融与评审/LoanStatistics 贷款统计',
  component: LoanStatistics,
  args: {
    report,
    filters: {},
    onFilter: fn(),
    banks: [{ value: 'chengjiang', label: '澄江银行科技支行' }],
    products: [],
  },
} satisfies Meta<typeof LoanStatistics>;
type Story = StoryObj<typeof LoanStatistics>;

export const Default: Story = {
  name: '按银行筛选',
  async play({ args }) {
    await expect(screen.getByRole('group', { name: '贷款汇总' })).toHaveTextContent('66.7 %');
    await choose('银行', 'chengjiang');
    await press('查询');
    await expect(args.onFilter).toHaveBeenCalledWith(
      expect.objectContaining({ bankId: 'chengjiang' }),
    );
  },
};

export const OwnBank: Story = {
  name: '银行只看本行',
  args: { report: { ...report, ownBank: '澄江银行科技支行' } },
  async play() {
    await shows('澄江银行科技支行收到申请');
    await expect(screen.queryByLabelText('银行')).toBeNull();
  },
};

export const Loading: Story = { name: '加载中', args: { report: undefined } };
