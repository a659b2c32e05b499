import type { CalendarDate, Instant } from '@biopark/domain/internal';
import type { ReviewColumns } from '../../../platform/workflow/decide.ts';

export interface AppointmentRow extends ReviewColumns {
  id: string;
  kind: 'visit' | 'lab';
  companyId: string;
  applicantId: string;

  applicantName: string;
  /** 1 where the park's staff booked for the company. */
  onBehalf: 0 | 1;
  contacts: string;
  tel: string;
  /** The day that is booked. */
  date: CalendarDate;
  /** As JSON, the fields that only this kind has. They never change, and no SQL looks inside. */
  particulars: string;
  reviewerId: string | null;
  /** Equal to `lapsesAt` once it has lapsed. */
  cancelledAt: Instant | null;
  /** When it lapses if it is still pending. */
  lapsesAt?: Instant | null;
  reportId: string | null;
  version: number;
  createdAt: Instant;
}

declare module '../../../platform/db/store.ts' {
  interface Tables {
    appointments: AppointmentRow;
  }
}
