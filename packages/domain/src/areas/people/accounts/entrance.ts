import type { InputOf } from '../../../core/validation/inputOf.ts';
import { readCall, writeCall } from '../../../core/wire/call.ts';
import type { Company } from '../companies/calls.ts';
import type { CodeDelivery } from './calls.ts';
import type {
  passwordRecoverySchema,
  phoneCodeRequestSchema,
  phoneCredentialsSchema,
  selfRegistrationSchema,
} from './schemas.ts';

export type PhoneCodePurpose = 'login' | 'register' | 'recover';

/** What was typed for a captcha, with the key of its picture. */
export interface CaptchaAnswer {
  captcha: string;
  checkKey: string;
}

/** The captcha is needed once a refusal has said `captchaRequired`. */
export interface PhoneCodeRequest extends InputOf<typeof phoneCodeRequestSchema> {}

export interface PhoneCredentials extends InputOf<typeof phoneCredentialsSchema> {}

export interface SelfRegistration extends InputOf<typeof selfRegistrationSchema> {}

export interface PasswordRecovery extends InputOf<typeof passwordRecoverySchema> {}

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
