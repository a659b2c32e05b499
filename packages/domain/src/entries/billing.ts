export { BILL_TYPES, billTypeLabels, billTypeNamed, type BillType } from '../billing/billType.ts';
export { dateDoubts, dueDateFrom } from '../billing/dates.ts';
export { BALANCE_PARTS, balancePartLabels, uncollectedOf } from '../arrears/ageing.ts';
export type { BalancePart } from '../arrears/calls.ts';
