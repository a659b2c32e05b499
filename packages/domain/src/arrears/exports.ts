export {
  AGE_BANDS,
  ageBands,
  MAX_ARREARS_NOTE_LENGTH,
  statementKindLabels,
  type AgeBand,
} from './ageing.ts';
export {
  arrearsCalls,
  type ArrearsFilters,
  type ArrearsNote,
  type ArrearsPage,
  type ArrearsQuery,
  type ArrearsReminder,
  type ArrearsTotals,
  type CollectionFilters,
  type CollectionReport,
  type CollectionSums,
  type CompanyArrears,
  type CompanyStatement,
  type MonthSpan,
  type StatementLine,
  type StatementQuery,
} from './calls.ts';
