import type { CalendarDate, Instant } from '../../../core/calendar/dates.ts';
import type { InputOf } from '../../../core/validation/inputOf.ts';
import type { Paging } from '../../../core/wire/page.ts';
import type { ReviewState, TimelineEntry } from '../../../core/workflow/review.ts';
import type { outcomeAuditSchema } from './schemas.ts';

/** What settlement and provider applications share. */
export interface Audited {
  id: string;
  createTime: Instant;
  auditState: ReviewState;
  auditOpinion: string | null;
}

/** What the detail of either adds. */
export interface AuditFacts {
  /** What a reviewer should know first. Empty for the applicant. */
  warnings: string[];
  /** Starts with the earlier versions and their decisions. */
  timeline: TimelineEntry[];
  /** A corrected version has been submitted. */
  superseded: boolean;
}

/** The query of a queue with a tab for each outcome. */
export interface OutcomeQuery extends Partial<Paging> {
  auditState?: ReviewState;
  /** The day of submission. */
  date?: CalendarDate;
  /** Any part of the company's name. */
  name?: string;
}

export interface OutcomeAudit extends InputOf<typeof outcomeAuditSchema> {}
