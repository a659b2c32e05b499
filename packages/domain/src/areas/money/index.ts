// What other areas may use.
export type { ArrearsTotals, CollectionReport } from './arrears/calls.ts';
