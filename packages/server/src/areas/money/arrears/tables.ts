import type { Instant } from '@biopark/domain/internal';

/** What the clerks have done about one company's arrears. */
export interface FollowUpRow {
  companyId: string;
  note: string | null;
  noteVersion: number;
  remindedAt: Instant | null;
  reminders: number;
}

declare module '../../../platform/db/store.ts' {
  interface Tables {
    arrearsFollowUps: FollowUpRow;
  }
}
