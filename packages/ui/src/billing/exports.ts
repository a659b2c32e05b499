export { BillSummary, type BillSummaryProps } from './BillSummary.tsx';
export { BillTable, type BillTableProps } from './BillTable.tsx';
