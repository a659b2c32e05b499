import type { Instant } from '@biopark/domain/internal';

export interface ImportRow {
  id: string;
  kind: string;
  fileName: string;
  actorName: string;
  createdAt: Instant;
  created: number;
  overwritten: number;
  /** In fen. */
  total: number;
  undoneAt: Instant | null;
  undoneBy: string | null;
  /** How many bills the last undo had to leave. */
  leftStanding: number | null;
}

/** What an import replaced in a bill, kept for its undo. */
export interface OverwrittenBillRow {
  importId: string;
  billId: string;
  /** JSON of the columns that the import changed, as they were. */
  formerValues: string;
  /** In fen: what an earlier import had recorded as paid. */
  formerPaid: number;
  formerVersion: number;
  writtenVersion: number;
  /** The version at which an undo made the bill what it was at `formerVersion`. */
  restoredVersion: number | null;
}

declare module '../db/store.ts' {
  interface Tables {
    imports: ImportRow;
    overwrittenBills: OverwrittenBillRow;
  }
}
