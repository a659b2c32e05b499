export {
  describeImportProblem,
  importOutcomeLabels,
  MAX_IMPORT_ROWS,
  type ImportColumnInfo,
  type ImportLine,
  type ImportOptions,
  type ImportOutcome,
  type ImportProblem,
  type ImportReport,
} from './report.ts';
