import {
  creditMoveLabels,
  fromFen,
  groupDigits,
  toFen,
  type Bill,
  type CompanyAccountDetail,
  type CreditMove,
  type CreditUse,
  type Receipt,
} from '@biopark/domain/internal';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { Actions } from '../../../patterns/workflow/action.ts';
import { withReason } from '../../../patterns/workflow/withReason.tsx';
import type { StatementSource } from '../arrears/StatementDialog.tsx';
import { undoingOf } from '../billing/adjustmentParts.tsx';
import type {
  AdjustmentActions,
  LedgerActions,
  LoadBillDetail,
  LoadOwingBills,
} from '../billing/ledgerTypes.ts';
import { reversalOf } from '../billing/reversal.tsx';
import { isOverpaid, nameOf, type AccountAdjustment } from './accountColumns.tsx';

const BillDetailDialog = onDemand(
  async () => (await import('../billing/BillDetailDialog.tsx')).BillDetailDialog,
);
const ReceiptDialog = onDemand(
  async () => (await import('../billing/ReceiptDialog.tsx')).ReceiptDialog,
);
const StatementDialog = onDemand(
  async () => (await import('../arrears/StatementDialog.tsx')).StatementDialog,
);
const CreditRefundDialog = onDemand(
  async () => (await import('./CreditRefundDialog.tsx')).CreditRefundDialog,
);

export interface AccountActions extends LedgerActions, AdjustmentActions, Partial<StatementSource> {
  /** Fetches the bills that a payment may go to. 收款 needs it. */
  loadOwing?: LoadOwingBills;
  /** Fetches a bill's ledger and history. Without it there is no 明细. */
  loadBill?: LoadBillDetail;
  /** Without it there is no 抵扣. */
  onApplyCredit?(use: CreditUse): Promise<unknown>;
  /** Given the bill's id. Without it a surplus cannot be moved to credit. */
  onSurplusToCredit?(billId: string): Promise<unknown>;
}

/** What credit would pay of these bills, which is nothing of an unpushed one. */
function payableBy(credit: string, bills: Bill[]): string {
  const owed = bills
    .filter((bill) => bill.pushState !== 'unpushed' && !isOverpaid(bill))
    .reduce((fen, bill) => fen + toFen(bill.remainingAmount), 0);
  return fromFen(Math.min(toFen(credit), owed));
}

/** What is done with the account as a whole. The first is the primary one. */
export const accountSteps = ({
  onRecord,
  loadOwing,
  onApplyCredit,
  loadStatement,
  onExportStatement,
}: AccountActions): Actions<CompanyAccountDetail> => [
  onRecord &&
    loadOwing && {
      label: '收款',
      place: 'footer',
      dialog: ({ id, companyName }, { onClose }) => (
        <ReceiptDialog
          company={{ value: id, label: companyName }}
          loadOwing={loadOwing}
          onRecord={onRecord}
          onClose={onClose}
        />
      ),
    },
  onApplyCredit && {
    label: '抵扣',
    place: 'footer',
    when: ({ credit, bills }) => Number(payableBy(credit, bills)) > 0,
    confirm: ({ credit, bills }) => ({
      message: `用预收款 ${groupDigits(payableBy(credit, bills))} 元抵扣已推送的账单，缴费日期早的在先，是否继续？`,
    }),
    run: ({ id }) => onApplyCredit({ companyId: id }),
    done: '已抵扣',
  },
  onRecord && {
    label: '退还预收款',
    place: 'footer',
    when: ({ credit }) => Number(credit) > 0,
    dialog: (account, { onClose }) => (
      <CreditRefundDialog account={account} onRecord={onRecord} onClose={onClose} />
    ),
  },
  loadStatement && {
    label: '对账单',
    place: 'footer',
    secondary: true,
    dialog: (company, { onClose }) => (
      <StatementDialog
        company={company}
        loadStatement={loadStatement}
        onExportStatement={onExportStatement}
        onClose={onClose}
      />
    ),
  },
];

export const billSteps = (
  { id: companyId, credit }: CompanyAccountDetail,
  { loadBill, onApplyCredit, onSurplusToCredit, ...actions }: AccountActions,
): Actions<Bill> => [
  loadBill && {
    label: '明细',
    dialog: ({ id }, { onClose }) => (
      <BillDetailDialog
        id={id}
        load={loadBill}
        onRecord={actions.onRecord}
        onReverse={actions.onReverse}
        onAdjust={actions.onAdjust}
        onReverseAdjustment={actions.onReverseAdjustment}
        onClose={onClose}
      />
    ),
  },
  onApplyCredit && {
    label: '抵扣此单',
    when: (bill) => Number(payableBy(credit, [bill])) > 0,
    confirm: (bill) => ({
      message: `用预收款 ${groupDigits(payableBy(credit, [bill]))} 元抵扣${nameOf(bill)}，是否继续？`,
    }),
    run: ({ id }) => onApplyCredit({ companyId, billId: id }),
    done: '已抵扣',
  },
  onSurplusToCredit && {
    label: '多收款转预收款',
    when: isOverpaid,
    confirm: (bill) => ({
      message: `将${nameOf(bill)}多收的 ${groupDigits(bill.remainingAmount.slice(1))} 元转为预收款，是否继续？`,
    }),
    run: ({ id }) => onSurplusToCredit(id),
    done: '已转为预收款',
  },
];

const SPENT_CREDIT = '这笔钱如已作为预收款抵扣了账单，那些账单会重新待缴';

export const moveSteps = ({ onReverse }: AccountActions): Actions<CreditMove> => [
  onReverse && {
    label: '冲销',
    when: ({ reversed, reversalId }) => !reversed && reversalId,
    ...withReason<CreditMove>(
      ({ kind, subject, amount }) => ({
        ...reversalOf(
          kind === 'received' || kind === 'refunded'
            ? `单据 ${subject}`
            : `这笔${creditMoveLabels[kind]}（${groupDigits(amount.replace('-', ''))} 元）`,
        ),
        hint: amount.startsWith('-') ? undefined : SPENT_CREDIT,
      }),
      ({ reversalId }, reason) => onReverse({ id: reversalId ?? '', reason }),
    ),
  },
];

export const receiptSteps = ({ onReverse }: AccountActions): Actions<Receipt> => [
  onReverse && {
    label: '冲销',
    when: ({ reversal }) => !reversal,
    ...withReason<Receipt>(
      ({ kind, receiptNo, amount, credit }) => ({
        ...reversalOf(`单据 ${receiptNo}（${groupDigits(amount)} 元）`),
        hint: credit && kind === 'payment' ? SPENT_CREDIT : undefined,
      }),
      ({ id }, reason) => onReverse({ id, reason }),
    ),
  },
];

export const adjustmentSteps = ({
  onReverseAdjustment,
}: AccountActions): Actions<AccountAdjustment> => [
  onReverseAdjustment && {
    label: '撤销',
    when: ({ reversed, bySettlement }) => !reversed && !bySettlement,
    ...withReason<AccountAdjustment>(undoingOf, ({ id }, reason) =>
      onReverseAdjustment({ id, reason }),
    ),
  },
];
