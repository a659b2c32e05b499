import type { CalendarDate, Instant } from '@biopark/domain/internal';
import type { ReviewColumns } from '../../../platform/workflow/decide.ts';

export interface ActivityRow extends ReviewColumns {
  id: string;
  /** The rejected version that it corrects. */
  previousId: string | null;
  /** The organiser; null for the park itself. */
  companyId: string | null;
  creatorId: string;
  title: string;
  titleKey: string;
  location: string;
  eventDate: CalendarDate;
  applyDeadline: CalendarDate;
  peopleLimit: number;
  /** Above 0 for a roadshow. */
  pitchLimit: number;
  needsIdcard: 0 | 1;
  content: string;
  summary: string;
  /** 1 where it ended without a review. It is then stored as rejected, so that it can be resubmitted. */
  lapsed?: 0 | 1;
  /** The reason. */
  calledOff?: string | null;
  createdAt: Instant;
}

export interface SignUpRow {
  id: string;
  activityId: string;
  userId: string;
  companyName: string;
  contacts: string;
  contactsKey: string;
  gender: 1 | 2;
  idcard: string | null;
  office: string | null;
  professionalField: string | null;
  email: string | null;
  tel: string;
  applicantsNum: number;
  remark: string | null;
  createdAt: Instant;
}

declare module '../../../platform/db/store.ts' {
  interface Tables {
    activities: ActivityRow;
    signUps: SignUpRow;
  }
}
