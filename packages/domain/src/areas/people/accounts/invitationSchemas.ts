import { boolean, object, string } from 'yup';
import { optionalId, requiredText } from '../../../core/validation/fields.ts';
import { chosenPasswordSchema } from './schemas.ts';

export const inviteesSchema = object({
  /** One user, whose earlier invitation is replaced. */
  userId: optionalId(),
  /** A company's administrator always gets their own company. */
  companyId: optionalId(),
  /** Also replaces the invitations that still work. @default false */
  again: boolean().label('重新邀请'),
});

export const invitationLinksSchema = inviteesSchema.shape({
  /** The app's address as the caller reaches it. `BIOPARK_PUBLIC_URL` overrides it. */
  appUrl: requiredText('系统地址', 200).matches(/^https?:\/\/[^\s?#]+$/, '系统地址格式不正确'),
});

const INCOMPLETE = '邀请链接不完整，请重新复制完整的链接';

export const invitationTokenSchema = object({
  token: string().required(INCOMPLETE).max(200, INCOMPLETE),
});

export const invitationAcceptanceSchema = invitationTokenSchema.concat(
  chosenPasswordSchema.pick(['password']),
);
