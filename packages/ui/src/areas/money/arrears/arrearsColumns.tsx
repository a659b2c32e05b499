import {
  AGE_BANDS,
  ageBands,
  BILL_FAMILIES,
  billFamilies,
  formatInstant,
  groupDigits,
  type ArrearsQuery,
  type CompanyArrears,
  type Money,
} from '@biopark/domain/internal';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { Under } from '../../../patterns/list/Under.tsx';

const unlessZero = (amount: Money) => (Number(amount) === 0 ? null : groupDigits(amount));

export const arrearsColumns: Column<CompanyArrears>[] = [
  {
    id: 'companyName',
    header: '企业名称',
    kind: 'prose',
    cell: ({ companyName, note, credit }) => (
      <>
        {companyName}
        {credit && <Under>有预收款 {groupDigits(credit)} 元可抵扣</Under>}
        {note && <Under title={note}>备注：{note}</Under>}
      </>
    ),
  },
  {
    id: 'overdue',
    header: '逾期合计（元）',
    kind: 'number',
    cell: ({ overdue, overdueBills }) =>
      overdueBills > 0 ? (
        <>
          <strong>{groupDigits(overdue)}</strong>
          <Under>{overdueBills} 笔</Under>
        </>
      ) : null,
  },
  ...AGE_BANDS.map((band): Column<CompanyArrears> => ({
    id: band,
    header: ageBands[band].label,
    kind: 'number',
    cell: (row) => unlessZero(row[band]),
  })),
  { id: 'notDue', header: '未到期', kind: 'number', cell: ({ notDue }) => unlessZero(notDue) },
  {
    id: 'undated',
    header: '未定缴费日',
    kind: 'number',
    cell: ({ undated = '0' }) => unlessZero(undated),
  },
  {
    id: 'remindedAt',
    header: '最近催缴',
    cell: ({ remindedAt, reminders }) =>
      remindedAt && (
        <>
          {formatInstant(remindedAt).slice(0, 10)}
          <Under>累计 {reminders} 次</Under>
        </>
      ),
  },
];

/** What the list and the collection report both filter by. */
export const scopeFilters = [
  { kind: 'text', name: 'companyName', label: '企业名称', clears: 'companyId' },
  {
    kind: 'select',
    name: 'family',
    label: '账单类型',
    options: BILL_FAMILIES.map((value) => ({ value, label: billFamilies[value].label })),
  },
] as const;

export const arrearsFilters: FilterField<ArrearsQuery>[] = [
  ...scopeFilters,
  {
    kind: 'select',
    name: 'band',
    label: '账龄',
    options: AGE_BANDS.map((value) => ({ value, label: ageBands[value].label })),
  },
];
