export { BillSummary, type BillSummaryProps } from './BillSummary.tsx';
export { BillTable, type BillTableProps } from './BillTable.tsx';
export { MyBills, type MyBillsProps } from './MyBills.tsx';
export { ReceiptTable, type ReceiptTableProps } from './ReceiptTable.tsx';
