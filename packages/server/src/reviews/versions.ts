import {
  matchKey,
  reviewStateLabels,
  type Application,
  type AuditFacts,
  type OutcomeAudit,
  type OutcomeQuery,
} from '@biopark/domain';
import { sql, type Expression, type SqlBool } from 'kysely';
import { timelineOf } from '../backend/auditLog.ts';
import type { Context } from '../backend/context.ts';
import { found, Refusal } from '../backend/refusal.ts';
import { newId } from '../db/ids.ts';
import { contains, countOf, onParkDay } from '../db/queries.ts';
import type { Db } from '../db/store.ts';
import { attachFiles } from '../files/attachments.ts';
import { decide, stageOfReview } from './decide.ts';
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

const versionsBy = (db: Db, { table }: VersionedKind, applicantId: string) =>
  db
    .selectFrom(table)
    .select(['id', 'previousId', 'name', 'createdAt', 'reviewState', 'reviewNote'])
    .where('applicantId', '=', applicantId)
    .execute();

export const pendingCount = (db: Db, { table }: VersionedKind): Promise<number> =>
  countOf(db.selectFrom(table).where('reviewState', '=', 0));

/** The `where` of a reviewer's queue. */
export function matchesQueue({ auditState, date, name }: OutcomeQuery): Expression<SqlBool> {
  const conditions = [
    auditState === undefined ? sql`1 = 1` : sql`review_state = ${auditState}`,
    ...(date ? [onParkDay('createdAt', date)] : []),
    ...(name ? [contains('nameKey', name)] : []),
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
  const own = await versionsBy(db, kind, user.id);
  if (own.some(({ reviewState }) => reviewState === 0))
    throw new Refusal('conflict', `您已有一份${kind.label}正在审核，请等待结果`);
  if (previousId) {
    const previous = own.find(({ id }) => id === previousId);
    if (found(previous, kind.label).reviewState !== -1)
      throw new Refusal('conflict', '只有被驳回的申请可以重新提交');
    if (own.some((version) => version.previousId === previousId))
      throw new Refusal('conflict', '该申请已经重新提交过，请在最新的一份上修改');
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
    createdAt: now.toISOString(),
    reviewState: 0 as const,
  };
}

export const decideVersion = (
  context: Context,
  { subject, label, link }: VersionedKind,
  record: VersionColumns,
  { auditState, auditOpinion }: OutcomeAudit,
) =>
  decide(
    context,
    { subject, record, kind: label, title: record.name, tell: [record.applicantId], link },
    auditState,
    auditOpinion,
  );

/** What led up to a version, and whether another has followed it. */
export async function historyOf(
  db: Db,
  kind: VersionedKind,
  row: VersionColumns,
): Promise<Omit<AuditFacts, 'warnings'>> {
  const versions = await versionsBy(db, kind, row.applicantId);
  const previousOf = new Map(versions.map(({ id, previousId }) => [id, previousId]));
  const timeline = [];
  for (let id: string | null | undefined = row.id; id; id = previousOf.get(id))
    timeline.unshift(...(await timelineOf(db, kind.subject, id)));
  return { timeline, superseded: versions.some(({ previousId }) => previousId === row.id) };
}

export async function applicationsOf(
  { db, user }: Context,
  kind: VersionedKind,
): Promise<Application[]> {
  const versions = await versionsBy(db, kind, user.id);
  return versions.map(({ id, name, createdAt, reviewState, reviewNote }) => ({
    id,
    kind: kind.label,
    title: name,
    submittedAt: createdAt,
    note: reviewNote,
    link: kind.link,
    ...(versions.some(({ previousId }) => previousId === id)
      ? { stage: 'closed', stateLabel: '已重新提交' }
      : { stage: stageOfReview[reviewState], stateLabel: reviewStateLabels[reviewState] }),
  }));
}
