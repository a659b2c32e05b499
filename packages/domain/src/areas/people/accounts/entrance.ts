import { readCall, writeCall } from '../../../core/wire/call.ts';
import type { Company } from '../companies/calls.ts';
import type { CodeDelivery } from './calls.ts';
import type { RoleCode } from './roles.ts';

export type PhoneCodePurpose = 'login' | 'register' | 'recover';

/** What was typed for a captcha, with the key of its picture. */
export interface CaptchaAnswer {
  captcha: string;
  checkKey: string;
}

/** The captcha is needed once a refusal has said `captchaRequired`. */
export interface PhoneCodeRequest extends Partial<CaptchaAnswer> {
  mobile: string;
  purpose: PhoneCodePurpose;
}

export interface PhoneCredentials {
  phone: string;
  verificationCode: string;
  /** Asks for a session of 30 days instead of 12 hours. */
  remember?: boolean;
}

export interface SelfRegistration {
  phone: string;
  verificationCode: string;
  realname: string;
  password: string;
  /** The company to join. Without it the user stays unattached. */
  companyId?: string;
  /** @default 'member' */
  roleId?: RoleCode;
}

export interface PasswordRecovery {
  /** A mobile number; with a code from the platform administrator, also a user name. */
  username: string;
  password: string;
  verificationCode: string;
}

/** The calls that need no session. */
export const entranceCalls = {
  sendCode: writeCall<PhoneCodeRequest, CodeDelivery>('/bioWeb/sendMsg'),
  phoneLogin: writeCall<PhoneCredentials, { token: string }>('/bioWeb/phoneLogin'),
  register: writeCall<SelfRegistration, { token: string }>('/bioWeb/registered'),
  recoverPassword: writeCall<PasswordRecovery>('/bioWeb/updatePasswordByPhone'),
  /** The same recovery, under the path that companies' portals use. */
  recoverCompanyPassword: writeCall<PasswordRecovery>('/company/recoverPassword'),
  findCompanies: readCall<{ name?: string }, Company[]>('/bioWeb/findCompanies'),
};
