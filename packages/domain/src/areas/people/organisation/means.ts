import type { CalendarDate, Instant } from '../../../core/calendar/dates.ts';
import type { StoredFile } from '../../../core/files/calls.ts';
import type { InputOf } from '../../../core/validation/inputOf.ts';
import { bareCall, listCall, stepCall, writeCall } from '../../../core/wire/call.ts';
import type { Paging } from '../../../core/wire/page.ts';
import type { CompanyRecord } from '../companies/calls.ts';
import type { CompanyDocumentKind } from './choices.ts';
import type { newCompanyDocumentSchema } from './schemas.ts';
import type { StaffMember } from './staffing.ts';

/** Whom a company turns to at the park. */
export interface ParkContact {
  /** Such as 企业服务专员. */
  duty: string;
  realname: string;
  phone: string | null;
}

/** The signed-in user, and what the park has on file for their company. */
export interface OwnProfile {
  person: StaffMember;
  company: Pick<
    CompanyRecord,
    'name' | 'creditCode' | 'legalRepresentative' | 'registerAddr' | 'rooms'
  > | null;
  parkContacts: ParkContact[];
}

/** A licence or certificate that a company keeps with the park. */
export interface CompanyDocument {
  id: string;
  companyName: string;
  kind: CompanyDocumentKind;
  title: string;
  file: StoredFile;
  expiresOn: CalendarDate | null;
  /** `expiring` in the last 30 days. */
  validity: 'valid' | 'expiring' | 'expired';
  uploaderName: string;
  createTime: Instant;
}

export interface CompanyDocumentQuery extends Partial<Paging> {
  /** These two are for staff; a company's user gets their own company's. */
  companyId?: string;
  companyName?: string;
}

export interface NewCompanyDocument extends InputOf<typeof newCompanyDocumentSchema> {}

export const meansCalls = {
  profile: bareCall<OwnProfile>('/company/means/profile'),
  documents: listCall<CompanyDocumentQuery, CompanyDocument>('/company/means/getPageList'),
  addDocument: writeCall<NewCompanyDocument, { id: string }>('/company/means/add'),
  deleteDocument: stepCall('/company/means/delete'),
};
