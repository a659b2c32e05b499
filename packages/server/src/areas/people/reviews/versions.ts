import {
  matchKey,
  reviewStateLabels,
  type AuditFacts,
  type OutcomeAudit,
  type OutcomeQuery,
} from '@biopark/domain/internal';
import { sql, type Expression, type SqlBool } from 'kysely';
import { timelineOf } from '../../../platform/backend/auditLog.ts';
import type { Actor, Context } from '../../../platform/backend/context.ts';
import { found, Refusal } from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { contains, countOf, onParkDay } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { companyNamed } from '../../../platform/directory/companyNamed.ts';
import { attachFiles } from '../../../platform/files/attachments.ts';
import { followersOf } from '../../../platform/messages/followersOf.ts';
import { applicationsIn, eachRow } from '../../../platform/workflow/applicationSource.ts';
import { decide, stageOfReview } from '../../../platform/workflow/decide.ts';
import type { VersionColumns } from './tables.ts';

/** A kind of application that, once rejected, is corrected by submitting a new version. */
export interface VersionedKind {
  table: 'settlements' | 'providers';
  subject: 'settlement' | 'provider';
  label: string;
  /** The applicant's screen. */
  link: string;
}

export const settlementKind: VersionedKind = {
  table: 'settlements',
  subject: 'settlement',
  label: '入驻申请',
  link: '/settleApply',
};

export const providerKind: VersionedKind = {
  table: 'providers',
  subject: 'provider',
  label: '服务商申请',
  link: '/providerApply',
};

/** A company's application is for its administrators, and for the applicant while they belong to it. */
export function ownedBy({ id, companyId, permissions }: Actor): Expression<SqlBool> {
  const personal = sql<SqlBool>`(company_id is null and applicant_id = ${id})`;
  if (!companyId) return personal;
  const concerned = permissions.includes('members.manage') ? sql`1 = 1` : sql`applicant_id = ${id}`;
  return sql<SqlBool>`(${personal} or (company_id = ${companyId} and ${concerned}))`;
}

const versions = (db: Db, { table }: VersionedKind) =>
  db
    .selectFrom(table)
    .select(['id', 'previousId', 'name', 'createdAt', 'reviewState', 'reviewNote']);

export const isOwn = async ({ db, user }: Context, kind: VersionedKind, id: string) =>
  (await countOf(versions(db, kind).where('id', '=', id).where(ownedBy(user)))) > 0;

const isSuperseded = async (db: Db, kind: VersionedKind, id: string) =>
  (await countOf(versions(db, kind).where('previousId', '=', id))) > 0;

/** A version's id and those of the versions that it corrects, oldest first. */
async function lineOf(
  db: Db,
  kind: VersionedKind,
  id: string | null | undefined,
): Promise<string[]> {
  if (!id) return [];
  const row = await versions(db, kind).where('id', '=', id).executeTakeFirst();
  return [...(await lineOf(db, kind, row?.previousId)), id];
}

/** Gives a version, and those that it corrects, to a company. */
export async function passToCompany(db: Db, kind: VersionedKind, id: string, companyId: string) {
  const ids = await lineOf(db, kind, id);
  await db.updateTable(kind.table).set({ companyId }).where('id', 'in', ids).execute();
}

/** Who hears of an application. */
export const followersOfVersion = async (db: Db, { applicantId, companyId }: VersionColumns) =>
  companyId ? followersOf(db, applicantId, companyId) : [applicantId];

/** By the name in the application, or by any name that its company has had. */
export const appliedAs = (name: string): Expression<SqlBool> =>
  sql<SqlBool>`(${contains('nameKey', name)} or ${companyNamed('companyId', name)})`;

/** The `where` of a reviewer's queue. */
export function matchesQueue({ auditState, date, name }: OutcomeQuery): Expression<SqlBool> {
  const conditions = [
    auditState === undefined ? sql`1 = 1` : sql`review_state = ${auditState}`,
    ...(date ? [onParkDay('createdAt', date)] : []),
    ...(name ? [appliedAs(name)] : []),
  ];
  return sql<SqlBool>`${sql.join(conditions, sql` and `)}`;
}

/**
 * Checks that the caller may submit now, takes the files, and starts the timeline. Gives the
 * columns that every version has.
 */
export async function startVersion(
  context: Context,
  kind: VersionedKind,
  { name, previousId, fileIds }: { name: string; previousId?: string; fileIds: string[] },
) {
  const { db, user, now, log } = context;
  const own = await versions(db, kind).where(ownedBy(user)).execute();
  if (own.some(({ reviewState }) => reviewState === 0))
    throw new Refusal('conflict', `您已有一份${kind.label}正在审核，请等待结果`);
  const { companyId } = user;
  const pending = versions(db, kind).where('reviewState', '=', 0);
  if (companyId && (await countOf(pending.where('companyId', '=', companyId))))
    throw new Refusal('conflict', `贵企业已有一份${kind.label}正在审核，请等待结果`);
  if (previousId) {
    const previous = own.find(({ id }) => id === previousId);
    if (found(previous, kind.label).reviewState !== -1)
      throw new Refusal('conflict', '只有被驳回的申请可以重新提交');
    if (await isSuperseded(db, kind, previousId))
      throw new Refusal('conflict', '该申请已经重新提交过，请在最新的一份上修改');
    if (companyId) await passToCompany(db, kind, previousId, companyId);
  }

  const id = newId(now);
  const earlier = own.map((version) => version.id);
  await attachFiles(context, kind.subject, id, fileIds, earlier);
  log({ subject: kind.subject, subjectId: id, action: previousId ? '重新提交' : '提交申请' });
  return {
    id,
    previousId,
    name,
    nameKey: matchKey(name),
    applicantId: user.id,
    companyId,
    createdAt: now.toISOString(),
    reviewState: 0 as const,
  };
}

/** `remark` is what the message should say beside the decision. */
export const decideVersion = async (
  context: Context,
  { subject, label, link }: VersionedKind,
  record: VersionColumns,
  { auditState, auditOpinion }: Omit<OutcomeAudit, 'id'>,
  remark?: string,
) =>
  decide(
    context,
    {
      subject,
      record,
      kind: label,
      title: remark ? `${record.name}。${remark}` : record.name,
      tell: await followersOfVersion(context.db, record),
      link,
    },
    auditState,
    auditOpinion,
  );

/** What led up to a version, and whether another has followed it. */
export async function historyOf(
  db: Db,
  kind: VersionedKind,
  row: VersionColumns,
): Promise<Omit<AuditFacts, 'warnings'>> {
  const timeline = [];
  for (const id of await lineOf(db, kind, row.id))
    timeline.push(...(await timelineOf(db, kind.subject, id)));
  return { timeline, superseded: await isSuperseded(db, kind, row.id) };
}

export const applicationsOf = ({ db, user }: Context, kind: VersionedKind) =>
  applicationsIn(versions(db, kind).where('applicantId', '=', user.id).where(ownedBy(user)), {
    table: kind.table,
    kind: kind.label,
    state: sql`case
      when exists (select 1 from ${sql.table(kind.table)} as later where later.previous_id = ${sql.ref(`${kind.table}.id`)})
      then 'superseded' else cast(review_state as text)
    end`,
    stages: { ...stageOfReview, superseded: 'closed' },
    labels: { ...reviewStateLabels, superseded: '已重新提交' },
    details: eachRow(({ name, reviewNote }) => ({
      title: name,
      note: reviewNote,
      link: kind.link,
    })),
  });
