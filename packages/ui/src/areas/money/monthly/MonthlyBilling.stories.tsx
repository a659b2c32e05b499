import { BILL_FAMILIES, type BillingMonth } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { dialog, fill, press, shows, tick } from '../../../testing/play.ts';
import { MonthlyBilling } from './MonthlyBilling.tsx';

const tally = (count: number, amount: number) => ({ count, amount: amount.toFixed(2) });
const NONE = tally(0, 0);
const wattage = { pending: tally(2, 2842.6), issued: NONE, lastMonth: tally(3, 2400) };
const idle = { pending: NONE, issued: NONE, lastMonth: NONE };
const company = { companyId: 'c1', companyName: '锦澜生物科技有限公司', item: 'A1-0101' };

const report: BillingMonth = {
  month: '2026.03',
  usualMonth: '2026.03',
  stamp: 'first',
  families: BILL_FAMILIES.map((id) => ({ id, ...(id === 'wattage' ? wattage : idle) })),
  total: wattage,
  companies: 2,
  deposits: '0.00',
  obstacle: null,
  gaps: [
    {
      id: '0',
      kind: 'reading',
      companyName: '青禾医疗器械有限公司',
      item: '电费 A1-0203',
      message: '还没有2026年3月的读数，请抄表',
      link: '/meters?month=2026.03',
    },
  ],
  outliers: [{ id: '0', family: 'wattage', ...company, amount: '1842.60', lastAmount: '800.00' }],
  runs: [],
};

export default {
  title: '业务组件/账单与合同/MonthlyBilling 月度出账',
  component: MonthlyBilling,
  args: {
    report,
    filters: {},
    onFilter: fn(),
    linkTo: (path) => ({ href: `#${path}`, onOpen: () => undefined }),
    loadLines: async () => ({
      lines: [
        {
          id: '0',
          billId: null,
          ...company,
          period: '2026.03.01-2026.03.31',
          basis: '读数 1204.5 → 1260，倍率 40，2220 度，单价 0.83',
          amount: '1842.60',
          lastAmount: '800.00',
        },
      ],
    }),
    onIssue: fn(async () => ({ ...wattage.pending, notices: 2, unreached: [] })),
    onWithdraw: fn(async () => ({ ...wattage.pending, companies: 2, left: 0, skipped: [] })),
    onDownloadNotices: async () => new File([''], '缴费通知.zip'),
  },
} satisfies Meta<typeof MonthlyBilling>;
type Story = StoryObj<typeof MonthlyBilling>;

export const Default: Story = {
  name: '待出账',
  async play({ args }) {
    await shows('+130%');
    await press('前一个月');
    await expect(args.onFilter).toHaveBeenCalledWith({ month: '2026.02' });
  },
};

export const Lines: Story = {
  name: '待出明细',
  async play() {
    await press('电费待出明细');
    await shows(/2220 度/, await dialog('待出账的电费'));
  },
};

export const Confirmed: Story = {
  name: '确认后出账',
  async play({ args }) {
    await press('出账');
    await shows(/尚未补齐：缺少读数 1 项/);
    await press('确认出账');
    await shows('已出账 2 张，2,842.60 元，发出缴费通知 2 份');
    await expect(args.onIssue).toHaveBeenCalledWith(
      { month: '2026.03', stamp: 'first' },
      expect.anything(),
    );
  },
};

export const Issuing: Story = {
  name: '正在出账',
  args: { onIssue: (_issue, { onWork }) => new Promise(() => onWork(0.6)) },
  async play() {
    await press('出账');
    await press('确认出账');
    const bar = await screen.findByRole('progressbar', { name: '正在出账' });
    await waitFor(() => expect(bar).toHaveAttribute('aria-valuenow', '60'));
  },
};

export const Stale: Story = {
  name: '预览已过时',
  args: { onIssue: () => Promise.reject(new Error('待出账的账单在预览后有变动')) },
  async play() {
    await press('出账');
    await press('确认出账');
    await shows('待出账的账单在预览后有变动');
  },
};

export const Blocked: Story = {
  name: '暂不能出账',
  args: {
    report: { ...report, obstacle: { message: '还没有收款账户', link: '/payeeAccounts' } },
  },
  play: async () => expect(await screen.findByRole('button', { name: '出账' })).toBeDisabled(),
};

const sent = { ...wattage, pending: NONE, issued: wattage.pending };

export const Withdrawing: Story = {
  name: '撤回出账',
  args: {
    report: {
      ...report,
      families: BILL_FAMILIES.map((id) => ({ id, ...(id === 'wattage' ? sent : idle) })),
      total: sent,
      companies: 0,
      outliers: [],
      runs: [
        {
          id: 'run',
          issuedBy: '周敏',
          issuedAt: '2026-03-31T08:00:00.000Z',
          ...sent.issued,
          companies: 2,
          notices: 2,
          standing: [{ family: 'wattage', ...sent.issued }],
          withdrawals: [],
        },
      ],
    },
  },
  async play() {
    await press('撤回');
    await tick(/撤回电费/);
    await fill('撤回原因', '电价有误');
    await press('确认撤回');
    await shows('已撤回 2 张，2,842.60 元');
  },
};

export const Loading: Story = { name: '加载中', args: { report: undefined, loading: true } };

export const Failing: Story = {
  name: '加载失败',
  args: { error: new Error('服务器错误'), onReload: fn() },
  play: () => shows('服务器错误'),
};
