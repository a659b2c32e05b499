import type { Instant, PhoneCodePurpose, RoleCode } from '@biopark/domain/internal';
import type { Generated } from 'kysely';
import type { ReviewColumns } from '../../../platform/workflow/decide.ts';

declare module '../../../platform/db/store.ts' {
  interface Tables {
    users: {
      id: string;
      /** Lower case. */
      username: string;
      realname: string;
      phone: string | null;
      /** Empty until an invited user has set a password, and once a user is deleted. */
      passwordHash: string;
      mustChangePassword: 0 | 1;
      passwordChangedAt: Instant;
      active: 0 | 1;
      companyId: string | null;
      createdAt: Instant;
      /** The name's `matchKey`, for searches. */
      realnameKey: Generated<string>;
      /** Rises with each change of roles or content rights. */
      version: Generated<number>;
    };
    /** Requests to join a company. `roleIds` is comma-joined, here and in invitations. */
    registrations: ReviewColumns & {
      id: string;
      userId: string;
      companyId: string;
      roleIds: string;
      createdAt: Instant;
    };
    invitations: {
      userId: string;
      companyId: string;
      roleIds: string;
      invitedBy: string;
      expiresAt: Instant;
    };
    /** Lets a user who has no password set one. `invitations` offers a company to one who has. */
    userInvitations: {
      userId: string;
      /** The user's phone when it was made. */
      phone: string;
      /** Null for the command line. */
      invitedBy: string | null;
      state: 'link' | 'queued' | 'sending' | 'texted' | 'textFailed';
      /** Null while queued: a token is made only at the moment it is handed over. */
      tokenHash: string | null;
      issuedAt: Instant;
    };
    /** The invitations that were to be texted in the last day, for the limits. */
    invitationTexts: { id: string; phone: string; askedByCompany: string | null; askedAt: Instant };
    /** At most one row. */
    passwordPolicy: { maxDays: number };
    siteLocations: { id: string; code: string; title: string; sortOrder: number };
    siteColumns: { id: string; locationId: string; title: string; sortOrder: number };
    columnGrants: { adminId: string; columnId: string };
    userRoles: { userId: string; role: RoleCode };
    sessions: { tokenHash: string; userId: string; expiresAt: Instant };
    /** `account` is a user's id, or a digest of a name that no user has. */
    loginFailures: { account: string; failures: number; expiresAt: Instant };
    captchas: { id: string; answer: string; expiresAt: Instant };
    /** The codes that were texted in the last hour, or are on their way. */
    sentTexts: {
      id: string;
      phone: string;
      purpose: 'password' | PhoneCodePurpose;
      /** Where a visitor asked from; null for a signed-in user. */
      network: string | null;
      sentAt: Instant;
    };
    verificationCodes: {
      /** Whom the code is bound to: a user's id for `password`, otherwise a phone. */
      holder: string;
      purpose: 'password' | PhoneCodePurpose;
      /** Null once used. The row stays, because it also counts what was sent. */
      codeHash: string | null;
      attempts: number;
      sentAt: Instant;
      sentToday: number;
      expiresAt: Instant;
    };
  }
}
