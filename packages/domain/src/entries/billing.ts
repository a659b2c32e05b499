export { BILL_TYPES, billTypeLabels, billTypeNamed, type BillType } from '../billing/billType.ts';
