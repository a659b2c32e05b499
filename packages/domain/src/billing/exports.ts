export type {
  Bill,
  BillPage,
  BillParticulars,
  BillPushState,
  BillTotals,
  CompanyPush,
  PushOutcome,
} from './bill.ts';
export { billItemOf, billKindOf, billPushStateLabels, billSubjectOf } from './billText.ts';
export {
  anyBillCalls,
  billCalls,
  receiptCalls,
  type BillDraft,
  type BillEdit,
  type BillFilters,
  type BillQuery,
  type MyBillQuery,
  type ReceiptDraft,
  type ReceiptFilters,
  type ReceiptQuery,
  type ReceiptReversal,
} from './calls.ts';
export {
  BILL_FAMILIES,
  billFamilies,
  MAX_BILL_NAME_LENGTH,
  MAX_BILL_NOTE_LENGTH,
  USAGE_DECIMALS,
  type BillFamily,
  type BillFamilyInfo,
  type BillItemKey,
} from './families.ts';
export {
  allocatePayment,
  ledgerBalanceOf,
  ledgerEntryProblem,
  ledgerReversalProblem,
  type LedgerBalance,
  type LedgerMove,
} from './ledger.ts';
export {
  PAYMENT_METHODS,
  receiptKindLabels,
  type BillDetail,
  type LedgerEntry,
  type PaymentMethod,
  type Receipt,
  type ReceiptKind,
  type ReceiptPage,
  type ReceiptTotals,
} from './receipt.ts';
export {
  BILL_PERIOD_KEYS,
  billPeriodKeyLabels,
  billPeriodKeyOf,
  billStateOf,
  billStatesOf,
  isSettledBillState,
  overdueDaysOf,
  type BillDue,
  type BillPeriodKey,
  type BillState,
} from './standing.ts';
export { parseUseTime } from './useTime.ts';
