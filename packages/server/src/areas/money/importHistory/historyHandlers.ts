import {
  BILL_FAMILIES,
  fromFen,
  importHistoryCalls,
  type BillFamily,
  type ImportRecord,
} from '@biopark/domain/internal';
import { idSchema, importHistoryQuerySchema } from '@biopark/domain/internal/schemas';
import { handle } from '../../../platform/backend/handler.ts';
import { rowById } from '../../../platform/backend/refusal.ts';
import { listOf, mentions, onParkDay } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import type { ImportRow } from '../../../platform/imports/tables.ts';
import { undoImport } from './undoImport.ts';

const billImports = (db: Db) =>
  db.selectFrom('imports').selectAll().where('kind', 'in', BILL_FAMILIES);

const toRecord = (row: ImportRow): ImportRecord => ({
  id: row.id,
  family: row.kind as BillFamily,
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

export const importHistoryHandlers = [
  handle(importHistoryCalls.list, {
    title: '导入记录',
    sorts: [
      'fileName',
      'family',
      'created',
      'overwritten',
      'total',
      'importedAt',
      { state: ({ undone }) => Boolean(undone) },
    ],
    access: 'bills.manage',
    input: importHistoryQuerySchema,
    run({ db }, query) {
      // A sheet whose rows all existed changed nothing, so there is nothing to undo.
      let imports = billImports(db).where((eb) => eb('created', '>', 0).or('overwritten', '>', 0));
      if (query.family) imports = imports.where('kind', '=', query.family);
      if (query.fileName) imports = imports.where(mentions(['fileName'], query.fileName));
      if (query.date) imports = imports.where(onParkDay('createdAt', query.date));
      return listOf(imports.orderBy('id', 'desc'), query, toRecord);
    },
  }),
  handle(importHistoryCalls.undo, {
    title: '撤销导入',
    access: 'bills.manage',
    input: idSchema,
    run: async (context, { id }) =>
      undoImport(context, await rowById(billImports(context.db), id, '导入记录')),
  }),
];
