import type { CalendarDate, Instant } from '../../../core/calendar/dates.ts';
import type { Money } from '../../../core/money/money.ts';
import type { InputOf } from '../../../core/validation/inputOf.ts';
import {
  detailCall,
  downloadCall,
  listCall,
  readCall,
  stepCall,
  writeCall,
} from '../../../core/wire/call.ts';
import type { Consequence } from '../../../core/wire/consequence.ts';
import type { Paging } from '../../../core/wire/page.ts';
import type { TimelineEntry } from '../../../core/workflow/review.ts';
import type {
  companyMoveOutSchema,
  companyQuerySchema,
  companyRegisterFiltersSchema,
} from './schemas.ts';

export interface Company {
  id: string;
  name: string;
}

/** A company as a picker finds it. */
export interface CompanyChoice extends Company {
  /** Given only for a company that has left the park. */
  movedOutOn?: CalendarDate;
}

export interface CompanyQuery extends InputOf<typeof companyQuerySchema> {}

/** A company as the register holds it. */
export interface CompanyRecord extends Company {
  version: number;
  creditCode: string | null;
  legalRepresentative: string | null;
  registerAddr: string | null;
  contactName: string | null;
  contactTel: string | null;
  serviceOfficer: string | null;
  /** The officer's account is disabled, or may not manage companies. */
  officerLeft?: boolean;
  source: { id: string; name: string } | null;
  /** It has never been in the park. */
  outside: boolean;
  /** Those that it holds today, by lease or by allocation. */
  rooms: {
    id: string;
    number: string;
    /** The number with its building, given where another building has that number too. */
    fullName?: string;
    /** Given where a lease holds it, so that an edit cannot take it back. */
    leased?: boolean;
  }[];
  createTime: Instant;
  /** Null unless the company has left the park. */
  movedOutOn: CalendarDate | null;
}

export interface CompanyProfile extends CompanyRecord {
  formerNames: string[];
  superAdmins: string[];
  /** The staff who answer for the regions of its rooms. */
  stewards: string[];
  /** Its unpaid bills that are past their due date. Null for a viewer who handles neither bills nor companies. */
  debt: { bills: number; amount: Money } | null;
  /** Its other unpaid bills that it can see. Null where `debt` is. */
  notDue?: { bills: number; amount: Money } | null;
  /** What the park holds of its money. Absent where `debt` is null. */
  held?: { credit: Money; deposit: Money; surplus: Money };
  timeline: TimelineEntry[];
}

export interface CompanyRegisterFilters extends InputOf<typeof companyRegisterFiltersSchema> {}

export type CompanyRegisterQuery = CompanyRegisterFilters & Partial<Paging>;

export interface CompanyEntry {
  name: string;
  creditCode?: string;
  legalRepresentative?: string;
  registerAddr?: string;
  contactName: string;
  contactTel: string;
  /** A name. Where exactly one officer has it, the company is theirs. */
  serviceOfficer?: string;
  sourceId?: string;
  /** Adds it as a company outside the park, without rooms. An edit ignores it. @default false */
  outside?: boolean;
  /** All the rooms that it is to have. */
  roomIds: string[];
}

export type CompanyEdit = CompanyEntry & { id: string; version: number };

export interface CompanyMoveOut extends InputOf<typeof companyMoveOutSchema> {}

export const companyCalls = {
  list: listCall<CompanyQuery, CompanyChoice>('/company/getPageList'),
  register: listCall<CompanyRegisterQuery, CompanyRecord>('/company/manage/getPageList'),
  profile: detailCall<CompanyProfile>('/company/manage/getById'),
  export: downloadCall<CompanyRegisterFilters>('/company/manage/export'),
  add: writeCall<CompanyEntry, { id: string }>('/company/manage/add'),
  edit: writeCall<CompanyEdit>('/company/manage/edit'),
  /** What a move-out on that day would do to the company's records. */
  previewMoveOut: readCall<Omit<CompanyMoveOut, 'note'>, Consequence[]>(
    '/company/manage/previewMoveOut',
  ),
  /** What moving back would restore, and what it would not. */
  previewMoveBack: detailCall<Consequence[]>('/company/manage/previewMoveBack'),
  moveOut: writeCall<CompanyMoveOut>('/company/manage/moveOut'),
  /** Brings in a company that has moved out, or an outside one. */
  moveBack: stepCall('/company/manage/moveBack'),
};
