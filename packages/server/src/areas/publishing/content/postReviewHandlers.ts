import { companyPostCalls as calls, companyPostKindLabels } from '@biopark/domain/internal';
import {
  companyPostAuditSchema,
  companyPostQuerySchema,
  companyPostTakeDownSchema,
} from '@biopark/domain/internal/schemas';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { checkVersion, Refusal } from '../../../platform/backend/refusal.ts';
import { listOf } from '../../../platform/db/queries.ts';
import { revise } from '../../../platform/db/rows.ts';
import { followersOf } from '../../../platform/messages/followersOf.ts';
import { notify } from '../../../platform/messages/notify.ts';
import { decide, type ReviewColumns } from '../../../platform/workflow/decide.ts';
import { requireGrant } from './grants.ts';
import {
  kindsUnder,
  ownPostLink,
  POST_COLUMNS,
  postColumns,
  postDetail,
  postIn,
  postsMatching,
  postSorts,
  stateOfPost,
  toPost,
  type FoundPost,
} from './postQueries.ts';

async function reviewedPost(context: Context, id: string): Promise<FoundPost> {
  const row = await postIn(postsMatching(context), id);
  await requireGrant(context, [postColumns[row.kind]]);
  return row;
}

const record = ({ db }: Context, { id }: FoundPost, review: ReviewColumns) =>
  revise(db, 'companyPosts', id, review);

export const postReviewHandlers = [
  handle(calls.list, {
    title: '招聘与企业介绍审核列表',
    sorts: postSorts,
    access: 'content.edit',
    input: companyPostQuerySchema,
    async run(context, query) {
      const kinds = kindsUnder(await requireGrant(context, POST_COLUMNS));
      const posts = postsMatching(context, query).where('p.kind', 'in', kinds);
      return listOf(posts, query, (row) => toPost(row, context.now));
    },
  }),

  handle(calls.detail, {
    title: '待审招聘或企业介绍的详情',
    access: 'content.edit',
    run: async (context, { id }) => postDetail(context, await reviewedPost(context, id)),
  }),

  handle(calls.audit, {
    title: '审核招聘或企业介绍',
    access: 'content.edit',
    input: companyPostAuditSchema,
    async run(context, { id, version, isCheck, rejectionReasons }) {
      const row = await reviewedPost(context, id);
      if (!row.companySettled) throw new Refusal('conflict', '该企业已迁出园区，无需审核');
      if (row.withdrawn) throw new Refusal('conflict', '企业已撤回该信息');
      if (row.reviewState === 0 && row.version !== version)
        throw new Refusal('conflict', '企业刚修改过该信息，请重新查看详情后再审核');
      const review = await decide(
        context,
        {
          subject: 'jobPost',
          record: row,
          kind: companyPostKindLabels[row.kind],
          title: row.title,
          tell: await followersOf(context.db, row.submitterId, row.companyId),
          link: ownPostLink(id),
        },
        isCheck,
        rejectionReasons,
      );
      await record(context, row, review);
    },
  }),

  handle(calls.takeDown, {
    title: '下架招聘或企业介绍',
    access: 'content.edit',
    input: companyPostTakeDownSchema,
    async run(context, { id, version, reason }) {
      const { db, now, user, log } = context;
      const row = await reviewedPost(context, id);
      if (stateOfPost(row, now) !== 'published')
        throw new Refusal('conflict', '该信息已不在网站上展示');
      checkVersion('该信息', row.version, version);
      await record(context, row, {
        reviewState: -1,
        reviewNote: reason,
        reviewedBy: user.realname,
        reviewedAt: now.toISOString(),
      });
      const about = { subject: 'jobPost', subjectId: id } as const;
      log({ ...about, action: '下架', note: reason });
      await notify(context, await followersOf(db, row.submitterId, row.companyId), {
        ...about,
        title: `${companyPostKindLabels[row.kind]}已被下架`,
        body: `${row.title}。下架原因：${reason}`,
        link: ownPostLink(id),
      });
    },
  }),
];
