import type { WorkContext } from '../backend/context.ts';
import type { Columns, ValuesOf } from './columns.ts';

export interface StoredRecord<Row> {
  record: Row;
  /** What a sheet could change, as the columns show it. */
  cells: Record<string, string | null>;
  /** Why the record may not be overwritten, if so. */
  protection?: string;
}

export interface RowRemark {
  column: string;
  message: string;
}

/** All that the pipeline needs to know about one kind of record. */
export interface ImportDefinition<Set extends Columns = Columns, Row = unknown> {
  /** Its name on the command line. */
  kind: string;
  title: string;
  columns(context: WorkContext): Promise<Set>;
  /** The column that the preview totals. */
  amountKey?: string;
  /** Faults that lie between the cells of a row, each of which is sound by itself. */
  check?(values: ValuesOf<Set>): RowRemark[];
  /** Warnings for a batch of sound rows, in their order. */
  advise?(context: WorkContext, rows: ValuesOf<Set>[]): Promise<RowRemark[][]>;
  /** Two rows with the same identity are the same record. */
  identity(values: ValuesOf<Set>): string;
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
  /** It may tell `onStored` how many rows it has stored so far. */
  create(
    context: WorkContext,
    rows: ValuesOf<Set>[],
    importId: string,
    onStored: (count: number) => void,
  ): Promise<void>;
  overwrite(context: WorkContext, record: Row, values: ValuesOf<Set>): Promise<void>;
  /** For a kind that can be undone: given the overwritten records as they were, once all are stored. */
  keepForUndo?(context: WorkContext, former: Row[], importId: string): Promise<void>;
}
