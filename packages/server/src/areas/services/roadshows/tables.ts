import type { Instant, PitchRound } from '@biopark/domain/internal';
import type { ReviewColumns } from '../../../platform/workflow/decide.ts';

export interface PitchRow extends ReviewColumns {
  id: string;
  activityId: string;
  companyId: string;
  submitterId: string;
  projectName: string;
  round: PitchRound;
  amountFen: number;
  introduction: string;
  speaker: string;
  tel: string;
  /** A JSON array. */
  fileIds: string;
  /** Once set, the review's state no longer counts. */
  withdrawnAt: Instant | null;
  /** Why it ended without the company withdrawing it. `withdrawnAt` is then when. */
  lapse?: string | null;
  createdAt: Instant;
}

declare module '../../../platform/db/store.ts' {
  interface Tables {
    pitches: PitchRow;
  }
}
