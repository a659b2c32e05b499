import {
  formatInstant,
  type ApplicationStage,
  type Instant,
  type ReviewState,
} from '@biopark/domain';
import type { WorkContext } from '../backend/context.ts';
import { Refusal } from '../backend/refusal.ts';
import type { Subject } from '../backend/tables.ts';
import { notify } from '../messages/notify.ts';

/** Every table of reviewed records has these columns. */
export interface ReviewColumns {
  reviewState: ReviewState;
  reviewNote: string | null;
  /** The reviewer's name at the time. */
  reviewedBy: string | null;
  reviewedAt: Instant | null;
}

export interface Reviewed {
  subject: Subject;
  record: ReviewColumns & { id: string };
  /** Such as 入驻申请. */
  kind: string;
  /** Names the record in the message, such as the company's name. */
  title: string;
  /** The users who hear of the decision. */
  tell: readonly string[];
  /** The app's path at which they find the record. */
  link: string;
}

export const stageOfReview: Record<ReviewState, ApplicationStage> = {
  0: 'waiting',
  1: 'done',
  [-1]: 'refused',
};

/**
 * The step that every review shares: only a pending record is decided, a second reviewer is told
 * who was first, and the decision joins the timeline and the applicant's inbox. Gives the columns
 * to store.
 */
export async function decide(
  context: WorkContext,
  { subject, record, kind, title, tell, link }: Reviewed,
  state: 1 | -1,
  note: string | undefined,
): Promise<ReviewColumns> {
  if (record.reviewState !== 0) {
    const when = record.reviewedAt ? formatInstant(record.reviewedAt) : '';
    throw new Refusal(
      'conflict',
      `该申请已由${record.reviewedBy}于 ${when} ${record.reviewState === 1 ? '通过' : '驳回'}`,
    );
  }
  const about = { subject, subjectId: record.id };
  context.log({ ...about, action: state === 1 ? '审核通过' : '驳回申请', note });
  await notify(context, tell, {
    ...about,
    link,
    title: `${kind}${state === 1 ? '已通过' : '被驳回'}`,
    body: state === 1 ? title : `${title}。驳回原因：${note}`,
  });
  return {
    reviewState: state,
    reviewNote: note ?? null,
    reviewedBy: context.author.realname,
    reviewedAt: context.now.toISOString(),
  };
}
