import {
  groupDigits,
  settlementResultsOf,
  type LeaseSettlementSheet,
} from '@biopark/domain/internal';
import { Figures } from '../../../foundation/primitives/Figures.tsx';
import { Muted, Stack } from '../../../foundation/primitives/layout.ts';
import { Section } from '../../../foundation/primitives/Section.tsx';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { PlainTable } from '../../../patterns/list/PlainTable.tsx';
import { Aside } from '../billing/BillStateTag.tsx';

type Line<Lines extends 'funds' | 'debts'> = LeaseSettlementSheet[Lines][number] & { id: string };

const fundColumns: Column<Line<'funds'>>[] = [
  { id: 'label', header: '项目', kind: 'prose', cell: (fund) => fund.label },
  { id: 'amount', header: '金额（元）', kind: 'number', cell: (fund) => groupDigits(fund.amount) },
  {
    id: 'refunded',
    header: '退还（元）',
    kind: 'number',
    cell: (fund) => groupDigits(fund.refunded),
  },
];

const debtColumns: Column<Line<'debts'>>[] = [
  {
    id: 'label',
    header: '账单',
    kind: 'prose',
    cell: ({ label, unpushed }) => (
      <span>
        {label}
        {unpushed && <Aside>随结算推送</Aside>}
      </span>
    ),
  },
  { id: 'payDate', header: '缴费日期', cell: (debt) => debt.payDate },
  { id: 'amount', header: '应缴（元）', kind: 'number', cell: (debt) => groupDigits(debt.amount) },
  { id: 'offset', header: '抵扣（元）', kind: 'number', cell: (debt) => groupDigits(debt.offset) },
  { id: 'owed', header: '尚欠（元）', kind: 'number', cell: (debt) => groupDigits(debt.owed) },
];

const FUNDS = '押金及其他已收款项';
const DEBTS = '未结账单';

/** What the park holds, and what the company owes. */
export const SheetLines = ({
  sheet: { funds, debts, waived },
}: {
  sheet: LeaseSettlementSheet;
}) => (
  <Stack>
    <Section title={FUNDS}>
      {funds.length > 0 ? (
        <PlainTable
          label={FUNDS}
          columns={fundColumns}
          rows={funds.map((fund) => ({ ...fund, id: fund.billId ?? fund.kind }))}
        />
      ) : (
        <Muted>没有在押的押金、多收款或预收款。</Muted>
      )}
    </Section>
    {Number(waived) > 0 && <Muted>未缴的押金 {groupDigits(waived)} 元不再收取。</Muted>}
    <Section title={DEBTS}>
      {debts.length > 0 ? (
        <PlainTable
          label={DEBTS}
          columns={debtColumns}
          rows={debts.map((debt) => ({ ...debt, id: debt.billId }))}
        />
      ) : (
        <Muted>没有未结的账单。</Muted>
      )}
    </Section>
  </Stack>
);

/** Where the money goes. */
export const SheetResults = ({ sheet }: { sheet: LeaseSettlementSheet }) => (
  <Figures
    label="结算结果"
    items={[
      { label: '已收款项合计', value: groupDigits(sheet.held), unit: '元' },
      ...settlementResultsOf(sheet).map(({ key, label, amount }) => ({
        label,
        value: groupDigits(amount),
        unit: '元',
        tone: key === 'owed' ? ('danger' as const) : undefined,
      })),
    ]}
  />
);
