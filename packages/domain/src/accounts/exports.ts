export {
  accountCalls,
  type Captcha,
  type CodeDelivery,
  type Credentials,
  type CurrentUser,
  type ParkInfo,
  type PasswordChange,
  type PasswordProof,
  type PasswordStatus,
} from './calls.ts';
export {
  isValidPassword,
  PASSWORD_MISMATCH_MESSAGE,
  PASSWORD_RULE_MESSAGE,
  SMS_RESEND_SECONDS,
} from './password.ts';
export {
  contentRightCalls,
  type ColumnGrant,
  type ColumnGrantsEdit,
  type SiteColumn,
  type SiteLocation,
} from './contentRights.ts';
export {
  entranceCalls,
  type PasswordRecovery,
  type PhoneCodePurpose,
  type PhoneCodeRequest,
  type PhoneCredentials,
  type SelfRegistration,
} from './entrance.ts';
export {
  companyRoleCodes,
  MAX_MEMBER_ROLES,
  memberRoleCodes,
  namedRole,
  staffRoleCodes,
} from './grantableRoles.ts';
export {
  ownAccountCalls,
  registrationCalls,
  type CompanyInvitation,
  type InvitationAnswer,
  type JoinRequest,
  type OwnAccount,
  type Registration,
  type RegistrationDetail,
  type RegistrationQuery,
} from './registration.ts';
export {
  companyUserCalls,
  passwordPolicyCalls,
  staffCalls,
  type AddedUserAccount,
  type CompanyHeadcount,
  type NamedRole,
  type NewUserAccount,
  type OneTimeCode,
  type PasswordPolicy,
  type UserAccount,
  type UserAccountPage,
  type UserAccountQuery,
  type UserPasswordReset,
  type UserRef,
  type UserRolesEdit,
  type WireUserAccount,
  type WithJoinedRoles,
} from './users.ts';
