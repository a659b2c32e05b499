import type { CalendarDate } from '../../../core/calendar/dates.ts';
import type { InputOf } from '../../../core/validation/inputOf.ts';
import { bareCall, detailCall, listCall, stepCall, writeCall } from '../../../core/wire/call.ts';
import type { Application, ApplicationStage } from '../../../core/workflow/application.ts';
import type { TimelineEntry } from '../../../core/workflow/review.ts';
import type { VisitMethod } from './choices.ts';
import type {
  companyRequestQuerySchema,
  visitFollowUpSchema,
  visitNoteQuerySchema,
} from './schemas.ts';

/** How a company came to the park, such as a trade fair. */
export interface CompanySource {
  id: string;
  name: string;
  /** Its companies that have not come in. */
  outside: number;
  /** Its companies that have, those that left again included. */
  settled: number;
  version: number;
}

export type CompanySourceEdit = Pick<CompanySource, 'id' | 'name' | 'version'>;

/** A follow-up is `due` from its date on; a note that asks for none has no state. */
export type FollowUpState = 'due' | 'planned' | 'done';

/** What staff learnt on a visit to a company. The company never sees it. */
export interface VisitNote {
  id: string;
  companyId: string;
  companyName: string;
  visitDate: CalendarDate;
  method: VisitMethod;
  interviewee: string | null;
  content: string;
  followUpOn: CalendarDate | null;
  followUp: FollowUpState | null;
  authorName: string;
  /** Whether the caller may edit and delete it: its author, or whoever manages the staff. */
  editable: boolean;
  version: number;
}

export type VisitNoteDetail = VisitNote & { timeline: TimelineEntry[] };

export interface VisitNoteQuery extends InputOf<typeof visitNoteQuerySchema> {}

export interface VisitNoteEntry {
  visitDate: CalendarDate;
  method: VisitMethod;
  interviewee?: string;
  content: string;
  followUpOn?: CalendarDate;
}

export type NewVisitNote = VisitNoteEntry & { companyId: string };

export type VisitNoteEdit = VisitNoteEntry & { id: string; version: number };

export interface VisitFollowUp extends InputOf<typeof visitFollowUpSchema> {}

export interface CompanyRequest extends Application {
  submitter: string;
}

export interface CompanyRequestQuery extends InputOf<typeof companyRequestQuerySchema> {}

/** Of all the company's requests, whatever the filters. */
export interface CompanyRequestTotals {
  companyName: string | null;
  stages: Record<ApplicationStage, number>;
}

export const companySourceCalls = {
  list: bareCall<CompanySource[]>('/company/source/list'),
  add: writeCall<{ name: string }, { id: string }>('/company/source/add'),
  edit: writeCall<CompanySourceEdit>('/company/source/edit'),
  delete: stepCall('/company/source/delete'),
};

export const visitNoteCalls = {
  list: listCall<VisitNoteQuery, VisitNote>('/company/visitRecord/getPageList'),
  detail: detailCall<VisitNoteDetail>('/company/visitRecord/getById'),
  add: writeCall<NewVisitNote, { id: string }>('/company/visitRecord/add'),
  edit: writeCall<VisitNoteEdit>('/company/visitRecord/edit'),
  followUp: writeCall<VisitFollowUp>('/company/visitRecord/followUp'),
  delete: stepCall('/company/visitRecord/delete'),
};

export const companyRequestsCall = listCall<
  CompanyRequestQuery,
  CompanyRequest,
  CompanyRequestTotals
>('/company/summary/getPageList');
