import type { Instant } from '../../../core/calendar/dates.ts';
import type { StoredFile } from '../../../core/files/calls.ts';
import type { InputOf } from '../../../core/validation/inputOf.ts';
import {
  bareCall,
  checkCall,
  detailCall,
  downloadCall,
  listCall,
  stepCall,
  writeCall,
} from '../../../core/wire/call.ts';
import type { Option, Paging } from '../../../core/wire/page.ts';
import type { ReviewState, TimelineEntry } from '../../../core/workflow/review.ts';
import type { DemandKind } from './kinds.ts';
import type { DemandParticulars } from './particulars.ts';
import type { demandAssignmentSchema, demandFiltersSchema, newDemandSchema } from './schemas.ts';
import type { ServiceStep } from './serviceSteps.ts';

export type DemandState = 'waiting' | 'working' | 'done' | 'rejected' | 'withdrawn';

/** Where a kind is subdivided, one of these holds the code. */
export interface DemandTypeFields {
  /** Of a supply-chain demand. */
  type?: number;
  /** Of a property demand. */
  propertyType?: number;
}

/** A service that a company asks of the park. */
export interface Demand extends DemandTypeFields, DemandParticulars {
  id: string;
  kind: DemandKind;
  companyId: string;
  companyName: string;
  contacts: string;
  tel: string;
  serviceDemand: string;
  createTime: Instant;
  state: DemandState;
  /** Null where there is no review: in other kinds, and after a withdrawal. */
  isCheck: ReviewState | null;
  /** What was said with the last step, such as the reason for a rejection. */
  note: string | null;
  assignee: { id: string; name: string } | null;
  /** Empty until it is accepted, and in a kind without steps. */
  steps: ServiceStep[];
  /** Rises with each assignment. */
  version: number;
}

export interface DemandDetail extends Demand {
  files: StoredFile[];
  timeline: TimelineEntry[];
}

export interface DemandFilters extends InputOf<typeof demandFiltersSchema> {}

export type DemandQuery = DemandFilters & Partial<Paging>;

export type NewDemand = InputOf<ReturnType<typeof newDemandSchema>>;

export interface DemandAssignment extends InputOf<typeof demandAssignmentSchema> {}

/** Kinds without an open demand are left out. */
export type OpenDemandCounts = Partial<Record<DemandKind, number>>;

export interface DemandNote {
  id: string;
  note?: string;
}

const listCalls = (prefix: string) => ({
  list: listCall<DemandQuery, Demand, { pages: number }>(`/${prefix}/getPageList`),
  export: downloadCall<DemandFilters>(`/${prefix}/export`),
});

export const demandKindCalls = (kind: DemandKind) => ({
  ...listCalls(kind),
  add: writeCall<NewDemand, { id: string }>(`/${kind}/add`),
  decide: checkCall(`/${kind}/audit`),
});

/** Every kind together, as far as the caller may see: for a tenant, its own company's. */
export const companyServiceCalls = {
  ...listCalls('company/service'),
  openCounts: bareCall<OpenDemandCounts>('/company/service/openCounts'),
};

/** The calls that serve every kind. */
export const demandCalls = {
  ...listCalls('serviceDemand'),
  detail: detailCall<DemandDetail>('/serviceDemand/getById'),
  decide: checkCall('/serviceDemand/audit'),
  accept: writeCall<DemandNote>('/serviceDemand/accept'),
  handlers: bareCall<Option[]>('/serviceDemand/getHandlers'),
  assign: writeCall<DemandAssignment>('/serviceDemand/assign'),
  complete: writeCall<DemandNote>('/serviceDemand/complete'),
  withdraw: stepCall('/serviceDemand/withdraw'),
};
