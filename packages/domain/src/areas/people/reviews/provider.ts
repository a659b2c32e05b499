import type { Instant } from '../../../core/calendar/dates.ts';
import type { StoredFile } from '../../../core/files/calls.ts';
import type { InputOf } from '../../../core/validation/inputOf.ts';
import { bareCall, detailCall, listCall, stepCall, writeCall } from '../../../core/wire/call.ts';
import type { ReviewState } from '../../../core/workflow/review.ts';
import type { Audited, AuditFacts, OutcomeAudit, OutcomeQuery } from './outcome.ts';
import type { providerDirectoryQuerySchema } from './schemas.ts';

export interface ProviderTypeGroup {
  id: string;
  name: string;
  children: { id: string; name: string }[];
}

/** Application form, business licence, proof of qualification, credit screenshot, and the rest. */
export type ProviderSlot = 'form' | 'licence' | 'honour' | 'honest' | 'other';

interface ProviderOffer {
  id: string;
  companyName: string;
  businessContactTel: string;
  /** Only the groups and children that the provider offers. */
  types: ProviderTypeGroup[];
  industry: string;
}

/** A company's application to offer its services in the park. */
export interface ProviderApplication extends ProviderOffer, Audited {
  /** Cleaned HTML. */
  detail: string;
}

export interface ProviderFacts extends AuditFacts {
  files: Record<ProviderSlot, StoredFile[]>;
}

export type ProviderDetail = ProviderApplication & ProviderFacts;

/** Each `_url` holds stored files' ids, joined by commas. */
export interface WireProvider extends Record<`${ProviderSlot}_url`, string> {
  id: string;
  company_name: string;
  business_contact_tel: string;
  types: ProviderTypeGroup[];
  industry: string;
  detail: string;
  create_time: Instant;
  audit_state: ReviewState;
  audit_opinion: string | null;
}

export interface ProviderSubmission {
  /** The rejected application that this one corrects. */
  previousId?: string;
  companyName: string;
  businessContactTel: string;
  /** Ids of children in the type groups. */
  typeIds: string[];
  industry: string;
  detail: string;
  /** Stored files' ids. */
  files: Record<ProviderSlot, string[]>;
}

/** An approved provider, as the directory shows it. */
export interface ListedProvider extends ProviderOffer {
  listedAt: Instant;
  /** Why it is suspended; null while it is listed. */
  suspension: string | null;
  /** For an edit. */
  version?: number;
  /** Whether the caller may correct it. */
  editable?: boolean;
}

/** A correction of a listing. Only a reviewer may change the name. */
export type ProviderListingEdit = Omit<ProviderSubmission, 'previousId' | 'files'> & {
  id: string;
  version: number;
};

export type ListedProviderDetail = ListedProvider & { detail: string };

export interface ProviderDirectoryQuery extends InputOf<typeof providerDirectoryQuerySchema> {}

export const providerCalls = {
  list: listCall<OutcomeQuery, WireProvider>('/company/provider/getPageList'),
  detail: detailCall<WireProvider & ProviderFacts>('/company/provider/getById'),
  audit: writeCall<OutcomeAudit>('/company/provider/audit'),
  apply: writeCall<ProviderSubmission, { id: string }>('/company/provider/apply'),
  mine: bareCall<(WireProvider & ProviderFacts)[]>('/company/provider/mine'),
  directory: listCall<ProviderDirectoryQuery, ListedProvider>('/supplier/getPageList'),
  listing: detailCall<ListedProviderDetail>('/supplier/getById'),
  edit: writeCall<ProviderListingEdit>('/supplier/edit'),
  suspend: writeCall<{ id: string; reason: string }>('/supplier/suspend'),
  restore: stepCall('/supplier/restore'),
};
