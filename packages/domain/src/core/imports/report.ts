import type { Money } from '../money/money.ts';

export interface ImportOptions {
  /** Previews and stores nothing. */
  dryRun?: boolean;
  /** Consents to replacing stored records that the sheet changes. */
  overwrite?: boolean;
  /** Takes the sound rows and passes over the faulty ones, whose errors become warnings. */
  skipFaulty?: boolean;
  /** Consents to new rows that look like another record, such as a bill for an overlapping period. */
  allowSimilar?: boolean;
}

export interface ImportProblem {
  /** The row as the spreadsheet program numbers it. Null when the whole file is at fault. */
  row: number | null;
  /** The column's name in the template. */
  column: string | null;
  message: string;
  /** Given when the workbook has several sheets of data. */
  sheet?: string;
}

/** `kept` is a row that differs from a record that may not be overwritten, such as a bill with a receipt. */
export type ImportOutcome = 'created' | 'unchanged' | 'changed' | 'kept' | 'faulty';

export const importOutcomeLabels: Record<ImportOutcome, string> = {
  created: '新增',
  unchanged: '已存在',
  changed: '有变更',
  kept: '不覆盖',
  faulty: '有误',
};

/** One row of the preview, faulty or not. */
export interface ImportLine {
  row: number;
  sheet?: string;
  outcome: ImportOutcome;
  /** By column key. A faulty cell holds the text that was found. */
  cells: Record<string, string>;
  /** For `changed` and `kept`: what is stored now, in the cells that differ. */
  stored?: Record<string, string>;
  /** For `created`: the record or row that it looks like, and how. */
  similar?: string;
}

export interface ImportColumnInfo {
  key: string;
  label: string;
  unit?: string;
  numeric: boolean;
  /** Its cells are sentences, which may wrap. */
  prose?: boolean;
}

/** How many of the new rows end in one way, such as 待认领. */
export interface ImportTally {
  label: string;
  count: number;
}

/** The faulty rows with their causes, as a workbook that imports again once it is mended. */
export interface FaultySheet {
  name: string;
  /** At most 5,000. */
  rowCount: number;
  base64: string;
}

/** The counts say what the import does, so with any error they are all 0. */
export interface ImportReport {
  /** The sound rows by column key, as they are stored. */
  rows: Record<string, string>[];
  errors: ImportProblem[];
  warnings: ImportProblem[];
  created: number;
  unchanged: number;
  changed: number;
  kept: number;
  /** How many of the new rows need `allowSimilar`. Left out when none does. */
  similar?: number;
  /** The rows that are not this import's to take, such as money out on a statement. Left out when there is none. */
  passedOver?: number;
  /** How the new rows divide, for a kind that does more than store them. */
  tallies?: ImportTally[];
  /** The sum of the sound rows' amounts. */
  total: Money;
  /** For the screen. Over HTTP, `rows`, `lines` and the problems are cut to a readable length. */
  preview: {
    columns: ImportColumnInfo[];
    lines: ImportLine[];
    rowCount: number;
    faultyCount: number;
    /** Given by a dry run whose rows, and not whose file or header, are at fault. */
    faultySheet?: FaultySheet;
  };
}

export const MAX_IMPORT_ROWS = 200_000;

export function describeImportProblem({ sheet, row, column, message }: ImportProblem): string {
  const place = [sheet && `工作表“${sheet}”`, row && `第 ${row} 行`, column && `「${column}」`]
    .filter(Boolean)
    .join('');
  return place ? `${place}：${message}` : message;
}
