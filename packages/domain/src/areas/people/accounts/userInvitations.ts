import type { Instant } from '../../../core/calendar/dates.ts';
import type { InputOf } from '../../../core/validation/inputOf.ts';
import { readCall, writeCall } from '../../../core/wire/call.ts';
import type {
  invitationAcceptanceSchema,
  invitationLinksSchema,
  inviteesSchema,
} from './invitationSchemas.ts';

export const INVITATION_VALID_DAYS = 7;

/** The page that accepts an invitation. Its token follows a `#`, which no browser sends anywhere. */
export const ACTIVATION_PAGE = 'activate';

/** Where the invitation of a user who has no password yet stands. */
export type InvitationState = 'none' | 'link' | 'queued' | 'texted' | 'textFailed' | 'expired';

/** Which of the users who have no password yet. Without a field, all whom the caller may invite. */
export interface Invitees extends InputOf<typeof inviteesSchema> {}

export interface InvitationLinksRequest extends InputOf<typeof invitationLinksSchema> {}

export interface InviteeCount {
  total: number;
  /** Those among them who hold an invitation that works, or whose text is on its way. */
  invited: number;
  /** Whether the park can text invitations. */
  canText: boolean;
}

export interface InvitationLink {
  userId: string;
  realname: string;
  phone: string;
  /** Null for staff. */
  companyName: string | null;
  link: string;
}

/** Given once: the server keeps only digests. */
export interface InvitationLinks {
  links: InvitationLink[];
  expiresAt: Instant;
  /** How many more did not fit in one call. */
  remaining: number;
  /** The same links as an `.xlsx` file. Null where one user was named. */
  sheet: { name: string; base64: string } | null;
}

export interface InvitationTexts {
  queued: number;
  /** Those over a daily limit or the size of one call. Their earlier invitations still work. */
  skipped: number;
}

/** What the holder of an invitation is told before accepting it. */
export interface InvitedAccount {
  realname: string;
  maskedPhone: string;
  companyName: string | null;
}

export interface InvitationAcceptance extends InputOf<typeof invitationAcceptanceSchema> {}

/** The part of a user list's calls that invites. */
export const invitingCalls = (base: string) => ({
  countInvitees: readCall<Invitees, InviteeCount>(`${base}/countInvitees`),
  inviteByLink: writeCall<InvitationLinksRequest, InvitationLinks>(`${base}/inviteByLink`),
  inviteByText: writeCall<Invitees, InvitationTexts>(`${base}/inviteByText`),
});

/** The invited user's calls, which need no session. */
export const activationCalls = {
  preview: readCall<{ token: string }, InvitedAccount>('/bioWeb/invitation/preview'),
  accept: writeCall<InvitationAcceptance, { token: string }>('/bioWeb/invitation/accept'),
};
