import type { CalendarDate, Instant } from '../../../core/calendar/dates.ts';
import type { StoredFile } from '../../../core/files/calls.ts';
import type { InputOf } from '../../../core/validation/inputOf.ts';
import { detailCall, listCall, writeCall } from '../../../core/wire/call.ts';
import type { TimelineEntry } from '../../../core/workflow/review.ts';
import type { SeenContent } from './articles.ts';
import type {
  companyPostAuditSchema,
  companyPostQuerySchema,
  companyPostTakeDownSchema,
} from './schemas.ts';

export const COMPANY_POST_KINDS = ['job', 'profile'] as const;

/** What a company puts on the park's site: a vacancy, or its own introduction. */
export type CompanyPostKind = (typeof COMPANY_POST_KINDS)[number];

export const companyPostKindLabels: Record<CompanyPostKind, string> = {
  job: '招聘信息',
  profile: '企业介绍',
};

export const COMPANY_POST_STATES = [
  'pending',
  'published',
  'rejected',
  'withdrawn',
  'expired',
] as const;
export type CompanyPostState = (typeof COMPANY_POST_STATES)[number];

export const companyPostStateLabels: Record<CompanyPostState, string> = {
  pending: '审核中',
  published: '展示中',
  rejected: '已驳回',
  withdrawn: '已撤回',
  expired: '已截止',
};

export const JOB_EDUCATIONS = ['学历不限', '大专', '本科', '硕士', '博士'] as const;

export interface JobTerms {
  headcount: number;
  education: string;
  /** In the company's own words; without it, 面议. */
  salary?: string;
  /** How to apply. Visitors see it. */
  contact: string;
  /** The last day on which the site shows it. */
  deadline: CalendarDate;
}

export interface PublishedCompanyPost {
  id: string;
  kind: CompanyPostKind;
  companyName: string;
  /** The position, or what the company does in one line. */
  title: string;
  /** HTML. */
  content: string;
  /** The start of the content, as plain text. */
  summary: string;
  /** Only a job post has them. */
  job: JobTerms | null;
  logoId: string | null;
}

export interface CompanyPost extends Omit<PublishedCompanyPost, 'content'> {
  state: CompanyPostState;
  /** Why it was rejected or taken down. */
  reason: string | null;
  submittedAt: Instant;
  version: number;
}

export interface CompanyPostDetail extends CompanyPost {
  content: string;
  logo: StoredFile | null;
  timeline: TimelineEntry[];
}

export interface CompanyPostQuery extends InputOf<typeof companyPostQuerySchema> {}

export interface CompanyPostDraft {
  kind: CompanyPostKind;
  title: string;
  content: string;
  /** Required for a job post. */
  job?: JobTerms;
  logoId?: string;
}

export interface CompanyPostAudit extends InputOf<typeof companyPostAuditSchema> {}

export interface CompanyPostTakeDown extends InputOf<typeof companyPostTakeDownSchema> {}

export const companyPostCalls = {
  own: listCall<CompanyPostQuery, CompanyPost>('/recruit/getOwnPageList'),
  ownDetail: detailCall<CompanyPostDetail>('/recruit/getOwnById'),
  add: writeCall<CompanyPostDraft, { id: string }>('/recruit/add'),
  edit: writeCall<CompanyPostDraft & SeenContent>('/recruit/edit'),
  withdraw: writeCall<SeenContent>('/recruit/withdraw'),
  list: listCall<CompanyPostQuery, CompanyPost>('/recruit/getPageList'),
  detail: detailCall<CompanyPostDetail>('/recruit/getById'),
  audit: writeCall<CompanyPostAudit>('/recruit/audit'),
  takeDown: writeCall<CompanyPostTakeDown>('/recruit/takeDown'),
};
