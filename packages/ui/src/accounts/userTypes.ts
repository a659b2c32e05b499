import type {
  AddedUserAccount,
  NamedRole,
  NewUserAccount,
  UserAccountPage,
  UserAccountQuery,
  UserPasswordReset,
  UserRolesEdit,
} from '@biopark/domain';
import type { ListProps } from '../list/listTypes.ts';

/** What every list of users takes. An action shows only when its callback is given. */
export interface UserListProps extends ListProps<UserAccountPage, UserAccountQuery> {
  /** The roles that these users can have. */
  loadRoles(options: { signal: AbortSignal }): Promise<NamedRole[]>;
  /** Marks the viewer's own row, and locks what they may not do to themselves. @default nobody */
  currentUserId?: string;
  /** Offers 新增用户. */
  onAdd?(user: NewUserAccount): Promise<AddedUserAccount>;
  /** Offers 编辑角色. */
  onEditRoles?(edit: UserRolesEdit): Promise<unknown>;
  /** Offers 修改密码. */
  onResetPassword?(reset: UserPasswordReset): Promise<unknown>;
}
