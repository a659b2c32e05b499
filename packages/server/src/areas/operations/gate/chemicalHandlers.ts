import {
  chemicalCalls as calls,
  matchKey,
  type ChemicalFields,
  type ChemicalQuery,
} from '@biopark/domain/internal';
import {
  chemicalQuerySchema,
  chemicalSchema,
  chemicalStatusSchema,
} from '@biopark/domain/internal/schemas';
import type { Context } from '../../../platform/backend/context.ts';
import { editableList } from '../../../platform/backend/editableList.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { invalidFields, rowById } from '../../../platform/backend/refusal.ts';
import { contains, listOf } from '../../../platform/db/queries.ts';
import { updateRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { livePasses, thingsIn } from './passQueries.ts';

function chemicalsMatching(db: Db, { name, category }: ChemicalQuery = {}) {
  let query = db
    .selectFrom('chemicals')
    .select(['id', 'name', 'specification', 'category', 'casNumber', 'available', 'version'])
    .orderBy('id', 'desc');
  if (name)
    query = query.where((eb) => eb.or([contains('itemKey', name), contains('casNumber', name)]));
  return category ? query.where('category', '=', category) : query;
}

const chemicalById = (db: Db, id: string) => rowById(chemicalsMatching(db), id, '该危化品');

export const chemicalColumns = ({ name, specification, category, casNumber }: ChemicalFields) => ({
  name,
  specification,
  category,
  casNumber: casNumber ?? null,
  itemKey: matchKey(name + specification),
});

async function uniqueColumns(db: Db, fields: ChemicalFields, id: string) {
  const columns = chemicalColumns(fields);
  const twin = chemicalsMatching(db).where('itemKey', '=', columns.itemKey).where('id', '!=', id);
  if (await twin.executeTakeFirst())
    throw invalidFields({ specification: '目录中已有相同名称和规格的物品' });
  return columns;
}

/** A guard must see a corrected class. Under another name the item is no longer what was requested. */
async function reclassifyOnPasses(
  context: Context,
  id: string,
  { name, category }: ChemicalFields,
) {
  const deliveries = livePasses(context).where('formType', '=', 'wht');
  for (const row of await deliveries.execute()) {
    const things = thingsIn(row);
    const thing = things.find(({ thingsDetail }) => thingsDetail.id === id);
    if (thing?.thingsDetail.name !== name || thing.category === category) continue;
    thing.category = category;
    await updateRow(context.db, 'passes', row.id, { things: JSON.stringify(things) });
    const note = `${name}改为${category}`;
    context.log({ subject: 'pass', subjectId: row.id, action: '更正管制类别', note });
  }
}

export const chemicalHandlers = [
  handle(calls.list, {
    title: '危化品目录',
    sorts: ['name', 'casNumber', 'category', 'available'],
    access: 'passes.review',
    input: chemicalQuerySchema,
    run: ({ db }, query) => listOf(chemicalsMatching(db, query), query),
  }),

  handle(calls.offered, {
    title: '可申请的危化品',
    access: 'passes.request',
    input: chemicalQuerySchema,
    run: ({ db }, query) => listOf(chemicalsMatching(db, query).where('available', '=', 1), query),
  }),

  ...editableList(calls, {
    table: 'chemicals',
    noun: '危化品',
    titles: { add: '添加危化品', edit: '修改危化品' },
    access: 'passes.review',
    schema: chemicalSchema,
    columns: ({ db }, fields, id) => uniqueColumns(db, fields, id),
    initial: { available: 1 },
    describe: ({ name }) => name,
    afterEdit: (context, fields, { id }) => reclassifyOnPasses(context, id, fields),
  }),

  handle(calls.setAvailable, {
    title: '启用或停用危化品',
    access: 'passes.review',
    input: chemicalStatusSchema,
    async run({ db, log }, { id, available }) {
      const { name } = await chemicalById(db, id);
      await updateRow(db, 'chemicals', id, { available });
      log({ subjectId: id, action: available ? '启用危化品' : '停用危化品', note: name });
    },
  }),
];
