import type { ReviewState } from '@biopark/domain/internal';
import { createUser } from '../../areas/people/accounts/users.ts';
import type { VersionedKind } from '../../areas/people/reviews/versions.ts';
import { writeLog } from '../../platform/backend/auditLog.ts';
import type { Author } from '../../platform/backend/context.ts';
import type { ReviewColumns } from '../../platform/workflow/decide.ts';
import type { DemoPark } from '../demoPark.ts';

export const HOUR_MS = 3_600_000;

/** A user without a company, who signs in with the phone number. */
export async function newApplicant(
  { db, names, passwordHash }: DemoPark,
  at: Date,
  login?: string,
) {
  const [realname, phone] = [names.person(), login ?? names.mobile()];
  const user = { username: phone, realname, phone, passwordHash };
  return { id: await createUser(db, at, { ...user, roles: ['unattached'] }), realname, phone };
}

interface History {
  id: string;
  applicant: Author;
  at: Date;
  state: ReviewState;
  reason?: string;
}

/** Writes a demo application's timeline, and gives the review columns that agree with it. */
export async function seedHistory(
  { db, users, random }: DemoPark,
  { subject }: VersionedKind,
  { id, applicant, at, state, reason }: History,
): Promise<Pick<ReviewColumns, 'reviewState'> & Partial<ReviewColumns>> {
  const about = { subject, subjectId: id };
  await writeLog(db, { path: 'seed', title: '提交申请', author: applicant, now: at }, [about]);
  if (state === 0) return { reviewState: state };

  const author = users.get('service') ?? { id: null, realname: '' };
  const now = new Date(at.getTime() + random.between(3, 30) * HOUR_MS);
  const title = state === 1 ? '审核通过' : '驳回申请';
  await writeLog(db, { path: 'seed', title, author, now }, [{ ...about, note: reason }]);
  return {
    reviewState: state,
    reviewNote: reason,
    reviewedBy: author.realname,
    reviewedAt: now.toISOString(),
  };
}
