import type {
  ImportKind,
  ImportTally,
  ImportUndoOutcome,
  UploadRule,
} from '@biopark/domain/internal';
import type { Context, WorkContext } from '../backend/context.ts';
import type { Columns, ValuesOf } from './columns.ts';

export interface StoredRecord<Row> {
  record: Row;
  /** What a sheet could change, as the columns show it. */
  cells: Record<string, string | null>;
  /** Why the record may not be overwritten, if so. */
  protection?: string;
  /** Whether a cell that differs still asks for nothing new, as some of a company's rooms do. */
  covers?(key: string, text: string): boolean;
}

export interface RowRemark {
  column: string;
  message: string;
}

/** Why a row is none of an import's business, or the values that its cells come to together. */
export type Sifted<Values> = { passedOver: string } | { values: Partial<Values> };

/** Columns that the preview works out for the new rows. */
export interface Forecast<Values> {
  /** By key. */
  labels: Record<string, string>;
  /** The keys of the columns that the preview shows, read or worked out, in their order. */
  shown: string[];
  /** `cells` are in the order of the rows. */
  run(
    context: WorkContext,
    rows: Values[],
  ): Promise<{ cells: Record<string, string>[]; tallies: ImportTally[] }>;
}

/** An import that is about to be stored. */
export interface PendingImport<Row> {
  importId: string;
  overwritten: Row[];
  /** Reads the records that its new and changed rows name, as they are stored at the time. */
  named(): Promise<Row[]>;
}

/** How the imports of one kind are taken back. */
export interface ImportUndo<Row> {
  /** Called before the rows are stored. What it gives is called after, and keeps what `run` needs. */
  watch(context: WorkContext, pending: PendingImport<Row>): Promise<() => Promise<void>>;
  /** Takes back what nobody has built on since, and counts it all in `outcome`. */
  run(context: Context, importId: string, outcome: ImportUndoOutcome): Promise<void>;
}

/** All that the pipeline needs to know about one kind of record. */
export interface ImportDefinition<Set extends Columns = Columns, Row = unknown> {
  kind: ImportKind;
  title: string;
  /** In place of the usual rule for a spreadsheet. */
  uploadRule?: UploadRule;
  columns(context: WorkContext): Promise<Set>;
  /** The column that the preview totals. */
  amountKey?: string;
  /** The first words of the rows in which such a sheet sums itself up, beside the usual 合计. */
  summary?: RegExp;
  /** Asked first, of faulty rows too. `unread` are the keys of the cells that could not be read. */
  sift?(values: Partial<ValuesOf<Set>>, unread: string[]): Sifted<ValuesOf<Set>>;
  forecast?: Forecast<ValuesOf<Set>>;
  /** Faults that lie between the cells of a row, each of which is sound by itself. */
  check?(values: ValuesOf<Set>): RowRemark[];
  /** What storing the new rows brings about beside themselves, for the preview. */
  foretell?(context: WorkContext, rows: ValuesOf<Set>[]): Promise<string[]>;
  /** Warnings for a batch of sound rows, in their order. */
  advise?(context: WorkContext, rows: ValuesOf<Set>[]): Promise<RowRemark[][]>;
  /** Two rows with the same identity are the same record. An empty one tells nothing. */
  identity(values: ValuesOf<Set>): string;
  /**
   * For records that no one key finds: turns the sound rows' own identities into those that `stored`
   * takes. It gets every row, in order.
   */
  recognise?(context: WorkContext, rows: ValuesOf<Set>[]): Promise<string[]>;
  identityLabel: string;
  stored(context: WorkContext, identities: string[]): Promise<Map<string, StoredRecord<Row>>>;
  /**
   * For each new row, what it may double: a stored record, or the earlier new row at `index`.
   * `message` follows the name of that. `repeated` are the stored records that the sheet holds.
   */
  similar?(
    context: WorkContext,
    rows: ValuesOf<Set>[],
    repeated: Row[],
  ): Promise<({ index?: number; message: string } | undefined)[]>;
  /**
   * Faults that show only beside the stored records or the other rows. It gets every row that would
   * be stored, each with its `name` for messages and the record that it would overwrite.
   */
  clashes?(
    context: WorkContext,
    rows: { values: ValuesOf<Set>; name: string; record?: Row }[],
  ): Promise<RowRemark[][]>;
  /** It may tell `onStored` how many rows it has stored so far. */
  create(
    context: WorkContext,
    rows: ValuesOf<Set>[],
    importId: string,
    onStored: (count: number) => void,
  ): Promise<void>;
  /** Left out by a kind whose stored records all have a `protection`. */
  overwrite?(context: WorkContext, record: Row, values: ValuesOf<Set>): Promise<void>;
  undo: ImportUndo<Row>;
}
