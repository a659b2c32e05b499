import type {
  AddedUserAccount,
  InvitationLinks,
  InvitationTexts,
  InviteeCount,
  Invitees,
  NamedRole,
  NewUserAccount,
  UserAccountPage,
  UserAccountQuery,
  UserPasswordReset,
  UserRename,
  UserRolesEdit,
} from '@biopark/domain/internal';
import type { ListProps } from '../../../patterns/list/listTypes.ts';

/** Invites the users who have no password yet. */
export interface InvitationSource {
  /** How many there are, and whether they can be texted. */
  count(which: Invitees, options: { signal: AbortSignal }): Promise<InviteeCount>;
  /** Makes links, which void those users' earlier ones. */
  byLink(which: Invitees): Promise<InvitationLinks>;
  /** Has invitations texted. It is called only where `count` says `canText`. */
  byText(which: Invitees): Promise<InvitationTexts>;
}

/** What every list of users takes. An action shows only when its callback is given. */
export interface UserListProps extends ListProps<UserAccountPage, UserAccountQuery> {
  /** The roles that these users can have. */
  loadRoles(options: { signal: AbortSignal }): Promise<NamedRole[]>;
  /** Locks what the viewer may not do to their own row. @default nobody */
  currentUserId?: string;
  /** Offers 新增用户. */
  onAdd?(user: NewUserAccount): Promise<AddedUserAccount>;
  /** Offers the roles dialog. */
  onEditRoles?(edit: UserRolesEdit): Promise<unknown>;
  /** Offers 改名. */
  onRename?(rename: UserRename): Promise<unknown>;
  /** Offers 邀请 and 批量邀请, and lets 新增用户 do without a password. @default not offered */
  invitations?: InvitationSource;
  /** Offers 修改密码. */
  onResetPassword?(reset: UserPasswordReset): Promise<unknown>;
}
