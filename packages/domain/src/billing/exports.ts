export {
  BILL_STATES,
  billStateOf,
  type Bill,
  type BillPage,
  type BillState,
  type BillTotals,
} from './bill.ts';
export { billCalls, type BillEdit, type BillFilters, type BillQuery } from './calls.ts';
export {
  BILL_FAMILIES,
  billFamilies,
  MAX_ROOM_LENGTH,
  USAGE_DECIMALS,
  type BillFamily,
  type BillFamilyInfo,
} from './families.ts';
