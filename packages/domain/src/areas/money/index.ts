// What other areas may use.
export type { ArrearsTotals, CollectionReport, MonthSpan } from './arrears/calls.ts';
