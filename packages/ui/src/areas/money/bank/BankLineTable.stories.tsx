import type { BankLine } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from 'storybook/test';
import { pageOf, searchCompanies } from '../../../testing/fixtures.ts';
import { answer, dialog, fill, press, row, shows } from '../../../testing/play.ts';
import { framed } from '../../../testing/storyParameters.ts';
import { BankLineTable } from './BankLineTable.tsx';

const firm = { companyId: 'company-0', companyName: '成都犇鑫生物科技有限公司' };

const line = (id: number, changes: Partial<BankLine>): BankLine => ({
  id: `line-${id}`,
  paidOn: '2026-03-16',
  amount: '1280.00',
  payerName: '闻书瑶',
  payerAccount: '6214830280417765',
  reference: `202603160000${id}`,
  words: '水电费',
  state: 'waiting',
  why: '户名、账号和摘要都没有对应的企业',
  companyName: null,
  receipts: [],
  settled: null,
  suggestions: [],
  ...changes,
});

const sums = {
  waiting: { count: 3, amount: '2776.37' },
  booked: { count: 1, amount: '1280.00' },
  ignored: { count: 0, amount: '0.00' },
};

const waiting = [
  line(1, { suggestions: [{ kind: 'company', why: '金额等于它的待缴合计', ...firm }] }),
  line(2, {
    payerName: firm.companyName,
    why: '这家企业已有同样金额的收款：2026-03-15 登记的单据 SK202603150001',
    suggestions: [
      {
        kind: 'entered',
        why: '2026-03-15 登记的单据 SK202603150001',
        receiptIds: ['receipt-1'],
        ...firm,
      },
    ],
  }),
  line(3, {
    amount: '216.37',
    payerName: null,
    payerAccount: null,
    words: '结息',
    suggestions: [{ kind: 'ignore', why: '银行利息' }],
  }),
];

const meta = {
  title: '业务组件/账单与合同/BankLineTable 银行流水',
  component: BankLineTable,
  args: {
    page: { ...pageOf(waiting), sums },
    searchCompanies,
    loadPlan: async () => ({
      lines: [
        { billId: 'bill-1', label: '电费 A1-0101（2026.02.01-2026.02.28）', amount: '1200.00' },
      ],
      credit: '80.00',
      entered: '0.00',
      doubt: null,
    }),
    onClaim: fn(async () => ({
      others: [{ id: 'line-9', paidOn: '2026-03-17', amount: '360.00', words: '会议室' }],
    })),
    onClaimAll: fn(async () => ({ done: ['line-9'], skipped: [] })),
    onLink: fn(async () => undefined),
    onIgnore: fn(async () => undefined),
    onRelease: fn(async () => undefined),
  },
} satisfies Meta<typeof BankLineTable>;
export default meta;
type Story = StoryObj<typeof BankLineTable>;

export const Default: Story = { name: '默认' };

export const Suggested: Story = {
  name: '按建议认领，再认领同一付款方的流水',
  parameters: framed(),
  async play({ args }) {
    await press(/^认领给/);
    await shows('记为预收款');
    await press('确定');
    await shows(/同一付款方还有 1 笔/);
    await answer('同一付款方还有 1 笔');
    await shows('又认领了 1 笔');
    await expect(args.onClaimAll).toHaveBeenCalledWith({ ids: ['line-9'], companyId: 'company-0' });
  },
};

export const AnyCompany: Story = {
  name: '选择企业',
  parameters: framed(),
  async play() {
    await press('选择企业', await row(1));
    await fill('企业名称', '犇鑫', await dialog('认领银行流水'));
    await userEvent.click(await screen.findByRole('option', { name: /犇鑫/ }));
    await shows('记为预收款');
  },
};

export const Linked: Story = {
  name: '关联手工登记的单据',
  parameters: framed(),
  async play({ args }) {
    await press(/^关联/);
    await answer('不会再次入账');
    await shows('已关联');
    await expect(args.onLink).toHaveBeenCalledWith({ id: 'line-2', ids: ['receipt-1'] });
  },
};

export const Released: Story = {
  name: '退回待认领',
  parameters: framed(),
  args: {
    defaultQuery: { state: 'booked' },
    page: {
      ...pageOf([
        line(4, {
          state: 'booked',
          why: '付款账号此前确认过',
          companyName: firm.companyName,
          receipts: [{ id: 'receipt-2', receiptNo: 'SK202603180002', byHand: false }],
          settled: { at: '2026-03-18T02:00:00.000Z', by: '周敏' },
        }),
      ]),
      sums,
    },
  },
  async play() {
    await press('退回待认领');
    await answer('单据 SK202603180002 将被冲销');
    await shows('已退回待认领');
  },
};
