import {
  activityCalls,
  activityReviewLabel,
  activityStatusLabel,
  formatInstant,
  matchKey,
  parkDate,
  type Activity,
  type NewActivity,
  type TimelineEntry,
} from '@biopark/domain/internal';
import {
  activityCallOffSchema,
  activityFiltersSchema,
  activityQuerySchema,
  newActivitySchema,
} from '@biopark/domain/internal/schemas';
import { timelineOf } from '../../../platform/backend/auditLog.ts';
import { companyFor } from '../../../platform/backend/companyScope.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { invalidFields, Refusal } from '../../../platform/backend/refusal.ts';
import type { Sorts } from '../../../platform/backend/sorting.ts';
import { newId } from '../../../platform/db/ids.ts';
import { listOf } from '../../../platform/db/queries.ts';
import { insertRow, updateRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { exportColumn } from '../../../platform/imports/exportColumn.ts';
import { exportFile } from '../../../platform/imports/sheetFiles.ts';
import { cleanHtml } from '../../../platform/richText/cleanHtml.ts';
import { keepPictures, showsPicture } from '../../../platform/richText/keepPictures.ts';
import { decide } from '../../../platform/workflow/decide.ts';
import { lineUpOf } from '../roadshows/pitchQueries.ts';
import {
  activitiesMatching,
  activityIn,
  activityLinks,
  activityRows,
  contentOf,
  managedActivity,
  ownActivities,
  standing,
  toActivity,
} from './activityQueries.ts';
import { callOffActivity, organizersOf } from './endings.ts';
import { summaryOf } from './summaryOf.ts';

async function historyOf(db: Db, id: string): Promise<TimelineEntry[]> {
  const { previousId } = await activityIn(activityRows(db), id);
  const earlier = previousId ? await historyOf(db, previousId) : [];
  return [...earlier, ...(await timelineOf(db, 'activity', id))];
}

/** A correction is a new record, so that no reviewer can approve words that they have not seen. */
async function submitActivity(context: Context, activity: NewActivity) {
  const { db, now, onlyCompany } = context;
  const { previousId } = activity;
  if (previousId) {
    const previous = standing(await activityIn(ownActivities(context), previousId), now);
    if (previous.reviewState !== -1) throw new Refusal('conflict', '只有未通过的活动可以重新提交');
    if (previous.successorId) throw new Refusal('conflict', '该活动已重新提交，请勿重复提交');
  }
  if (activity.applyDeadline < parkDate(now))
    throw invalidFields({ applyDeadline: '报名截止日期不能早于今天' });
  const content = cleanHtml(activity.content);
  const summary = summaryOf(content);
  if (!summary && !showsPicture(content)) throw invalidFields({ content: '请输入活动内容' });

  const id = newId(now);
  await keepPictures(context, 'activity', id, content, previousId);
  await insertRow(db, 'activities', {
    ...activity,
    id,
    content,
    summary,
    companyId: onlyCompany && (await companyFor(context, undefined)).id,
    creatorId: context.user.id,
    titleKey: matchKey(activity.title),
    pitchLimit: activity.pitchLimit ?? 0,
    needsIdcard: activity.needsIdcard ? 1 : 0,
    reviewState: 0,
    createdAt: now.toISOString(),
  });
  context.log({ subject: 'activity', subjectId: id, action: previousId ? '重新提交' : '提交活动' });
  return { id };
}

const exportColumns = {
  title: exportColumn('活动标题', 'text', 40),
  organizer: exportColumn('主办方', 'text', 32),
  location: exportColumn('活动地点', 'text', 28),
  eventDate: exportColumn('活动日期', 'date'),
  applyDeadline: exportColumn('报名截止日期', 'date'),
  publishDate: exportColumn('发布日期', 'date'),
  personNum: exportColumn('报名人数', 'number'),
  peopleLimit: exportColumn('人数上限', 'number'),
  status: exportColumn('活动状态'),
  review: exportColumn('审核状态'),
  rejectionReasons: exportColumn('驳回原因', 'text', 40),
  submitted: exportColumn('提交时间', 'text', 18),
};

const sorts: Sorts<Activity> = [
  'title',
  'createTime',
  'publishDate',
  'applyDeadline',
  'personNum',
  'ended',
  'isCheck',
  'organizer',
];

export const activityHandlers = [
  handle(activityCalls.list, {
    title: '活动审核列表',
    sorts,
    access: 'activities.review',
    input: activityQuerySchema,
    run: ({ db, now }, query) =>
      listOf(activitiesMatching({ db, now }, query).orderBy('a.id', 'desc'), query, (row) =>
        toActivity(row, now),
      ),
  }),

  handle(activityCalls.own, {
    title: '我方发起的活动',
    sorts,
    access: 'activities.publish',
    input: activityQuerySchema,
    run: (context, query) =>
      listOf(ownActivities(context, query).orderBy('a.id', 'desc'), query, (row) =>
        toActivity(row, context.now),
      ),
  }),

  handle(activityCalls.detail, {
    title: '活动详情与办理记录',
    access: 'activities.publish',
    run: async (context, { id }) => ({
      ...toActivity(await managedActivity(context, id), context.now),
      content: await contentOf(context.db, id),
      timeline: await historyOf(context.db, id),
      lineUp: await lineUpOf(context.db, id),
    }),
  }),

  handle(activityCalls.add, {
    title: '提交活动',
    access: 'activities.publish',
    input: newActivitySchema,
    run: submitActivity,
  }),
  handle(activityCalls.callOff, {
    title: '取消活动',
    access: 'activities.publish',
    input: activityCallOffSchema,
    run: callOffActivity,
  }),

  handle(activityCalls.decide, {
    title: '审核活动',
    access: 'activities.review',
    async run(context, { id, isCheck, rejectionReasons }) {
      const { db } = context;
      const row = await managedActivity(context, id);
      if (row.lapsed) throw new Refusal('conflict', `该申请已失效：${row.reviewNote}`);
      const review = await decide(
        context,
        {
          subject: 'activity',
          record: row,
          kind: '活动申请',
          title: row.title,
          tell: await organizersOf(db, row),
          link: activityLinks.own(id),
        },
        isCheck,
        rejectionReasons,
      );
      await updateRow(db, 'activities', id, review);
    },
  }),

  handle(activityCalls.export, {
    title: '导出活动列表',
    sortedLike: activityCalls.list,
    access: 'activities.review',
    input: activityFiltersSchema,
    async run(context, filters) {
      const rows = await activitiesMatching(context, filters).orderBy('a.id', 'desc').execute();
      return exportFile(context, {
        title: '活动列表',
        columns: exportColumns,
        records: rows.map((row) => toActivity(row, context.now)),
        toCells: (activity) => ({
          ...activity,
          personNum: String(activity.personNum),
          peopleLimit: String(activity.peopleLimit),
          status: activityStatusLabel(activity),
          review: activityReviewLabel(activity),
          submitted: formatInstant(activity.createTime),
        }),
      });
    },
  }),
];
