import type { ReviewState } from '@biopark/domain';
import { writeLog } from '../backend/auditLog.ts';
import type { Author } from '../backend/context.ts';
import type { DemoPark } from '../demo/demoPark.ts';
import type { ReviewColumns } from './tables.ts';
import type { VersionedKind } from './versions.ts';

export const HOUR_MS = 3_600_000;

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
