import type { ApiClient } from '@biopark/api-client';
import type { InvitationSource } from '@biopark/ui';
import { useHref } from 'react-router';

/** What every user list reads from the URL. */
export const USER_FILTERS = { roleId: '', phone: '', realname: '', passwordState: '' } as const;

/** The callbacks that every user list takes. */
export function useUserCallbacks(users: Omit<ApiClient['staff'], 'setActive'>) {
  const appUrl = location.origin + useHref('/');
  const invitations: InvitationSource = {
    count: users.countInvitees,
    byLink: (which) => users.inviteByLink({ ...which, appUrl }),
    byText: users.inviteByText,
  };
  return {
    loadRoles: users.roles,
    onAdd: users.add,
    onEditRoles: users.editRoles,
    onRename: users.rename,
    onResetPassword: users.resetPassword,
    invitations,
  };
}
