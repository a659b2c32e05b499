import type { Instant } from '../calendar/dates.ts';
import type { TimelineEntry } from '../workflow/review.ts';

/** Pending, accepted, rejected, cancelled, ended (a meeting), or lapsed while it was pending. */
export type BookingStatus = 0 | 1 | 2 | 3 | 4 | 5;

/** What an order and a meeting room's reservation have in common. */
export interface Booking {
  id: string;
  /** The name that the booked thing had then. */
  title: string;
  status: BookingStatus;
  applicantCompany: string;
  contactName: string;
  contactNum: string;
  /** The applicant's remarks. */
  backup: string | null;
  /** Null for a service, which takes no slot. */
  startTime: string | null;
  endTime: string | null;
  /** Why it was rejected, lapsed, or was cancelled by a move-out. */
  reason: string | null;
  createTime: Instant;
  /** What the caller may do with it now. */
  canDecide: boolean;
  canCancel: boolean;
}

export interface BookingHistory {
  timeline: TimelineEntry[];
  /** What whoever decides it should know, such as a rival request for the same time. */
  warnings: string[];
}

export interface BookingContact {
  /** The applicant company. Only staff choose it. */
  companyId?: string;
  contactName: string;
  contactNum: string;
  backup?: string;
}

export interface BookingAudit {
  id: string;
  status: 1 | 2;
  reason?: string;
}

/** The words in which one kind of booking is decided and shown. */
export interface BookingWords {
  accept: string;
  reject: string;
  statuses: Record<BookingStatus, string>;
}
