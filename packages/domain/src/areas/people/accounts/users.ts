import type { CalendarDate, Instant } from '../../../core/calendar/dates.ts';
import type { InputOf } from '../../../core/validation/inputOf.ts';
import { bareCall, listCall, readCall, writeCall } from '../../../core/wire/call.ts';
import type { Consequence } from '../../../core/wire/consequence.ts';
import type { Page } from '../../../core/wire/page.ts';
import type { Company, CompanyQuery } from '../companies/calls.ts';
import type { RoleCode } from './roles.ts';
import type {
  userAccountQuerySchema,
  userPasswordResetSchema,
  userRenameSchema,
} from './schemas.ts';
import { invitingCalls, type InvitationState } from './userInvitations.ts';

export interface NamedRole {
  id: RoleCode;
  roleName: string;
}

/** A row of any user list. */
export interface UserAccount {
  id: string;
  /** The person's name. */
  userName: string;
  /** What they sign in with, besides the phone. */
  loginName: string;
  tel: string | null;
  roles: NamedRole[];
  companyId: string | null;
  isSuperAdmin: boolean;
  active: boolean;
  mustChangePassword: boolean;
  /** Only while the user has no password, and so cannot sign in. */
  invitation?: InvitationState;
  createTime: Instant;
  version: number;
}

export type WireUserAccount = Omit<UserAccount, 'id' | 'isSuperAdmin'> & {
  userId: string;
  whetherSuperAdmin: 0 | 1;
};

/** On the wire, roles are comma-joined. */
export type WithJoinedRoles<Input> = Omit<Input, 'roleIds'> & { roleIds: string };

export interface UserAccountQuery extends InputOf<typeof userAccountQuerySchema> {}

/** The users of one company. Staff belong to none. */
export interface UserAccountPage extends Page<UserAccount> {
  company: Company | null;
  /** Set when that company has left the park. */
  movedOutOn?: CalendarDate;
}

export interface CompanyHeadcount extends Company {
  userCount: number;
  /** Set when it has left the park. */
  movedOutOn?: CalendarDate;
}

export interface NewUserAccount {
  realname: string;
  phone: string;
  /** Without one the user is invited to set their own. */
  password?: string;
  roleIds: RoleCode[];
  companyId?: string;
}

export interface AddedUserAccount {
  /** The phone had an account, which keeps its password and joins only when its owner accepts. */
  invited: boolean;
  /** The new user, where they were given no password. Unless `texted`, they need a link. */
  pending?: { userId: string; texted: boolean };
}

export interface UserRolesEdit {
  userId: string;
  version: number;
  roleIds: RoleCode[];
}

export interface UserPasswordReset extends InputOf<typeof userPasswordResetSchema> {}

export interface OneTimeCode {
  code: string;
  validMinutes: number;
  /** Whose password it changes. Null where the number has no account: the code then registers it. */
  realname: string | null;
}

export interface PasswordPolicy {
  /** How long a password lasts; 0 for ever. */
  maxDays: number;
}

export interface UserRef {
  userId: string;
}

export interface UserRename extends InputOf<typeof userRenameSchema> {}

const userListCalls = (base: string) => ({
  list: listCall<UserAccountQuery, WireUserAccount, Omit<UserAccountPage, keyof Page<never>>>(
    `${base}/getPageList`,
  ),
  roles: bareCall<NamedRole[]>(`${base}/roleList`),
  add: writeCall<WithJoinedRoles<NewUserAccount>, AddedUserAccount>(`${base}/add`),
  editRoles: writeCall<WithJoinedRoles<UserRolesEdit>>(`${base}/editRoles`),
  rename: writeCall<UserRename>(`${base}/rename`),
  resetPassword: writeCall<UserPasswordReset>(`${base}/changePwd`),
  ...invitingCalls(base),
});

export const companyUserCalls = {
  ...userListCalls('/company/user'),
  companies: listCall<CompanyQuery, CompanyHeadcount>('/company/user/companyList'),
  /** Those whose password is temporary or expired, in every company that the caller manages. */
  passwordsDue: listCall<UserAccountQuery, WireUserAccount>('/company/getExpiredPwdPersonList'),
  /** What unbinding or deleting the user would mean for other records. */
  foreseeLeaving: readCall<UserRef, Consequence[]>('/company/user/foreseeLeaving'),
  unbind: writeCall<UserRef>('/company/user/unbind'),
  delete: writeCall<UserRef>('/company/user/delete'),
  transfer: writeCall<UserRef>('/company/user/transferSuperAdmin'),
  issueCode: writeCall<{ username: string }, OneTimeCode>('/company/user/issueCode'),
};

export const passwordPolicyCalls = {
  get: bareCall<PasswordPolicy>('/company/passwordPolicy/get'),
  save: writeCall<PasswordPolicy>('/company/passwordPolicy/save'),
};

export const staffCalls = {
  ...userListCalls('/company/staff'),
  setActive: writeCall<UserRef & { active: boolean }>('/company/staff/setActive'),
};
