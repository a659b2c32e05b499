import { articleLabelCalls as calls } from '@biopark/domain/internal';
import {
  articleLabelQuerySchema,
  articleLabelSchema,
  idsSchema,
} from '@biopark/domain/internal/schemas';
import { deleteEach } from '../../../platform/backend/batch.ts';
import { editableList, freeName } from '../../../platform/backend/editableList.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { Refusal } from '../../../platform/backend/refusal.ts';
import { contains, countOf, listOf } from '../../../platform/db/queries.ts';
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

export const labelHandlers = [
  handle(calls.list, {
    title: '文章标签列表',
    sorts: ['name', 'articleCount'],
    access: 'content.edit',
    input: articleLabelQuerySchema,
    async run(context, query) {
      await requireGrant(context, ARTICLE_COLUMNS);
      let labels = countedLabels(context.db).orderBy('id', 'desc');
      if (query.name) labels = labels.where(contains('nameKey', query.name));
      return listOf(labels, query, (row) => ({ ...row, articleCount: Number(row.articleCount) }));
    },
  }),

  ...editableList(calls, {
    table: 'articleLabels',
    noun: '标签',
    titles: { add: '新建文章标签', edit: '修改文章标签' },
    subject: 'label',
    access: 'content.edit',
    schema: articleLabelSchema,
    async columns(context, { name }, id, stored) {
      const labels = context.db.selectFrom('articleLabels');
      await requireGrant(context, ARTICLE_COLUMNS);
      if (!stored && (await countOf(labels)) >= MAX_LABELS)
        throw new Refusal('invalid', `最多保留${MAX_LABELS}个标签，请先删除不用的`);
      return freeName(labels, id, name, { name: '已有同名标签' });
    },
    describe: ({ name }, stored) => (stored ? `${stored.name} → ${name}` : name),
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
