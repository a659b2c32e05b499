import {
  fromFen,
  MAX_IMPORT_ROWS,
  type ImportLine,
  type ImportOptions,
  type ImportOutcome,
  type ImportProblem,
  type ImportReport,
} from '@biopark/domain/internal';
import type { WorkContext } from '../backend/context.ts';
import { inBatches } from '../db/queries.ts';
import { tooManyRows } from '../sheets/limits.ts';
import type { Workbook } from '../sheets/workbook.ts';
import { fenIn, type Planned } from './commit.ts';
import { faultySheet } from './faultySheet.ts';
import type { ImportDefinition, StoredRecord } from './importDefinition.ts';
import { addForecast, previewColumns } from './previewColumns.ts';
import type { ImportProgress } from './progress.ts';
import { readTable } from './readTable.ts';
import type { TableRow } from './sheetReader.ts';
import { siftRows } from './siftRows.ts';

export interface Plan {
  report: ImportReport;
  /** The rows to store. None for a sheet with errors. */
  due?: Planned[];
}

const problemAt = (
  { row, sheet }: TableRow,
  column: string | null,
  message: string,
): ImportProblem => ({ row, column, message, ...(sheet && { sheet }) });

/** The report of a file that cannot be read at all. */
export const failedImport = (message: string): ImportReport => ({
  rows: [],
  errors: [{ row: null, column: null, message }],
  warnings: [],
  created: 0,
  unchanged: 0,
  changed: 0,
  kept: 0,
  total: '0.00',
  preview: { columns: [], lines: [], rowCount: 0, faultyCount: 0 },
});

const nameRow = ({ sheet, row }: TableRow) => `${sheet ? `工作表“${sheet}”` : ''}第 ${row} 行`;

/** Marks faulty rows, a repeat of an earlier row among them. The rest count as new for now. */
function identify(rows: TableRow[], definition: ImportDefinition, firstColumn: string): Planned[] {
  const seen = new Map<string, TableRow>();
  return rows.map((row) => {
    const faults = row.faults.length > 0 ? row.faults : (definition.check?.(row.values) ?? []);
    if (faults.length > 0) return { ...row, identity: '', outcome: 'faulty', faults };
    const identity = definition.identity(row.values);
    const first = identity === '' ? undefined : seen.get(identity);
    if (!first) {
      seen.set(identity, row);
      // Extended in place: copying each row is a large part of a large import.
      return Object.assign(row, { identity, outcome: 'created' as const });
    }
    const message = `与${nameRow(first)}的${definition.identityLabel}相同，请合并或删除其中一行`;
    return { ...row, identity, outcome: 'faulty', faults: [{ column: firstColumn, message }] };
  });
}

/** Only cells that the sheet fills are compared: an empty one never erases what is stored. */
function compare(row: Planned, match: StoredRecord<unknown>): void {
  const differing = Object.entries(match.cells).filter(
    ([key, text]) =>
      key in row.cells && row.cells[key] !== text && !match.covers?.(key, row.cells[key] ?? ''),
  );
  row.match = match;
  row.outcome = differing.length === 0 ? 'unchanged' : match.protection ? 'kept' : 'changed';
  if (differing.length > 0)
    row.stored = Object.fromEntries(differing.map(([key, text]) => [key, text ?? '']));
}

/** Marks the new rows that may double another record, and gives them. */
async function markSimilar(context: WorkContext, definition: ImportDefinition, rows: Planned[]) {
  const fresh = rows.filter(({ outcome }) => outcome === 'created');
  const found = await definition.similar?.(
    context,
    fresh.map(({ values }) => values),
    rows.flatMap(({ match }) => (match ? [match.record] : [])),
  );
  return fresh.filter((row, position) => {
    const like = found?.[position];
    const earlier = fresh[like?.index ?? -1];
    if (like) row.similar = `与${earlier ? nameRow(earlier) : '已有记录'}${like.message}`;
    return like;
  });
}

/** Marks as faulty the rows that cannot stand beside the stored records or an earlier row. */
async function markClashing(context: WorkContext, definition: ImportDefinition, rows: Planned[]) {
  if (!definition.clashes) return;
  const due = rows.filter(({ outcome }) => outcome === 'created' || outcome === 'changed');
  const found = await definition.clashes(
    context,
    due.map((row) => ({ values: row.values, name: nameRow(row), record: row.match?.record })),
  );
  for (const [index, row] of due.entries())
    if (found[index]?.length) Object.assign(row, { outcome: 'faulty', faults: found[index] });
}

/** Reads, checks and compares a workbook. It writes nothing. */
export async function planImport(
  context: WorkContext,
  definition: ImportDefinition,
  { name, workbook }: { name: string; workbook: Workbook },
  { dryRun, overwrite, skipFaulty, allowSimilar }: ImportOptions,
  progress: ImportProgress,
): Promise<Plan> {
  if (!workbook.sheets) return { report: failedImport(workbook.problem) };
  const { amountKey } = definition;
  const columns = await definition.columns(context);
  const table = await readTable(
    workbook.sheets,
    columns,
    amountKey,
    progress.reading,
    definition.summary,
  );
  if (table.rows.length > MAX_IMPORT_ROWS)
    return { report: failedImport(tooManyRows(MAX_IMPORT_ROWS)) };

  const passedOver = siftRows(table, definition, columns);
  const rows = identify(table.rows, definition, Object.values(columns)[0]?.label ?? '');

  const readable = rows.filter(({ outcome }) => outcome !== 'faulty');
  const recognised = await definition.recognise?.(
    context,
    readable.map(({ values }) => values),
  );
  if (recognised)
    for (const [index, row] of readable.entries()) row.identity = recognised[index] ?? '';
  const doubts: ImportProblem[] = [];
  let compared = 0;
  for (const batch of inBatches(readable)) {
    progress.comparing((compared += batch.length), readable.length);
    const remarks = await definition.advise?.(
      context,
      batch.map(({ values }) => values),
    );
    doubts.push(
      ...batch.flatMap((row, index) =>
        (remarks?.[index] ?? []).map(({ column, message }) => problemAt(row, column, message)),
      ),
    );
    const stored = await definition.stored(
      context,
      batch.map(({ identity }) => identity),
    );
    for (const row of batch) {
      const match = stored.get(row.identity);
      if (match) compare(row, match);
    }
  }

  await markClashing(context, definition, readable);
  const sound = readable.filter(({ outcome }) => outcome !== 'faulty');
  const similar = await markSimilar(context, definition, sound);
  const likenesses = (ending: string) =>
    similar.map((row) => problemAt(row, null, row.similar + ending));
  const unconsented = !dryRun && !allowSimilar;
  const having = (outcome: ImportOutcome) => rows.filter((row) => row.outcome === outcome);
  const faulty = having('faulty');
  const faults = faulty.flatMap((row) =>
    row.faults.map(({ column, message }) => problemAt(row, column, message)),
  );
  const skipping = skipFaulty && sound.length > 0;
  const errors = [
    ...table.errors,
    ...(skipping ? [] : faults),
    ...(dryRun || overwrite
      ? []
      : having('changed').map((row) =>
          problemAt(row, null, '与已有记录不同，须确认覆盖后才能导入'),
        )),
    ...(unconsented ? likenesses('，须确认不是重复记录后才能导入') : []),
  ];
  const foretold = await definition.foretell?.(
    context,
    having('created').map(({ values }) => values),
  );
  const tallies = await addForecast(context, definition, having('created'));

  const count = (outcome: ImportOutcome) => (errors.length > 0 ? 0 : having(outcome).length);
  const report: ImportReport = {
    rows: sound.map(({ cells }) => cells),
    errors,
    warnings: [
      ...(foretold ?? []).map((message) => ({ row: null, column: null, message })),
      ...table.warnings,
      ...(unconsented ? [] : likenesses('')),
      ...doubts,
      ...(skipping ? faults : []),
      ...having('kept').map((row) => problemAt(row, null, row.match?.protection ?? '')),
    ],
    created: count('created'),
    unchanged: count('unchanged'),
    changed: count('changed'),
    kept: count('kept'),
    ...(similar.length > 0 && { similar: similar.length }),
    ...(passedOver > 0 && { passedOver }),
    ...(tallies && errors.length === 0 && { tallies }),
    total: fromFen(fenIn(sound, amountKey)),
    preview: {
      columns: previewColumns(definition, columns, rows),
      lines: rows.map(({ row, sheet, outcome, cells, stored, similar: likeness }): ImportLine => ({
        row,
        sheet,
        outcome,
        cells,
        stored,
        similar: likeness,
      })),
      rowCount: rows.length,
      faultyCount: faulty.length,
      // Under a header at fault the values themselves are in doubt, such as amounts in dollars.
      ...(dryRun &&
        faulty.length > 0 &&
        table.errors.length === 0 && {
          faultySheet: await faultySheet(context, name, columns, faulty),
        }),
    },
  };
  return errors.length > 0 ? { report } : { report, due: sound };
}
