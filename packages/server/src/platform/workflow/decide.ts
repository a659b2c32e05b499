import {
  reviewFlow,
  type ApplicationStage,
  type Instant,
  type ReviewState,
} from '@biopark/domain/internal';
import type { WorkContext } from '../backend/context.ts';
import type { Subject } from '../backend/tables.ts';
import { takeStep } from './takeStep.ts';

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

/** The step that every review shares. Gives the columns to store. */
export async function decide(
  context: WorkContext,
  { subject, record, kind, title, tell, link }: Reviewed,
  state: 1 | -1,
  note: string | undefined,
): Promise<ReviewColumns> {
  const standing = { flow: reviewFlow, subject, id: record.id, state: record.reviewState };
  await takeStep(context, standing, state === 1 ? 'pass' : 'reject', {
    note,
    message: {
      to: tell,
      link,
      title: `${kind}${state === 1 ? '已通过' : '被驳回'}`,
      body: state === 1 ? title : `${title}。驳回原因：${note}`,
    },
  });
  return {
    reviewState: state,
    reviewNote: note ?? null,
    reviewedBy: context.author.realname,
    reviewedAt: context.now.toISOString(),
  };
}
