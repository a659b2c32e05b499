import {
  billKindOf,
  billSubjectOf,
  creditMoveLabels,
  groupDigits,
  type Bill,
  type CompanyAccountDetail,
  type CreditMove,
} from '@biopark/domain/internal';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { adjustmentColumns, undoColumn } from '../billing/adjustmentParts.tsx';
import { Aside, billCost } from '../billing/BillStateTag.tsx';
import { receiptColumns } from '../billing/receiptColumns.tsx';

export const nameOf = (bill: Bill): string => `${billKindOf(bill)} ${billSubjectOf(bill)}`;

export const isOverpaid = ({ remainingAmount }: Bill): boolean => remainingAmount.startsWith('-');

/** Until then the company cannot see it, and it is in none of its sums. */
export const isDraft = ({ pushState, payedAmount, refundedAmount }: Bill): boolean =>
  pushState === 'unpushed' && Number(payedAmount) === 0 && Number(refundedAmount) === 0;

const amount = (id: string, label: string, cell: Column<Bill>['cell']): Column<Bill> => ({
  id,
  header: `${label}（元）`,
  kind: 'number',
  cell,
});

const name: Column<Bill> = { id: 'bill', header: '账单', kind: 'prose', cell: nameOf };

const dueDate: Column<Bill> = {
  id: 'payDate',
  header: '缴费日期',
  cell: ({ payDate, overdueDays }) =>
    payDate && (
      <span>
        {payDate}
        {overdueDays > 0 && <Aside data-tone="danger">逾期 {overdueDays} 天</Aside>}
      </span>
    ),
};

const owed = amount('owed', '尚欠', ({ remainingAmount }) =>
  Number(remainingAmount) > 0 ? groupDigits(remainingAmount) : null,
);

export const draftColumns = [name, dueDate, amount('cost', '账单金额', billCost), owed];

export const billColumns = [
  name,
  dueDate,
  amount('cost', '账单金额', billCost),
  amount('paid', '已收', ({ payedAmount }) => groupDigits(payedAmount)),
  owed,
  amount('surplus', '待退', (bill) =>
    isOverpaid(bill) ? groupDigits(bill.remainingAmount.slice(1)) : null,
  ),
];

export const depositColumns: Column<Bill>[] = [
  name,
  { id: 'contractNo', header: '合同编号', cell: ({ contractNo }) => contractNo },
  amount('cost', '押金', billCost),
  amount('held', '在押', ({ payedAmount }) => groupDigits(payedAmount)),
  amount('refunded', '已退还', ({ refundedAmount }) => groupDigits(refundedAmount)),
  owed,
];

export const moveColumns: Column<CreditMove>[] = [
  { id: 'movedOn', header: '日期', cell: ({ movedOn }) => movedOn },
  { id: 'kind', header: '类型', cell: ({ kind }) => creditMoveLabels[kind] },
  {
    id: 'amount',
    header: '增减（元）',
    kind: 'number',
    cell: (move) => (move.reversed ? <s>{groupDigits(move.amount)}</s> : groupDigits(move.amount)),
  },
  { id: 'subject', header: '单据或账单', kind: 'prose', cell: ({ subject }) => subject },
  { id: 'recordedBy', header: '经办人', cell: ({ recordedBy }) => recordedBy },
  { id: 'state', header: '状态', cell: ({ reversed }) => (reversed ? <Tag>已冲销</Tag> : null) },
];

export type AccountAdjustment = CompanyAccountDetail['adjustments'][number];

export const accountAdjustmentColumns: Column<AccountAdjustment>[] = [
  { id: 'bill', header: '账单', kind: 'prose', cell: ({ billLabel }) => billLabel },
  ...adjustmentColumns,
  undoColumn(undefined),
];

export const accountReceiptColumns = receiptColumns.filter(({ id }) => id !== 'companyName');
