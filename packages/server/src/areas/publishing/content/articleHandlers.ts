import {
  articleBases,
  articleCallsUnder,
  type ArticleColumn,
  type ArticleDesk,
  type ArticleQuery,
  type SeenContent,
} from '@biopark/domain/internal';
import {
  articleDraftSchema,
  articleEditSchema,
  articleQuerySchema,
  idsSchema,
  seenContentSchema,
} from '@biopark/domain/internal/schemas';
import { timelineOf } from '../../../platform/backend/auditLog.ts';
import { deleteEach } from '../../../platform/backend/batch.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { checkVersion, found, Refusal } from '../../../platform/backend/refusal.ts';
import { listOf } from '../../../platform/db/queries.ts';
import { revise } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { storedFiles } from '../../../platform/files/attachments.ts';
import {
  articlesIn,
  attachmentIds,
  deskColumns,
  maintainedArticle,
  withLabels,
} from './articleQueries.ts';
import { requireGrant } from './grants.ts';
import { pictureOf } from './pictures.ts';
import { saveArticle } from './saveArticle.ts';
import { tellPushed } from './tellPushed.ts';

const forEditors = (db: Db, columns: readonly ArticleColumn[], query?: ArticleQuery) =>
  articlesIn(db, columns, query).select((eb) => [
    'a.state',
    'a.updatedAt',
    'a.updatedBy',
    'a.version',
    eb
      .selectFrom('policyPushes')
      .select(({ fn }) => fn.countAll().as('count'))
      .whereRef('articleId', '=', 'a.id')
      .as('pushedCount'),
  ]);

const counted = <Row extends { pushedCount: unknown }>(row: Row) => ({
  ...row,
  pushedCount: Number(row.pushedCount),
});

const maintainedColumns = async (context: Context, desk: ArticleDesk) =>
  (await requireGrant(context, deskColumns[desk])).map(({ value }) => value);

async function changeState(
  context: Context,
  desk: ArticleDesk,
  { id, version }: SeenContent,
  state: 'published' | 'withdrawn',
) {
  const row = await maintainedArticle(context, desk, id);
  if ((row.state === 'published') === (state === 'published'))
    throw new Refusal('conflict', state === 'published' ? '该内容已经发布' : '该内容当前未发布');
  checkVersion('该内容', row.version, version);
  const at = context.now.toISOString();
  await revise(context.db, 'articles', id, {
    state,
    publishedAt: row.publishedAt ?? at,
    updatedAt: at,
    updatedBy: context.user.realname,
  });
  const action = state === 'published' ? '发布内容' : '撤回内容';
  context.log({ subject: 'article', subjectId: id, action, note: row.title });
  const news = state === 'published' ? '政策已重新发布' : '政策已撤回';
  await tellPushed(context, { ...row, state }, news);
}

async function deleteArticles(context: Context, desk: ArticleDesk, ids: string[]) {
  const { db, log } = context;
  const rows = await forEditors(db, await maintainedColumns(context, desk))
    .where('a.id', 'in', ids)
    .execute();
  const records = rows.map(({ id, title, state }) => ({
    id,
    label: title,
    obstacle: state === 'published' ? '已发布的内容须先撤回' : undefined,
  }));
  return deleteEach(ids, records, async ({ id, label }) => {
    await db.deleteFrom('labelledArticles').where('articleId', '=', id).execute();
    await db.deleteFrom('policyPushes').where('articleId', '=', id).execute();
    await db
      .deleteFrom('textPictures')
      .where((eb) => eb.and({ subject: 'article', subjectId: id }))
      .execute();
    await db.deleteFrom('articles').where('id', '=', id).execute();
    log({ subject: 'article', subjectId: id, note: label });
  });
}

function deskHandlers(desk: ArticleDesk, noun: string) {
  const calls = articleCallsUnder(articleBases[desk]);
  const access = 'content.edit';
  return [
    handle(calls.list, {
      title: `${noun}列表`,
      sorts: [
        'title',
        'state',
        'publishedAt',
        'updatedAt',
        'columnTitle',
        'source',
        'deadline',
        'pushedCount',
      ],
      access,
      input: articleQuerySchema,
      async run(context, query) {
        const { db } = context;
        let rows = forEditors(db, await maintainedColumns(context, desk), query);
        if (query.columnId) rows = rows.where('c.id', '=', query.columnId);
        const { list, total } = await listOf(rows.orderBy('a.id', 'desc'), query, counted);
        return { list: await withLabels(db, list), total };
      },
    }),

    handle(calls.choices, {
      title: `${noun}可选的栏目与标签`,
      access,
      run: async (context) => ({
        columns: await requireGrant(context, deskColumns[desk]),
        labels: await context.db
          .selectFrom('articleLabels')
          .select(['id', 'name'])
          .orderBy('id')
          .execute(),
      }),
    }),

    handle(calls.detail, {
      title: `${noun}详情`,
      access,
      async run(context, { id }) {
        const { db } = context;
        const row = await maintainedArticle(context, desk, id);
        const shown = await forEditors(db, [row.columnId]).where('a.id', '=', id).execute();
        return {
          ...counted(found((await withLabels(db, shown))[0], noun)),
          content: row.content,
          ownSummary: row.ownSummary,
          cover: await pictureOf(db, row.coverId),
          files: await storedFiles(db, attachmentIds(row)),
          timeline: await timelineOf(db, 'article', id),
        };
      },
    }),

    handle(calls.add, {
      title: `新建${noun}`,
      access,
      input: articleDraftSchema,
      run: (context, draft) => saveArticle(context, desk, draft),
    }),

    handle(calls.edit, {
      title: `修改${noun}`,
      access,
      input: articleEditSchema,
      async run(context, { id, version, ...draft }) {
        const earlier = await maintainedArticle(context, desk, id);
        checkVersion(`该${noun}`, earlier.version, version);
        await saveArticle(context, desk, draft, earlier);
      },
    }),

    handle(calls.publish, {
      title: `发布${noun}`,
      access,
      input: seenContentSchema,
      run: (context, seen) => changeState(context, desk, seen, 'published'),
    }),

    handle(calls.withdraw, {
      title: `撤回${noun}`,
      access,
      input: seenContentSchema,
      run: (context, seen) => changeState(context, desk, seen, 'withdrawn'),
    }),

    handle(calls.delete, {
      title: `删除${noun}`,
      access,
      input: idsSchema('删除'),
      run: (context, { ids }) => deleteArticles(context, desk, ids),
    }),
  ];
}

export const articleHandlers = [
  ...deskHandlers('articles', '文章'),
  ...deskHandlers('notices', '公告'),
  ...deskHandlers('policies', '政策'),
];
