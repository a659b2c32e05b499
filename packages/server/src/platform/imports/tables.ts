import type { ImportKind, Instant } from '@biopark/domain/internal';
import type { Generated } from 'kysely';

export interface ImportRow {
  id: string;
  kind: ImportKind;
  fileName: string;
  actorName: string;
  createdAt: Instant;
  created: number;
  overwritten: number;
  /** In fen. */
  total: number;
  undoneAt: Instant | null;
  undoneBy: string | null;
  /** How many records the last undo had to leave. */
  leftStanding: number | null;
  /** 0 for one from before its kind kept what an undo needs. */
  undoable: Generated<0 | 1>;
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
    /** What an import of another kind did to a record, until that is undone. Both states are JSON. */
    importedRecords: {
      importId: string;
      recordId: string;
      written: string;
      /** Null for a record that the import created. */
      former: string | null;
    };
    /** The regions, by name, and the buildings, by id, that an import of rooms brought with it. */
    importedPlaces: { importId: string; kind: 'region' | 'building'; place: string };
  }
}
