export { ContractBillTable, type ContractBillTableProps } from './ContractBillTable.tsx';
export type { PayeeAssignment } from './ContractPayeeDialog.tsx';
export { ContractTable, type ContractEditing, type ContractTableProps } from './ContractTable.tsx';
export { PayeeAccountTable, type PayeeAccountTableProps } from './PayeeAccountTable.tsx';
export type { LoadPayees } from './PayeeField.tsx';
