import { fromFen, parkDate, toFen, type FileContent } from '@biopark/domain/internal';
import type { WorkContext } from '../backend/context.ts';
import { mediaTypeOf } from '../files/fileTypes.ts';
import {
  SERIAL_EPOCH,
  type SheetToWrite,
  type WrittenCell,
  type WrittenKind,
} from '../sheets/workbook.ts';
import type { Columns } from './columns.ts';

const toWritten: Record<WrittenKind, (text: string) => WrittenCell> = {
  text: String,
  amount: Number,
  number: Number,
  date: (date) => (Date.parse(date) - Date.parse(SERIAL_EPOCH)) / 86_400_000,
};

export const headersOf = (columns: Columns, withNotes: boolean): SheetToWrite['columns'] =>
  Object.values(columns).map(({ label, required, type }) => ({
    header: type.unit ? `${label}（${type.unit}）` : label,
    width: type.width,
    kind: type.written,
    note: withNotes
      ? [required ? '必填' : '选填', type.hint].filter(Boolean).join('。')
      : undefined,
  }));

export async function sheetFile(
  { services }: WorkContext,
  name: string,
  ...sheets: SheetToWrite[]
): Promise<FileContent> {
  return { name, type: mediaTypeOf(name), bytes: await services.sheets.write(...sheets) };
}

/** Headers only: an example row would sooner or later be imported as a record. */
export const templateFile = (
  context: WorkContext,
  title: string,
  columns: Columns,
): Promise<FileContent> =>
  sheetFile(context, `${title}导入模板.xlsx`, {
    name: title,
    columns: headersOf(columns, true),
    rows: [],
  });

interface Export<Key extends string, Row> {
  title: string;
  columns: Record<Key, Columns[string]>;
  records: AsyncIterable<Row> | Iterable<Row>;
  /** The id of the list's row that a record belongs to. @default its own */
  rowOf?(record: Row): string | null;
  toCells(record: Row): Record<NoInfer<Key>, string | null>;
  /** The amount columns that get a sum in a closing 合计 row. */
  totalled?: NoInfer<Key>[];
  /** For a sheet that is to be filled in: its headers say how, as a template's do. */
  withNotes?: boolean;
}

async function inPlaces<Row>(
  { places }: WorkContext,
  {
    records,
    rowOf = (record) => (record as { id: string }).id,
  }: Pick<Export<string, Row>, 'records' | 'rowOf'>,
) {
  if (!places) return records;
  const all: Row[] = [];
  for await (const record of records) all.push(record);
  const placeOf = (record: Row) => places.get(rowOf(record) ?? '') ?? places.size;
  return all.sort((a, b) => placeOf(a) - placeOf(b));
}

/** Records with real numbers and dates, under the headers that the import reads. */
export function exportSheet<Key extends string, Row>(
  context: WorkContext,
  { title, columns, toCells, totalled = [], withNotes = false, ...source }: Export<Key, Row>,
): SheetToWrite {
  const keys = Object.keys(columns) as Key[];
  async function* rows(): AsyncGenerator<WrittenCell[]> {
    const sums = new Map(totalled.map((key) => [key, 0]));
    for await (const record of await inPlaces(context, source)) {
      const cells = toCells(record);
      for (const [key, fen] of sums) sums.set(key, fen + toFen(cells[key] ?? '0'));
      yield keys.map((key) =>
        cells[key] === null ? null : toWritten[columns[key].type.written](cells[key]),
      );
    }
    if (sums.size > 0)
      yield keys.map((key, index) =>
        sums.has(key) ? Number(fromFen(sums.get(key) ?? 0)) : index === 0 ? '合计' : null,
      );
  }
  return { name: title, columns: headersOf(columns, withNotes), rows: rows() };
}

/** A workbook of one sheet, named by its title and today. `sheetFile` takes several `exportSheet`s. */
export const exportFile = <Key extends string, Row>(
  context: WorkContext,
  source: Export<Key, Row>,
): Promise<FileContent> =>
  sheetFile(context, `${source.title}_${parkDate(context.now)}.xlsx`, exportSheet(context, source));
