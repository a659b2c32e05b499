import {
  namedRole,
  reviewStateLabels,
  type NamedRole,
  type Registration,
  type RoleCode,
} from '@biopark/domain/internal';
import type { Author, Context, WorkContext } from '../../../platform/backend/context.ts';
import { invalidFields } from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { insertRow, updateRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { notify } from '../../../platform/messages/notify.ts';
import {
  applicationsIn,
  eachRow,
  type ApplicationSource,
} from '../../../platform/workflow/applicationSource.ts';
import { decide, stageOfReview } from '../../../platform/workflow/decide.ts';
import { superAdminsOf } from './membership.ts';
import { OWN_ACCOUNT_PATH, roleNames } from './userChanges.ts';

const REGISTRATION_KIND = '加入企业申请';

export const storedRoles = (roleIds: string): RoleCode[] => roleIds.split(',') as RoleCode[];

export const namedRoles = (roleIds: string): NamedRole[] => storedRoles(roleIds).map(namedRole);

export const allRegistrations = (db: Db) =>
  db
    .selectFrom('registrations')
    .innerJoin('users', 'users.id', 'registrations.userId')
    .innerJoin('companies', 'companies.id', 'registrations.companyId')
    .selectAll('registrations')
    .select([
      'companies.name as companyName',
      'companies.movedOutOn',
      'users.realname',
      'users.phone',
    ])
    .orderBy('registrations.id', 'desc');

type JoinedRow = Awaited<ReturnType<ReturnType<typeof allRegistrations>['execute']>>[number];

/** Those that the caller may review, newest first. */
export const reviewableRegistrations = ({ db, onlyCompany }: Context) =>
  onlyCompany
    ? allRegistrations(db).where('registrations.companyId', '=', onlyCompany)
    : allRegistrations(db);

export const ownRegistrations = ({ db, user }: Context) =>
  allRegistrations(db).where('userId', '=', user.id);

export const toRegistration = (row: JoinedRow): Registration => ({
  id: row.id,
  companyName: row.companyName,
  roles: namedRoles(row.roleIds),
  userName: row.realname,
  phone: row.phone,
  createTime: row.createdAt,
  isCheck: row.reviewState,
  reason: row.reviewNote,
});

/** Records the decision on a request, and tells the applicant. */
export async function decideRegistration(
  context: WorkContext,
  row: JoinedRow,
  state: 1 | -1,
  reason: string | undefined,
): Promise<void> {
  const review = await decide(
    context,
    {
      subject: 'registration',
      record: row,
      kind: REGISTRATION_KIND,
      title: row.companyName,
      tell: [row.userId],
      link: OWN_ACCOUNT_PATH,
    },
    state,
    reason,
  );
  await updateRow(context.db, 'registrations', row.id, review);
}

/** Files a request to join a company, and tells its super administrator. */
export async function fileRegistration(
  context: WorkContext,
  applicant: Author & { id: string },
  companyId: string,
  roles: RoleCode[],
): Promise<void> {
  const { db, now } = context;
  const company = await db
    .selectFrom('companies')
    .select('id')
    .where('id', '=', companyId)
    .where('settled', '=', 1)
    .executeTakeFirst();
  if (!company) throw invalidFields({ company: '请选择已入驻的企业' });

  const id = newId(now);
  await insertRow(db, 'registrations', {
    id,
    userId: applicant.id,
    companyId,
    roleIds: roles.join(),
    createdAt: now.toISOString(),
    reviewState: 0,
  });
  const about = { subject: 'registration', subjectId: id } as const;
  context.log({ ...about, action: '申请加入企业', author: applicant });
  await notify(
    context,
    (await superAdminsOf(db, companyId)).map((admin) => admin.id),
    {
      ...about,
      title: '有用户申请加入本企业',
      body: `${applicant.realname}申请担任${roleNames(roles)}`,
      link: '/ManageSuperStage',
    },
  );
}

export const registrationApplications = (context: Context): ApplicationSource[] => [
  applicationsIn(ownRegistrations(context), {
    table: 'registrations',
    kind: REGISTRATION_KIND,
    state: 'registrations.reviewState',
    stages: stageOfReview,
    labels: { ...reviewStateLabels, [-1]: '未通过' },
    details: eachRow((row) => ({
      title: row.companyName,
      note: row.reviewNote,
      link: OWN_ACCOUNT_PATH,
    })),
  }),
];
