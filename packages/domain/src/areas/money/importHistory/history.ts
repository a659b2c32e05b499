import type { Instant } from '../../../core/calendar/dates.ts';
import type { Money } from '../../../core/money/money.ts';
import type { InputOf } from '../../../core/validation/inputOf.ts';
import { listCall, writeCall } from '../../../core/wire/call.ts';
import type { BatchOutcome } from '../../../core/wire/page.ts';
import type { BillFamily } from '../billing/families.ts';
import type { ImportKind } from './importKinds.ts';
import type { importHistoryQuerySchema } from './schemas.ts';

/** One stored import. */
export interface ImportRecord {
  id: string;
  kind: ImportKind;
  /** The same as `kind` for bills; otherwise null. */
  family: BillFamily | null;
  fileName: string;
  importedBy: string;
  importedAt: Instant;
  created: number;
  overwritten: number;
  /** Of the bills or contracts that it created or overwrote. */
  total: Money;
  /** While `left` is above 0, the undo can be tried again. */
  undone: { at: Instant; by: string; left: number } | null;
}

export interface ImportHistoryQuery extends InputOf<typeof importHistoryQuerySchema> {}

export interface ImportUndoOutcome {
  removed: number;
  restored: number;
  /** How many records were changed or used since, and stay as they are. */
  left: number;
  /** The first 200 of those, with the cause. */
  skipped: BatchOutcome['skipped'];
}

export const importHistoryCalls = {
  list: listCall<ImportHistoryQuery, ImportRecord>('/importHistory/list'),
  undo: writeCall<{ id: string }, ImportUndoOutcome>('/importHistory/undo'),
};
