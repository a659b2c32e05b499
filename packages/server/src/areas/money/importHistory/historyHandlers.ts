import {
  fromFen,
  importHistoryCalls,
  importKindFacts,
  importKinds,
  importKindsFor,
  isBillImport,
  type ImportRecord,
  type ImportUndoOutcome,
} from '@biopark/domain/internal';
import { idSchema, importHistoryQuerySchema } from '@biopark/domain/internal/schemas';
import type { Selectable } from 'kysely';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { found, Refusal, rowById } from '../../../platform/backend/refusal.ts';
import { listOf, mentions, onParkDay } from '../../../platform/db/queries.ts';
import { updateRow } from '../../../platform/db/rows.ts';
import type { ImportRow } from '../../../platform/imports/tables.ts';

const access = [...new Set(importKinds().map((kind) => importKindFacts(kind).permission))];

/** Those of the kinds that the caller may import. */
const visibleImports = ({ db, user }: Context) =>
  db
    .selectFrom('imports')
    .selectAll()
    .where('undoable', '=', 1)
    .where('kind', 'in', importKindsFor(user.permissions));

const toRecord = (row: Selectable<ImportRow>): ImportRecord => ({
  id: row.id,
  kind: row.kind,
  family: isBillImport(row.kind) ? row.kind : null,
  fileName: row.fileName,
  importedBy: row.actorName,
  importedAt: row.createdAt,
  created: row.created,
  overwritten: row.overwritten,
  total: fromFen(row.total),
  undone: row.undoneAt
    ? { at: row.undoneAt, by: row.undoneBy ?? '', left: row.leftStanding ?? 0 }
    : null,
});

/** Takes back all that an import did, except where somebody has built on it since. */
async function undoImport(context: Context, { id }: { id: string }): Promise<ImportUndoOutcome> {
  const { db, now, author, areas, log } = context;
  const record = await rowById(visibleImports(context), id, '导入记录');
  if (record.leftStanding === 0)
    throw new Refusal('conflict', `该次导入已由${record.undoneBy}撤销`);
  const definition = areas
    .flatMap(({ imports = [] }) => imports)
    .find(({ kind }) => kind === record.kind);

  const outcome: ImportUndoOutcome = { removed: 0, restored: 0, left: 0, skipped: [] };
  await found(definition, '导入记录').undo.run(context, id, outcome);
  await updateRow(db, 'imports', id, {
    undoneAt: now.toISOString(),
    undoneBy: author.realname,
    leftStanding: outcome.left,
  });
  log({
    subject: 'import',
    subjectId: id,
    note: `${record.fileName}：删除 ${outcome.removed} 条，恢复 ${outcome.restored} 条，保留 ${outcome.left} 条`,
  });
  return outcome;
}

export const importHistoryHandlers = [
  handle(importHistoryCalls.list, {
    title: '导入记录',
    sorts: [
      'fileName',
      'kind',
      'family',
      'created',
      'overwritten',
      'total',
      'importedAt',
      { state: ({ undone }) => Boolean(undone) },
    ],
    access,
    input: importHistoryQuerySchema,
    run(context, query) {
      // A sheet whose rows all existed changed nothing, so there is nothing to undo.
      let imports = visibleImports(context).where((eb) =>
        eb('created', '>', 0).or('overwritten', '>', 0),
      );
      if (query.kind) imports = imports.where('kind', '=', query.kind);
      if (query.family) imports = imports.where('kind', '=', query.family);
      if (query.fileName) imports = imports.where(mentions(['fileName'], query.fileName));
      if (query.date) imports = imports.where(onParkDay('createdAt', query.date));
      return listOf(imports.orderBy('id', 'desc'), query, toRecord);
    },
  }),
  handle(importHistoryCalls.undo, {
    title: '撤销导入',
    access,
    input: idSchema,
    run: undoImport,
  }),
];
