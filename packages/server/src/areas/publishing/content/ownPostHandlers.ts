import {
  companyPostCalls as calls,
  companyPostKindLabels,
  matchKey,
  parkDate,
  type CompanyPostDraft,
} from '@biopark/domain/internal';
import {
  companyPostDraftSchema,
  companyPostEditSchema,
  companyPostQuerySchema,
  seenContentSchema,
} from '@biopark/domain/internal/schemas';
import { within } from '../../../platform/backend/companyScope.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { checkVersion, invalidFields, Refusal } from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { countOf, listOf } from '../../../platform/db/queries.ts';
import { insertRow, revise } from '../../../platform/db/rows.ts';
import { keepPictures } from '../../../platform/richText/keepPictures.ts';
import { cleanBody } from './cleanBody.ts';
import { attachPicture } from './pictures.ts';
import {
  postDetail,
  postIn,
  postsMatching,
  postSorts,
  stateOfPost,
  toPost,
} from './postQueries.ts';

/** Every submission waits for review, so the site never shows words that nobody has approved. */
async function submitted(context: Context, id: string, draft: CompanyPostDraft) {
  const { job, title } = draft;
  if (job && job.deadline < parkDate(context.now))
    throw invalidFields({ 'job.deadline': '截止日期不能早于今天' });
  const body = cleanBody(draft.content, '请输入详细介绍');
  await keepPictures(context, 'jobPost', id, body.content);
  return {
    title,
    titleKey: matchKey(title),
    ...body,
    logoId: await attachPicture(context, 'jobPost', id, 'logo', draft.logoId),
    ...job,
    salary: job?.salary ?? null,
    submitterId: context.user.id,
    submittedAt: context.now.toISOString(),
    withdrawn: 0,
    reviewState: 0,
    reviewNote: null,
    reviewedBy: null,
    reviewedAt: null,
  } as const;
}

export const ownPostHandlers = [
  handle(calls.own, {
    title: '本企业的招聘与介绍',
    sorts: postSorts,
    access: 'jobs.post',
    input: companyPostQuerySchema,
    run: (context, query) =>
      listOf(postsMatching(context, query), query, (row) => toPost(row, context.now)),
  }),

  handle(calls.ownDetail, {
    title: '本企业招聘或介绍的详情',
    access: 'jobs.post',
    run: async (context, { id }) => postDetail(context, await postIn(postsMatching(context), id)),
  }),

  handle(calls.add, {
    title: '提交招聘或企业介绍',
    access: 'jobs.post',
    input: companyPostDraftSchema,
    async run(context, draft) {
      const { db, now, user, log } = context;
      const { kind } = draft;
      if (!user.companyId) throw new Refusal('invalid', '请使用企业账号提交');
      const profiles = postsMatching(within({ db, now }, user.companyId), { kind: 'profile' });
      if (kind === 'profile' && (await countOf(profiles)) > 0)
        throw new Refusal('conflict', '每家企业只有一份介绍，请在列表中修改已有的介绍');
      const id = newId(now);
      const columns = await submitted(context, id, draft);
      await insertRow(db, 'companyPosts', {
        ...columns,
        id,
        kind,
        companyId: user.companyId,
        version: 1,
      });
      log({ subject: 'jobPost', subjectId: id, action: `提交${companyPostKindLabels[kind]}` });
      return { id };
    },
  }),

  handle(calls.edit, {
    title: '修改招聘或企业介绍',
    access: 'jobs.post',
    input: companyPostEditSchema,
    async run(context, { id, version, ...draft }) {
      const row = await postIn(postsMatching(context), id);
      checkVersion('该信息', row.version, version);
      if (row.kind !== draft.kind) throw invalidFields({ kind: '不能更改类型' });
      await revise(context.db, 'companyPosts', id, await submitted(context, id, draft));
      context.log({ subject: 'jobPost', subjectId: id, action: '修改后重新提交' });
    },
  }),

  handle(calls.withdraw, {
    title: '撤回招聘或企业介绍',
    access: 'jobs.post',
    input: seenContentSchema,
    async run(context, { id, version }) {
      const row = await postIn(postsMatching(context), id);
      if (!['pending', 'published'].includes(stateOfPost(row, context.now)))
        throw new Refusal('conflict', '只有审核中或展示中的信息可以撤回');
      checkVersion('该信息', row.version, version);
      await revise(context.db, 'companyPosts', id, { withdrawn: 1 });
      context.log({ subject: 'jobPost', subjectId: id, action: '撤回' });
    },
  }),
];
