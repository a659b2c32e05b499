import {
  COMPANY_POST_KINDS,
  companyPostStateLabels,
  parkDate,
  type CompanyPost,
  type CompanyPostDetail,
  type CompanyPostKind,
  type CompanyPostQuery,
  type CompanyPostState,
  type Option,
  type PublishedCompanyPost,
} from '@biopark/domain/internal';
import { sql, type Expression, type SqlBool } from 'kysely';
import { timelineOf } from '../../../platform/backend/auditLog.ts';
import { within } from '../../../platform/backend/companyScope.ts';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { rowById } from '../../../platform/backend/refusal.ts';
import { stateIn, type Sorts } from '../../../platform/backend/sorting.ts';
import { contains } from '../../../platform/db/queries.ts';
import { companyNamed } from '../../../platform/directory/companyNamed.ts';
import type { GrantedColumn } from './grants.ts';
import { pictureOf } from './pictures.ts';
import type { CompanyPostRow } from './tables.ts';

type Moment = Pick<WorkContext, 'db' | 'now'>;
export type FoundPost = CompanyPostRow & { companyName: string; companySettled: number };

/** The column whose grant lets staff review each kind. */
export const postColumns = { job: 'jobs', profile: 'companies' } as const;
export const POST_COLUMNS = Object.values(postColumns);

export const kindsUnder = (granted: readonly Option<GrantedColumn>[]): CompanyPostKind[] =>
  COMPANY_POST_KINDS.filter((kind) => granted.some(({ value }) => value === postColumns[kind]));

export const ownPostLink = (id: string) => `/postList?id=${id}`;

/** The state that a post has while its company is in the park. */
export function ownStateOf(row: CompanyPostRow, now: Date): CompanyPostState {
  if (row.withdrawn) return 'withdrawn';
  if (row.reviewState !== 1) return row.reviewState === 0 ? 'pending' : 'rejected';
  return row.deadline && row.deadline < parkDate(now) ? 'expired' : 'published';
}

export const stateOfPost = (row: FoundPost, now: Date): CompanyPostState =>
  row.companySettled ? ownStateOf(row, now) : 'withdrawn';

const OFFERED = sql`p.withdrawn = 0 and companies.settled = 1`;

/** `stateOfPost`, as conditions. */
const inState = (now: Date): Record<CompanyPostState, Expression<SqlBool>> => ({
  withdrawn: sql`not (${OFFERED})`,
  pending: sql`${OFFERED} and p.review_state = 0`,
  rejected: sql`${OFFERED} and p.review_state = -1`,
  expired: sql`${OFFERED} and p.review_state = 1 and p.deadline < ${parkDate(now)}`,
  published: sql`${OFFERED} and p.review_state = 1 and (p.deadline is null or p.deadline >= ${parkDate(now)})`,
});

export function postsMatching({ db, now }: Moment, filters: CompanyPostQuery = {}) {
  const { keyword, kind, state } = filters;
  let query = db
    .selectFrom('companyPosts as p')
    .innerJoin('companies', 'companies.id', 'p.companyId')
    .selectAll('p')
    .select(['companies.name as companyName', 'companies.settled as companySettled'])
    .orderBy('p.submittedAt', 'desc')
    .orderBy('p.id', 'desc');
  if (kind) query = query.where('p.kind', '=', kind);
  if (state) query = query.where(inState(now)[state]);
  if (keyword)
    query = query.where((eb) =>
      eb.or([contains('p.titleKey', keyword), companyNamed('companies.id', keyword)]),
    );
  return query;
}

/** What the site shows. A company that has moved out leaves it. */
export const publishedPosts = (context: Moment, query?: CompanyPostQuery) =>
  postsMatching(within(context, null), { ...query, state: 'published' });

export const postIn = (posts: ReturnType<typeof postsMatching>, id: string): Promise<FoundPost> =>
  rowById(posts, id, '该信息', 'p.id');

export const toPublishedPost = (row: FoundPost): PublishedCompanyPost => ({
  id: row.id,
  kind: row.kind,
  companyName: row.companyName,
  title: row.title,
  content: row.content,
  summary: row.summary,
  logoId: row.logoId,
  job: row.deadline
    ? {
        headcount: row.headcount ?? 1,
        education: row.education ?? '',
        salary: row.salary ?? undefined,
        contact: row.contact ?? '',
        deadline: row.deadline,
      }
    : null,
});

export function toPost(row: FoundPost, now: Date): CompanyPost {
  const { content, ...facts } = toPublishedPost(row);
  const state = stateOfPost(row, now);
  return {
    ...facts,
    state,
    reason: state === 'rejected' ? row.reviewNote : null,
    submittedAt: row.submittedAt,
    version: row.version,
  };
}

export const postDetail = async (
  { db, now }: Moment,
  row: FoundPost,
): Promise<CompanyPostDetail> => ({
  ...toPost(row, now),
  content: row.content,
  logo: await pictureOf(db, row.logoId),
  timeline: await timelineOf(db, 'jobPost', row.id),
});

export const postSorts: Sorts<CompanyPost> = [
  'title',
  'kind',
  'submittedAt',
  'companyName',
  stateIn(companyPostStateLabels),
  { deadline: ({ job }) => job?.deadline },
];

/** SQL for the state of the post `p`. */
export const postStateOn = (now: Date) =>
  sql<CompanyPostState>`case ${sql.join(
    Object.entries(inState(now)).map(([state, holds]) => sql`when ${holds} then ${sql.lit(state)}`),
    sql` `,
  )} end`;
