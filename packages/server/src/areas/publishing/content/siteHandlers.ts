import {
  LISTED_COLUMNS,
  siteCalls as calls,
  type ArticleColumn,
  type PublishedArticleDetail,
  type PublishedArticleQuery,
} from '@biopark/domain/internal';
import {
  idSchema,
  publishedArticleQuerySchema,
  publishedPostQuerySchema,
  siteSectionsSchema,
} from '@biopark/domain/internal/schemas';
import type { NotNull } from 'kysely';
import type { ParkContext } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { found } from '../../../platform/backend/refusal.ts';
import { listOf } from '../../../platform/db/queries.ts';
import type { Db, Tables } from '../../../platform/db/store.ts';
import { storedFiles } from '../../../platform/files/attachments.ts';
import { mediaTypeOf } from '../../../platform/files/fileTypes.ts';
import { isInPublicText } from '../../../platform/richText/pictureReaders.ts';
import { ARTICLE_COLUMNS, articlesIn, attachmentIds, withLabels } from './articleQueries.ts';
import { publishedPosts, toPublishedPost } from './postQueries.ts';

const MAX_SECTIONS = 30;
const NEWS_COLUMNS = LISTED_COLUMNS.filter((column) => column !== 'policies');

const published = (
  db: Db,
  columns: readonly ArticleColumn[],
  { keyword, labelId }: PublishedArticleQuery = {},
) =>
  articlesIn(db, columns, { title: keyword, labelId, state: 'published' })
    .$narrowType<{ publishedAt: NotNull }>()
    .orderBy('a.weight', 'desc');

const newestFirst = (...of: Parameters<typeof published>) =>
  published(...of)
    .orderBy('a.publishedAt', 'desc')
    .orderBy('a.id', 'desc');

/** A page's sections stand in the order in which they were written. */
const asWritten = (db: Db, column: ArticleColumn) => published(db, [column]).orderBy('a.id');

type Published = ReturnType<typeof published>;

async function inFull(db: Db, query: Published): Promise<PublishedArticleDetail[]> {
  const rows = await withLabels(db, await query.select(['a.content', 'a.fileIds']).execute());
  const files = await storedFiles(db, rows.flatMap(attachmentIds));
  return rows.map(({ fileIds, ...article }) => ({
    ...article,
    files: files.filter(({ id }) => attachmentIds({ fileIds }).includes(id)),
  }));
}

const listHandler = (call: typeof calls.articles, title: string, only?: ArticleColumn) =>
  handle(call, {
    title,
    access: 'public',
    input: publishedArticleQuerySchema,
    async run({ db }, query) {
      const column = only ?? query.columnId;
      const articles = newestFirst(db, column ? [column] : NEWS_COLUMNS, query);
      const { list, total } = await listOf(articles, query);
      return { list: await withLabels(db, list), total };
    },
  });

const shownBanners = (db: Db) =>
  db
    .selectFrom('banners')
    .select(['id', 'title', 'subtitle', 'link', 'pictureId'])
    .where('published', '=', 1)
    .orderBy('sortOrder');

/** Whether the site shows the file at this moment. One that an edit has replaced is closed again. */
async function isOnSite(context: ParkContext, { id, subject, subjectId }: Tables['files']) {
  const { db } = context;
  if (!subjectId) return false;
  if (await isInPublicText(context, id)) return true;
  if (subject === 'banner')
    return Boolean(await shownBanners(db).where('pictureId', '=', id).executeTakeFirst());
  if (subject === 'jobPost') {
    const post = await publishedPosts(context).where('p.id', '=', subjectId).executeTakeFirst();
    return post?.logoId === id;
  }
  if (subject !== 'article') return false;
  const article = await published(db, ARTICLE_COLUMNS)
    .select('a.fileIds')
    .where('a.id', '=', subjectId)
    .executeTakeFirst();
  return article !== undefined && [article.coverId, ...attachmentIds(article)].includes(id);
}

export const siteHandlers = [
  handle(calls.front, {
    title: '网站首页',
    access: 'public',
    async run(context) {
      const { db } = context;
      const first = async (count: number, query: Published) =>
        withLabels(db, await query.limit(count).execute());
      const companies = await publishedPosts(context, { kind: 'profile' }).limit(6).execute();
      return {
        banners: await shownBanners(db).execute(),
        introduction: await first(1, asWritten(db, 'introduction')),
        directions: await first(4, asWritten(db, 'direction')),
        news: await first(3, newestFirst(db, ['parkNews', 'industryNews'])),
        notices: await first(4, newestFirst(db, ['notices'])),
        policies: await first(4, newestFirst(db, ['policies'])),
        companies: companies.map(toPublishedPost),
      };
    },
  }),

  listHandler(calls.articles, '已发布的文章'),
  listHandler(calls.notices, '已发布的公告', 'notices'),
  listHandler(calls.policies, '已发布的政策', 'policies'),

  handle(calls.article, {
    title: '已发布内容的正文',
    access: 'public',
    input: idSchema,
    run: async ({ db }, { id }) =>
      found((await inFull(db, published(db, ARTICLE_COLUMNS).where('a.id', '=', id)))[0], '内容'),
  }),

  handle(calls.sections, {
    title: '网站单页的内容',
    access: 'public',
    input: siteSectionsSchema,
    run: ({ db }, { columnId }) => inFull(db, asWritten(db, columnId).limit(MAX_SECTIONS)),
  }),

  handle(calls.posts, {
    title: '展示中的招聘与企业介绍',
    access: 'public',
    input: publishedPostQuerySchema,
    run: (context, query) => listOf(publishedPosts(context, query), query, toPublishedPost),
  }),

  handle(calls.file, {
    title: '已发布内容的图片与附件',
    access: 'public',
    input: idSchema,
    async run(context, { id }) {
      const { db, services } = context;
      const row = await db.selectFrom('files').selectAll().where('id', '=', id).executeTakeFirst();
      const { name } = found(row && (await isOnSite(context, row)) ? row : undefined, '文件');
      return { name, type: mediaTypeOf(name), bytes: found(await services.files.get(id), '文件') };
    },
  }),
];
