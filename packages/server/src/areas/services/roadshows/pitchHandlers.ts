import {
  canWithdrawPitch,
  formatInstant,
  parkDate,
  pitchApprovalObstacle,
  pitchObstacle,
  pitchStateLabels,
  roadshowCalls as calls,
  toFen,
  type NewPitch,
  type Paging,
  type Pitch,
  type PitchDetail,
  type PitchFilters,
} from '@biopark/domain/internal';
import {
  newPitchSchema,
  pitchFiltersSchema,
  pitchQuerySchema,
} from '@biopark/domain/internal/schemas';
import { timelineOf } from '../../../platform/backend/auditLog.ts';
import { companyFor } from '../../../platform/backend/companyScope.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { Refusal } from '../../../platform/backend/refusal.ts';
import { stateIn, type Sorts } from '../../../platform/backend/sorting.ts';
import { newId } from '../../../platform/db/ids.ts';
import { listOf } from '../../../platform/db/queries.ts';
import { insertRow, updateRow } from '../../../platform/db/rows.ts';
import { attachFiles, storedFiles } from '../../../platform/files/attachments.ts';
import { exportColumn } from '../../../platform/imports/exportColumn.ts';
import { exportFile } from '../../../platform/imports/sheetFiles.ts';
import { followersOf } from '../../../platform/messages/followersOf.ts';
import { decide } from '../../../platform/workflow/decide.ts';
import { publishedActivity, toFacts } from '../activities/activityQueries.ts';
import {
  pitchById,
  pitchesMatching,
  pitchLink,
  reasonOf,
  roadshowsPitchedBy,
  toPitch,
} from './pitchQueries.ts';

const roadshowOf = async ({ db, now }: Context, id: string) =>
  toFacts(await publishedActivity(db, id), now);

const listPitches = (context: Context, query: PitchFilters & Paging) =>
  listOf(pitchesMatching(context, query).orderBy('p.id', 'desc'), query, toPitch);

async function detailOf(context: Context, { id }: { id: string }): Promise<PitchDetail> {
  const row = await pitchById(context, id);
  return {
    ...toPitch(row),
    roadshow: await roadshowOf(context, row.activityId),
    files: await storedFiles(context.db, JSON.parse(row.fileIds) as string[]),
    timeline: await timelineOf(context.db, 'pitch', id),
  };
}

async function apply(context: Context, { amount, fileIds, companyId, ...pitch }: NewPitch) {
  const { db, now, user } = context;
  const company = await companyFor(context, companyId);
  const roadshow = await roadshowOf(context, pitch.activityId);
  if ((await roadshowsPitchedBy(db, company.id)).has(roadshow.id))
    throw new Refusal('conflict', '该企业已申请本场路演，如需修改请先撤回');
  const obstacle = pitchObstacle(roadshow);
  if (obstacle) throw new Refusal('conflict', obstacle);

  const id = newId(now);
  // A corrected application may keep the files of the company's earlier ones.
  const earlier = await db
    .selectFrom('pitches')
    .select('id')
    .where('companyId', '=', company.id)
    .execute();
  await attachFiles(
    context,
    'pitch',
    id,
    fileIds,
    earlier.map((row) => row.id),
  );
  await insertRow(db, 'pitches', {
    ...pitch,
    id,
    companyId: company.id,
    submitterId: user.id,
    amountFen: toFen(amount, '万元'),
    fileIds: JSON.stringify([...new Set(fileIds)]),
    reviewState: 0,
    createdAt: now.toISOString(),
  });
  context.log({ subject: 'pitch', subjectId: id });
  return { id };
}

const exportColumns = {
  roadshowTitle: exportColumn('路演场次', 'text', 30),
  eventDate: exportColumn('路演日期', 'date'),
  projectName: exportColumn('项目名称', 'text', 30),
  companyName: exportColumn('企业名称', 'text', 32),
  round: exportColumn('融资轮次'),
  amount: exportColumn('拟融资金额（万元）', 'number', 20),
  speaker: exportColumn('路演人'),
  tel: exportColumn('联系电话'),
  introduction: exportColumn('项目简介', 'text', 60),
  state: exportColumn('状态'),
  createTime: exportColumn('提交时间', 'text', 18),
};

const sorts: Sorts<Pitch> = [
  'projectName',
  'roadshowTitle',
  'eventDate',
  'companyName',
  'amount',
  stateIn(pitchStateLabels),
];

export const pitchHandlers = [
  handle(calls.apply, {
    title: '申请路演',
    access: 'loans.apply',
    input: newPitchSchema,
    run: apply,
  }),

  handle(calls.own, {
    title: '本企业的路演申请',
    sorts,
    access: 'loans.apply',
    input: pitchQuerySchema,
    run: listPitches,
  }),

  handle(calls.ownDetail, {
    title: '本企业的路演申请详情',
    access: 'loans.apply',
    run: detailOf,
  }),

  handle(calls.withdraw, {
    title: '撤回路演申请',
    access: 'loans.apply',
    async run(context, { id }) {
      const pitch = toPitch(await pitchById(context, id));
      if (!canWithdrawPitch(pitch, parkDate(context.now))) {
        const why =
          pitch.state === 'approved' ? '路演已举办' : `该申请${pitchStateLabels[pitch.state]}`;
        throw new Refusal('conflict', `${why}，不能撤回`);
      }
      await updateRow(context.db, 'pitches', id, { withdrawnAt: context.now.toISOString() });
      context.log({ subject: 'pitch', subjectId: id });
    },
  }),

  handle(calls.list, {
    title: '路演申请列表',
    sorts,
    access: 'activities.review',
    input: pitchQuerySchema,
    run: listPitches,
  }),

  handle(calls.detail, {
    title: '路演申请详情',
    access: 'activities.review',
    run: detailOf,
  }),

  handle(calls.decide, {
    title: '审核路演申请',
    access: 'activities.review',
    async run(context, { id, isCheck, rejectionReasons }) {
      const { db, now } = context;
      const row = await pitchById(context, id);
      if (row.state === 'lapsed') throw new Refusal('conflict', `该申请已失效：${reasonOf(row)}`);
      if (row.withdrawnAt) throw new Refusal('conflict', '该申请已被企业撤回');
      const review = await decide(
        context,
        {
          subject: 'pitch',
          record: row,
          kind: '路演申请',
          title: `${row.projectName}，${row.roadshowTitle}（${row.eventDate}）`,
          tell: await followersOf(db, row.submitterId, row.companyId),
          link: pitchLink(id),
        },
        isCheck,
        rejectionReasons,
      );
      // After `decide`, so that a second reviewer hears who was first and not that the stage is full.
      const obstacle =
        isCheck === 1 &&
        pitchApprovalObstacle(await roadshowOf(context, row.activityId), parkDate(now));
      if (obstacle) throw new Refusal('conflict', `${obstacle}，不能通过`);
      await updateRow(db, 'pitches', id, review);
    },
  }),

  handle(calls.export, {
    title: '导出路演申请',
    sortedLike: calls.list,
    access: 'activities.review',
    input: pitchFiltersSchema,
    run: async (context, filters) =>
      exportFile(context, {
        title: '路演申请',
        columns: exportColumns,
        records: (await pitchesMatching(context, filters).orderBy('p.id', 'desc').execute()).map(
          toPitch,
        ),
        toCells: (pitch) => ({
          ...pitch,
          state: pitchStateLabels[pitch.state],
          createTime: formatInstant(pitch.createTime),
        }),
      }),
  }),
];
