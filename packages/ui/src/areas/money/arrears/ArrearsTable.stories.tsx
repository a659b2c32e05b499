import type { ArrearsPage, CompanyArrears, CompanyStatement } from '@biopark/domain/internal';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { COMPANIES, failWith, fileOf } from '../../../testing/fixtures.ts';
import { fill, press, row, shows, tick } from '../../../testing/play.ts';
import { framed } from '../../../testing/storyParameters.ts';
import { ArrearsTable } from './ArrearsTable.tsx';

const ageing = (upTo30: number, over90: number) => ({
  upTo30: upTo30.toFixed(2),
  upTo60: '0.00',
  upTo90: '0.00',
  over90: over90.toFixed(2),
  overdue: (upTo30 + over90).toFixed(2),
});

const company = (index: number, changes: Partial<CompanyArrears>): CompanyArrears => ({
  id: `company${index}`,
  companyName: COMPANIES[index] ?? '',
  ...ageing(1200, 0),
  overdueBills: 1,
  notDue: '0.00',
  remindedAt: null,
  reminders: 0,
  note: null,
  noteVersion: 0,
  ...changes,
});

const page: ArrearsPage = {
  rows: [
    company(0, {
      ...ageing(18_000, 42_000),
      overdueBills: 4,
      remindedAt: '2026-03-10T02:00:00Z',
      reminders: 2,
      note: '答复月底前付清',
    }),
    company(1, { notDue: '860.50' }),
  ],
  total: 2,
  summary: { companyNum: 2, ...ageing(19_200, 42_000) },
};

const line = {
  family: 'rent',
  subject: 'A1-0101 2026.01.01-2026.03.31',
  charged: null,
  received: null,
} as const;
const statement: CompanyStatement = {
  companyName: COMPANIES[0] ?? '',
  opening: '0.00',
  charged: '30000.00',
  received: '12000.00',
  closing: '18000.00',
  lines: [
    {
      ...line,
      id: '1',
      date: '2026-01-01',
      kind: 'bill',
      charged: '30000.00',
      balance: '30000.00',
    },
    {
      ...line,
      id: '2',
      date: '2026-01-10',
      kind: 'payment',
      received: '12000.00',
      balance: '18000.00',
    },
  ],
  unpushed: { count: 1, amount: '860.50' },
};

export default {
  title: '业务组件/账单与合同/ArrearsTable 欠费企业',
  component: ArrearsTable,
  parameters: framed(),
  args: {
    page,
    onRemind: async ({ ids }) => ({
      done: ids.slice(0, 1),
      skipped: ids
        .slice(1)
        .map((id) => ({ id, label: COMPANIES[1] ?? '', reason: '该企业没有可接收账单的账号' })),
    }),
    onNote: failWith('备注已被他人修改'),
    onExport: async () => fileOf('欠费账龄.xlsx'),
    loadStatement: fn(async () => statement),
    onExportStatement: async () => fileOf('对账单.xlsx'),
  },
} satisfies Meta<typeof ArrearsTable>;
type Story = StoryObj<typeof ArrearsTable>;

export const Default: Story = { name: '有数据' };

export const PartlyReminded: Story = {
  name: '部分企业未送达',
  async play() {
    await tick(/./, await row(0));
    await press('批量催缴');
    await press('发送催缴');
    await shows('该企业没有可接收账单的账号');
    await shows('已选择 1 项');
  },
};

export const NoteConflict: Story = {
  name: '备注冲突时保留输入',
  async play() {
    await press('备注', await row(1));
    await fill('跟进备注', '已上门沟通');
    await press('确定');
    await shows('备注已被他人修改');
    await expect(screen.getByLabelText('跟进备注')).toHaveValue('已上门沟通');
  },
};

export const Statement: Story = {
  name: '对账单',
  async play() {
    await press('对账单', await row(1));
    await shows(/另有 1 笔账单（860.50 元）尚未推送/);
  },
};
