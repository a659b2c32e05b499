import type { Instant, RoleCode } from '@biopark/domain';

export interface AccountTables {
  users: {
    id: string;
    /** Lower case. */
    username: string;
    realname: string;
    phone: string | null;
    passwordHash: string;
    mustChangePassword: 0 | 1;
    passwordChangedAt: Instant;
    active: 0 | 1;
    companyId: string | null;
    createdAt: Instant;
  };
  userRoles: { userId: string; role: RoleCode };
  sessions: { tokenHash: string; userId: string; expiresAt: Instant };
  /** `account` is a user's id, or a digest of a name that no user has. */
  loginFailures: { account: string; failures: number; expiresAt: Instant };
  captchas: { id: string; answer: string; expiresAt: Instant };
  verificationCodes: {
    /** Whom the code is bound to: a user's id. */
    holder: string;
    purpose: 'password';
    /** Null once used. The row stays, because it also counts what was sent. */
    codeHash: string | null;
    attempts: number;
    sentAt: Instant;
    sentToday: number;
    expiresAt: Instant;
  };
}
