import type { CalendarDate, Instant } from '../../../core/calendar/dates.ts';
import type { StoredFile } from '../../../core/files/calls.ts';
import type { InputOf } from '../../../core/validation/inputOf.ts';
import {
  checkCall,
  detailCall,
  downloadCall,
  listCall,
  readCall,
  stepCall,
  writeCall,
} from '../../../core/wire/call.ts';
import type { Paging } from '../../../core/wire/page.ts';
import type { ReviewState, TimelineEntry } from '../../../core/workflow/review.ts';
import type { LabFlags, LabType } from './labChecklist.ts';
import type { appointmentFiltersSchema, labReportSchema } from './schemas.ts';
import type { VisitPlace } from './visitPlaces.ts';

/** What a visit and a laboratory booking have in common. */
export interface Appointment {
  id: string;
  companyId: string;
  companyName: string;
  contacts: string;
  tel: string;
  /** The submitter's name. */
  username: string;
  createTime: Instant;
  isCheck: ReviewState;
  checkTime: Instant | null;
  rejectionReasons: string | null;
  /** A cancelled appointment keeps the `isCheck` that it had. */
  cancelTime: Instant | null;
  /** Its time passed while it was pending. `cancelTime` is then that time. */
  lapsed?: boolean;
  /** Whether the caller may cancel it now. */
  cancellable: boolean;
}

/** What a detail adds to its row. */
export interface AppointmentHistory {
  /** Clashes with other appointments. */
  warnings: string[];
  timeline: TimelineEntry[];
}

export interface AppointmentFilters extends InputOf<typeof appointmentFiltersSchema> {}

export type AppointmentQuery = AppointmentFilters & Partial<Paging>;

/** Staff name the company by id or by its full name. A company's user always books for their own. */
export interface AppointmentContact {
  contacts: string;
  tel: string;
  companyId?: string;
  companyName?: string;
}

export interface VisitFacts {
  intentionVisit: VisitPlace[];
  whetherOutsideCity: boolean;
  visitorsNum: number;
  visitDate: CalendarDate;
  visitPurpose: string;
}

export interface WireVisitFacts extends Omit<VisitFacts, 'intentionVisit' | 'whetherOutsideCity'> {
  /** Codes joined by commas. */
  intentionVisit: string;
  whetherOutsideCity: 0 | 1;
}

export type Visit = Appointment & VisitFacts;
export type NewVisit = AppointmentContact & VisitFacts;

/** One laboratory for part of one day. */
export interface LabSlot {
  appointmentType: LabType;
  /** `YYYY-MM-DD HH:mm:ss` on the park's clock. */
  startTime: string;
  endTime: string;
}

/** Only the checklist of the booked laboratory is set. */
export interface LabChecklists<Flags> {
  /** Of any laboratory. The two fields below are the specs' names for those of laboratories 1 and 2. */
  checklist?: Flags | null;
  parallelLaboratory?: Flags | null;
  innovationLaboratory?: Flags | null;
}

export type WireLabFlags = Record<string, 'true' | 'false'>;

export interface LabFacts<Flags> extends LabSlot, LabChecklists<Flags> {
  /** The two times as people read them. */
  usagePeriod: string;
  report: StoredFile | null;
  /** Goes up with each change of the report. */
  version: number;
}

export type WireLabFacts = LabFacts<WireLabFlags>;
export type LabBooking = Appointment & LabFacts<LabFlags>;
export type NewLabBooking = AppointmentContact & LabSlot & LabChecklists<LabFlags>;

export interface LabReportChange extends InputOf<typeof labReportSchema> {}

const callsAt = <Facts, Draft>(base: string) => ({
  list: listCall<AppointmentQuery, Appointment & Facts>(`${base}/getPageList`),
  detail: detailCall<Appointment & Facts & AppointmentHistory>(`${base}/getById`),
  add: writeCall<Draft, { id: string }>(`${base}/add`),
  decide: checkCall(`${base}/audit`),
  cancel: stepCall(`${base}/cancel`),
  export: downloadCall<AppointmentFilters>(`${base}/export`),
});

export type AppointmentCalls<Facts, Draft> = ReturnType<typeof callsAt<Facts, Draft>>;

export const visitCalls = callsAt<WireVisitFacts, AppointmentContact & WireVisitFacts>(
  '/visit/appointment',
);

export const labCalls = {
  ...callsAt<WireLabFacts, NewLabBooking>('/laboratory/appointment'),
  /** A warning for each booking that overlaps the slot. */
  clashes: readCall<LabSlot, string[]>('/laboratory/appointment/clashes'),
  setReport: writeCall<LabReportChange>('/laboratory/appointment/setReport'),
};
