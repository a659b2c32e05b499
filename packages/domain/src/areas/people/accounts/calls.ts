import type { CalendarDate } from '../../../core/calendar/dates.ts';
import type { ParkModule } from '../../../core/park/modules.ts';
import type { ParkProfile } from '../../../core/park/profile.ts';
import { bareCall, writeCall } from '../../../core/wire/call.ts';
import type { Company } from '../companies/calls.ts';
import type { Permission, RoleCode } from './roles.ts';

export interface Credentials {
  /** A user name or a mobile number. */
  username: string;
  password: string;
  /** Needed after three failures, with the `checkKey` of its picture. */
  captcha?: string;
  checkKey?: string;
  /** Asks for a session of 30 days instead of 12 hours. */
  remember?: boolean;
}

export interface Captcha {
  checkKey: string;
  /** A data URL. */
  image: string;
}

export interface CurrentUser {
  id: string;
  username: string;
  realname: string;
  phone: string | null;
  companyInfo: Company | null;
  companyUser: { userId: string } | null;
  /** The day the user's company left the park. From then on they only read, and settle bills. */
  movedOutOn?: CalendarDate | null;
  roles: { id: RoleCode; roleName: string }[];
  permissions: Permission[];
  /** What the park has switched off. Absent while it uses everything. */
  modulesOff?: ParkModule[];
  /** The password must be changed before anything else. */
  whetherPop: boolean;
}

/**
 * What proves a password change: a texted code, a code from the platform administrator where the
 * park has no SMS sender, or the present password where the account has no phone.
 */
export type PasswordProof = 'sms' | 'issuedCode' | 'oldPassword';

export interface PasswordStatus {
  whetherPop: boolean;
  companyName: string | null;
  username: string;
  maskedPhone: string | null;
  proof: PasswordProof;
}

export interface PasswordChange {
  password: string;
  verificationCode?: string;
  oldPassword?: string;
}

export interface CodeDelivery {
  resendSeconds: number;
  /** The message itself. Only a demo park gives it. */
  demoMessage?: string;
}

export interface ParkInfo {
  profile: ParkProfile;
  /** Whether codes can be texted. Where not, the platform administrator issues them. */
  sms: boolean;
  /** The regions that new records may name, in the park's order. */
  regions: string[];
  /** Those that only stored records have. */
  retiredRegions?: string[];
  /** Only a demo park gives it. */
  demo: { password: string; accounts: { username: string; roleName: string }[] } | null;
}

export const accountCalls = {
  parkInfo: bareCall<ParkInfo>('/sys/parkInfo', 'read', 'get'),
  captcha: bareCall<Captcha>('/randCodeImage', 'write', 'get'),
  login: writeCall<Credentials, { token: string }>('/sys/login'),
  logout: bareCall('/sys/logout', 'write'),
  currentUser: bareCall<{ currentUser: CurrentUser }>('/service/apply/currentUser'),
  passwordStatus: bareCall<PasswordStatus>('/company/checkPwdPop'),
  sendPasswordCode: bareCall<CodeDelivery>('/company/sendMsg', 'write'),
  changePassword: writeCall<PasswordChange>('/company/changePwd'),
  /** The same change, under the path that the staff's own tools use. */
  changeUserPassword: writeCall<PasswordChange>('/sys/user/changePwd'),
};
