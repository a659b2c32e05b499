export {
  describeImportProblem,
  importOutcomeLabels,
  MAX_IMPORT_ROWS,
  type FaultySheet,
  type ImportColumnInfo,
  type ImportLine,
  type ImportOptions,
  type ImportOutcome,
  type ImportProblem,
  type ImportReport,
} from './report.ts';
export {
  importHistoryCalls,
  type ImportHistoryQuery,
  type ImportRecord,
  type ImportUndoOutcome,
} from './history.ts';
