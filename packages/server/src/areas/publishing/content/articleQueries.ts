import {
  LISTED_COLUMNS,
  PAGE_COLUMNS,
  type ArticleColumn,
  type ArticleDesk,
  type ArticleFacts,
  type ArticleQuery,
} from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import { found } from '../../../platform/backend/refusal.ts';
import { contains } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { requireGrant } from './grants.ts';
import type { ArticleRow } from './tables.ts';

export const ARTICLE_COLUMNS: readonly ArticleColumn[] = [...LISTED_COLUMNS, ...PAGE_COLUMNS];

export const deskColumns: Record<ArticleDesk, readonly ArticleColumn[]> = {
  articles: ARTICLE_COLUMNS.filter((column) => column !== 'notices' && column !== 'policies'),
  notices: ['notices'],
  policies: ['policies'],
};

/** Articles of some columns, with only what a visitor may see of them and without their content. */
export function articlesIn(
  db: Db,
  columns: readonly ArticleColumn[],
  { title, labelId, state }: ArticleQuery = {},
) {
  let query = db
    .selectFrom('articles as a')
    .innerJoin('siteColumns as c', 'c.id', 'a.columnId')
    .select([
      'a.id',
      'a.columnId',
      'c.title as columnTitle',
      'a.title',
      'a.summary',
      'a.source',
      'a.deadline',
      'a.coverId',
      'a.weight',
      'a.publishedAt',
    ])
    .where('a.columnId', 'in', columns);
  if (title) query = query.where(contains('a.titleKey', title));
  if (state) query = query.where('a.state', '=', state);
  if (labelId)
    query = query.where(
      'a.id',
      'in',
      db.selectFrom('labelledArticles').select('articleId').where('labelId', '=', labelId),
    );
  return query;
}

export async function withLabels<Row extends { id: string }>(
  db: Db,
  rows: readonly Row[],
): Promise<(Row & Pick<ArticleFacts, 'labels'>)[]> {
  if (rows.length === 0) return [];
  const links = await db
    .selectFrom('labelledArticles')
    .innerJoin('articleLabels', 'articleLabels.id', 'labelId')
    .select(['articleId', 'id', 'name'])
    .where(
      'articleId',
      'in',
      rows.map(({ id }) => id),
    )
    .orderBy('id')
    .execute();
  return rows.map((row) => ({
    ...row,
    labels: links.flatMap(({ articleId, ...label }) => (articleId === row.id ? label : [])),
  }));
}

export const attachmentIds = ({ fileIds }: Pick<ArticleRow, 'fileIds'>): string[] =>
  JSON.parse(fileIds) as string[];

/** An article of a desk, for a caller who may maintain its column. */
export async function maintainedArticle(
  context: Context,
  desk: ArticleDesk,
  id: string,
): Promise<ArticleRow> {
  const row = await context.db
    .selectFrom('articles')
    .selectAll()
    .where('id', '=', id)
    .where('columnId', 'in', deskColumns[desk])
    .executeTakeFirst();
  await requireGrant(context, row ? [row.columnId] : deskColumns[desk]);
  return found(row, '内容');
}
