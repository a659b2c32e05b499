import { toFen, type ImportOutcome } from '@biopark/domain/internal';
import type { WorkContext } from '../backend/context.ts';
import { newId } from '../db/ids.ts';
import { inBatches } from '../db/queries.ts';
import { insertRow } from '../db/rows.ts';
import type { ImportDefinition, StoredRecord } from './importDefinition.ts';
import type { StageProgress } from '../backend/progress.ts';
import type { TableRow } from './sheetReader.ts';

export interface Planned extends TableRow {
  outcome: ImportOutcome;
  identity: string;
  match?: StoredRecord<unknown>;
  stored?: Record<string, string>;
  similar?: string;
}

export const fenIn = (rows: TableRow[], amountKey: string | undefined): number =>
  amountKey ? rows.reduce((fen, { cells }) => fen + toFen(cells[amountKey] ?? '0'), 0) : 0;

/** Stores the new and the changed rows, and what their undo needs. */
export async function commit(
  context: WorkContext,
  definition: ImportDefinition,
  fileName: string,
  rows: Planned[],
  progress: StageProgress,
): Promise<void> {
  const { db, now, author } = context;
  const id = newId(now);
  const fresh = rows.filter(({ outcome }) => outcome === 'created');
  const changed = rows.filter(({ outcome }) => outcome === 'changed');
  await insertRow(db, 'imports', {
    id,
    kind: definition.kind,
    fileName,
    actorName: author.realname,
    createdAt: now.toISOString(),
    created: fresh.length,
    overwritten: changed.length,
    total: fenIn([...fresh, ...changed], definition.amountKey),
  });
  const keepForUndo = await definition.undo.watch(context, {
    importId: id,
    overwritten: changed.map(({ match }) => match?.record),
    async named() {
      const records: unknown[] = [];
      for (const batch of inBatches([...fresh, ...changed])) {
        const stored = await definition.stored(
          context,
          batch.map(({ identity }) => identity),
        );
        for (const { record } of stored.values()) records.push(record);
      }
      return records;
    },
  });
  await definition.create(
    context,
    fresh.map(({ values }) => values),
    id,
    (count) => progress(count, fresh.length + changed.length),
  );
  for (const [index, { match, values }] of changed.entries()) {
    await definition.overwrite?.(context, match?.record, values);
    progress(fresh.length + index, fresh.length + changed.length);
  }
  await keepForUndo();
  context.log({
    subject: 'import',
    subjectId: id,
    note: `${fileName}：新增 ${fresh.length} 条，覆盖 ${changed.length} 条`,
  });
}
