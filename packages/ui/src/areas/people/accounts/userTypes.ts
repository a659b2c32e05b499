import type {
  AddedUserAccount,
  NamedRole,
  NewUserAccount,
  UserAccountPage,
  UserAccountQuery,
  UserPasswordReset,
  UserRename,
  UserRolesEdit,
} from '@biopark/domain/internal';
import type { ListProps } from '../../../patterns/list/listTypes.ts';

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
  /** Offers 修改密码. */
  onResetPassword?(reset: UserPasswordReset): Promise<unknown>;
}
