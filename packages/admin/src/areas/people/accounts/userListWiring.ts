import type { ApiClient } from '@biopark/api-client';

/** What every user list reads from the URL. */
export const USER_FILTERS = { roleId: '', phone: '', realname: '', passwordState: '' } as const;

/** The callbacks that every user list takes. */
export const userCallbacks = (users: Omit<ApiClient['staff'], 'setActive'>) => ({
  loadRoles: users.roles,
  onAdd: users.add,
  onEditRoles: users.editRoles,
  onRename: users.rename,
  onResetPassword: users.resetPassword,
});
