import {
  activityCalls,
  formatInstant,
  genderLabels,
  maskIdNumber,
  type ActivitySignUp,
  type ActivitySignUpFilters,
} from '@biopark/domain/internal';
import {
  activitySignUpFiltersSchema,
  activitySignUpQuerySchema,
} from '@biopark/domain/internal/schemas';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { contains, listOf, onParkDay } from '../../../platform/db/queries.ts';
import { exportColumn } from '../../../platform/imports/exportColumn.ts';
import { exportFile } from '../../../platform/imports/sheetFiles.ts';
import { managedActivity } from './activityQueries.ts';
import type { SignUpRow } from './tables.ts';

export const toSignUp = (row: SignUpRow): ActivitySignUp => ({
  id: row.id,
  companyName: row.companyName,
  contacts: row.contacts,
  gender: row.gender,
  idcard: row.idcard && maskIdNumber(row.idcard),
  office: row.office,
  professionalField: row.professionalField,
  email: row.email,
  tel: row.tel,
  applicantsNum: row.applicantsNum,
  remark: row.remark,
  createTime: row.createdAt,
});

/** Refuses unless the caller organises or reviews the activity. */
async function signUpsMatching(
  context: Context,
  { eventPromotionId, contacts, screenDate }: ActivitySignUpFilters,
) {
  const activity = await managedActivity(context, eventPromotionId);
  let query = context.db
    .selectFrom('signUps')
    .selectAll()
    .where('activityId', '=', activity.id)
    .orderBy('id', 'desc');
  if (contacts) query = query.where(contains('contactsKey', contacts));
  if (screenDate) query = query.where(onParkDay('createdAt', screenDate));
  return { query };
}

const columns = {
  companyName: exportColumn('单位名称', 'text', 36),
  contacts: exportColumn('联系人'),
  gender: exportColumn('性别', 'text', 6),
  idcard: exportColumn('身份证号', 'text', 22),
  office: exportColumn('职务'),
  professionalField: exportColumn('专业领域'),
  email: exportColumn('邮箱', 'text', 26),
  tel: exportColumn('联系电话'),
  createTime: exportColumn('报名时间', 'text', 18),
  applicantsNum: exportColumn('报名人数', 'number', 10),
  remark: exportColumn('备注', 'text', 30),
};

const signUpSheet = (context: Context, title: string, records: ActivitySignUp[]) =>
  exportFile(context, {
    title,
    columns,
    records,
    toCells: (signUp) => ({
      ...signUp,
      gender: genderLabels[signUp.gender],
      createTime: formatInstant(signUp.createTime),
      applicantsNum: String(signUp.applicantsNum),
    }),
  });

export const signUpRecordHandlers = [
  handle(activityCalls.signUps, {
    title: '活动报名记录',
    sorts: ['companyName', 'contacts', 'applicantsNum', 'createTime'],
    access: 'activities.publish',
    input: activitySignUpQuerySchema,
    run: async (context, input) =>
      listOf((await signUpsMatching(context, input)).query, input, toSignUp),
  }),

  handle(activityCalls.exportSignUps, {
    title: '导出活动报名记录',
    sortedLike: activityCalls.signUps,
    access: 'activities.publish',
    input: activitySignUpFiltersSchema,
    async run(context, filters) {
      const { query } = await signUpsMatching(context, filters);
      return signUpSheet(context, '活动报名记录', (await query.execute()).map(toSignUp));
    },
  }),

  handle(activityCalls.exportIdNumbers, {
    title: '导出完整身份证号',
    sortedLike: activityCalls.signUps,
    access: 'activities.idNumbers',
    input: activitySignUpFiltersSchema,
    async run(context, filters) {
      const { query } = await signUpsMatching(context, filters);
      const rows = await query.execute();
      context.log({
        subject: 'activity',
        subjectId: filters.eventPromotionId,
        note: `共${rows.length}条报名记录`,
      });
      return signUpSheet(
        context,
        '活动报名记录（含身份证号）',
        rows.map((row) => ({ ...toSignUp(row), idcard: row.idcard })),
      );
    },
  }),
];
