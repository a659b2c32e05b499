import type { Instant } from '../../../core/calendar/dates.ts';
import type { InputOf } from '../../../core/validation/inputOf.ts';
import { bareCall, detailCall, listCall, writeCall } from '../../../core/wire/call.ts';
import type { ReviewState, TimelineEntry } from '../../../core/workflow/review.ts';
import type { Company } from '../companies/calls.ts';
import type { RoleCode } from './roles.ts';
import type { invitationAnswerSchema, registrationQuerySchema } from './schemas.ts';
import type { NamedRole, UserAccount, WireUserAccount, WithJoinedRoles } from './users.ts';

/** A registered user's request to join a company. */
export interface Registration {
  id: string;
  companyName: string;
  roles: NamedRole[];
  userName: string;
  /** Null once the user is deleted. */
  phone: string | null;
  createTime: Instant;
  isCheck: ReviewState;
  reason: string | null;
}

export interface RegistrationDetail extends Registration {
  /** What makes approval impossible. */
  warnings: string[];
  timeline: TimelineEntry[];
}

export interface RegistrationQuery extends InputOf<typeof registrationQuerySchema> {}

export interface JoinRequest {
  companyId: string;
  roleIds: RoleCode[];
}

/** A company's offer to a registered user. */
export interface CompanyInvitation {
  company: Company;
  roles: NamedRole[];
  invitedBy: string;
}

export interface InvitationAnswer extends InputOf<typeof invitationAnswerSchema> {}

export interface OwnAccount<Account = UserAccount> {
  account: Account;
  company: Company | null;
  /** The latest request to join a company. */
  request: Registration | null;
  invitations: CompanyInvitation[];
}

export const registrationCalls = {
  list: listCall<RegistrationQuery, Registration>('/company/register/getPageList'),
  detail: detailCall<RegistrationDetail>('/company/register/getById'),
  audit: writeCall<{ id: string; isCheck: 1 | -1; reason?: string }>('/company/register/audit'),
};

export const ownAccountCalls = {
  get: bareCall<OwnAccount<WireUserAccount>>('/company/myAccount/get'),
  rename: writeCall<{ realname: string }>('/company/myAccount/rename'),
  /** Only from a company that has left the park. */
  leaveCompany: bareCall('/company/myAccount/leaveCompany', 'write'),
  askToJoin: writeCall<WithJoinedRoles<JoinRequest>>('/company/myAccount/askToJoin'),
  withdraw: writeCall<{ id: string }>('/company/myAccount/withdraw'),
  answerInvitation: writeCall<InvitationAnswer>('/company/myAccount/answerInvitation'),
};
