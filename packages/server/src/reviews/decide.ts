import { formatInstant } from '@biopark/domain';
import type { WorkContext } from '../backend/context.ts';
import { Refusal } from '../backend/refusal.ts';
import type { Subject } from '../backend/tables.ts';
import type { ReviewColumns } from './tables.ts';

/**
 * The step that every review shares: only a pending record is decided, a second reviewer is told
 * who was first, and the decision joins the timeline. Gives the columns to store.
 */
export function decide(
  { author, now, log }: WorkContext,
  subject: Subject,
  record: ReviewColumns & { id: string },
  state: 1 | -1,
  note: string | undefined,
): ReviewColumns {
  if (record.reviewState !== 0) {
    const when = record.reviewedAt ? formatInstant(record.reviewedAt) : '';
    throw new Refusal(
      'conflict',
      `该申请已由${record.reviewedBy}于 ${when} ${record.reviewState === 1 ? '通过' : '驳回'}`,
    );
  }
  log({ subject, subjectId: record.id, action: state === 1 ? '审核通过' : '驳回申请', note });
  return {
    reviewState: state,
    reviewNote: note ?? null,
    reviewedBy: author.realname,
    reviewedAt: now.toISOString(),
  };
}
