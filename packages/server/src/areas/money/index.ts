// What other areas may use.
export { balanceOf } from './account/balances.ts';
export { arrearsOf } from './arrears/ageing.ts';
export { collectionOf } from './arrears/collection.ts';
export { billsInScope, overdueBills } from './arrears/scope.ts';
export {
  billWithIdentity,
  liveBills,
  owing,
  seen,
  visibleBills,
  type BillSelection,
} from './billing/billQueries.ts';
export { addBill } from './billing/editBill.ts';
export { revised, saveRevision } from './billing/reviseBill.ts';
export { contractsMatching } from './contracts/contractQueries.ts';
