import { articleLabelCalls as calls, matchKey } from '@biopark/domain/internal';
import {
  articleLabelEditSchema,
  articleLabelQuerySchema,
  articleLabelSchema,
  idsSchema,
} from '@biopark/domain/internal/schemas';
import { deleteEach } from '../../../platform/backend/batch.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { checkVersion, found, invalidFields, Refusal } from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { contains, countOf, listOf } from '../../../platform/db/queries.ts';
import { insertRow, revise } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { ARTICLE_COLUMNS } from './articleQueries.ts';
import { requireGrant } from './grants.ts';

/** The form offers them all at once. */
const MAX_LABELS = 50;

const countedLabels = (db: Db) =>
  db.selectFrom('articleLabels').select((eb) => [
    'id',
    'name',
    'version',
    eb
      .selectFrom('labelledArticles')
      .select(({ fn }) => fn.countAll().as('count'))
      .whereRef('labelId', '=', 'articleLabels.id')
      .as('articleCount'),
  ]);

async function freeName(db: Db, name: string, id: string) {
  const nameKey = matchKey(name);
  const others = db
    .selectFrom('articleLabels')
    .where('nameKey', '=', nameKey)
    .where('id', '!=', id);
  if ((await countOf(others)) > 0) throw invalidFields({ name: '已有同名标签' });
  return { name, nameKey };
}

export const labelHandlers = [
  handle(calls.list, {
    title: '文章标签列表',
    access: 'content.edit',
    input: articleLabelQuerySchema,
    async run(context, query) {
      await requireGrant(context, ARTICLE_COLUMNS);
      let labels = countedLabels(context.db).orderBy('id', 'desc');
      if (query.name) labels = labels.where(contains('nameKey', query.name));
      return listOf(labels, query, (row) => ({ ...row, articleCount: Number(row.articleCount) }));
    },
  }),

  handle(calls.add, {
    title: '新建文章标签',
    access: 'content.edit',
    input: articleLabelSchema,
    async run(context, { name }) {
      const { db, now, log } = context;
      await requireGrant(context, ARTICLE_COLUMNS);
      if ((await countOf(db.selectFrom('articleLabels'))) >= MAX_LABELS)
        throw new Refusal('invalid', `最多保留${MAX_LABELS}个标签，请先删除不用的`);
      const id = newId(now);
      await insertRow(db, 'articleLabels', { id, ...(await freeName(db, name, id)), version: 1 });
      log({ subject: 'label', subjectId: id, note: name });
      return { id };
    },
  }),

  handle(calls.edit, {
    title: '修改文章标签',
    access: 'content.edit',
    input: articleLabelEditSchema,
    async run(context, { id, version, name }) {
      const { db, log } = context;
      await requireGrant(context, ARTICLE_COLUMNS);
      const label = found(await countedLabels(db).where('id', '=', id).executeTakeFirst(), '标签');
      checkVersion('该标签', label.version, version);
      await revise(db, 'articleLabels', id, await freeName(db, name, id));
      log({ subject: 'label', subjectId: id, note: `${label.name} → ${name}` });
    },
  }),

  handle(calls.delete, {
    title: '删除文章标签',
    access: 'content.edit',
    input: idsSchema('删除'),
    async run(context, { ids }) {
      const { db, log } = context;
      await requireGrant(context, ARTICLE_COLUMNS);
      const rows = await countedLabels(db).where('id', 'in', ids).execute();
      const records = rows.map(({ id, name, articleCount }) => ({
        id,
        label: name,
        obstacle: Number(articleCount) > 0 ? '仍有内容使用该标签' : undefined,
      }));
      return deleteEach(ids, records, async ({ id, label }) => {
        await db.deleteFrom('articleLabels').where('id', '=', id).execute();
        log({ subject: 'label', subjectId: id, note: label });
      });
    },
  }),
];
