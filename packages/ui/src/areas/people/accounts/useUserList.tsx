import type { NamedRole, UserAccount } from '@biopark/domain/internal';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { useLoad } from '../../../foundation/state/useLoad.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import type { Action } from '../../../patterns/workflow/action.ts';
import type { Adding } from '../../../patterns/workflow/RecordList.tsx';
import { inviteStep } from './inviting.tsx';
import type { UserListProps } from './userTypes.ts';

const dialogs = () => import('./userDialogs.tsx');
const AddUserDialog = onDemand(async () => (await dialogs()).AddUserDialog);
const RolesDialog = onDemand(async () => (await dialogs()).RolesDialog);
const RenameDialog = onDemand(async () => (await dialogs()).RenameDialog);
const ResetPasswordDialog = onDemand(async () => (await dialogs()).ResetPasswordDialog);

interface Rules {
  /** @default no limit */
  mostRoles?: number;
  /** Whether a reset may also replace a lost phone. */
  replacesPhone: boolean;
}

const NO_ROLES: NamedRole[] = [];

/** What the user lists share: the controller, the roles, and the common actions. */
export function useUserList(
  {
    loadRoles,
    onAdd,
    onEditRoles,
    onRename,
    onResetPassword,
    invitations,
    ...props
  }: UserListProps,
  { mostRoles, replacesPhone }: Rules,
) {
  const loaded = useLoad('', (signal) => loadRoles({ signal }));
  const roles = loaded.data ?? NO_ROLES;
  const list = useListController({
    ...props,
    error: props.error ?? loaded.error,
    onReload() {
      if (loaded.error) loaded.reload();
      props.onReload?.();
    },
  });
  const company = props.page?.company ?? null;
  const grantable = roles.filter(({ id }) => id !== 'companySuperAdmin');
  const choice = { roles: grantable, most: mostRoles ?? grantable.length };

  const editRoles: Action<UserAccount> | undefined = onEditRoles && {
    label: '编辑角色',
    dialog: (user, { onClose }) => (
      <RolesDialog {...choice} user={user} onSave={onEditRoles} onClose={onClose} />
    ),
  };
  const rename: Action<UserAccount> | undefined = onRename && {
    label: '改名',
    dialog: (user, { onClose }) => (
      <RenameDialog
        user={user}
        onSave={(name) => onRename({ userId: user.id, ...name })}
        onClose={onClose}
      />
    ),
  };
  const resetPassword: Action<UserAccount> | undefined = onResetPassword && {
    label: '修改密码',
    dialog: (user, { onClose }) => (
      <ResetPasswordDialog
        user={user}
        replacesPhone={replacesPhone}
        onReset={onResetPassword}
        onClose={onClose}
      />
    ),
  };
  const adding: Adding | false | undefined = onAdd &&
    !props.page?.movedOutOn && {
      label: '新增用户',
      disabled: !list.page || !loaded.data,
      dialog: (onClose) => (
        <AddUserDialog
          {...choice}
          company={company}
          invitations={invitations}
          onAdd={onAdd}
          onClose={onClose}
        />
      ),
    };
  return { list, roles, invite: inviteStep(invitations), editRoles, rename, resetPassword, adding };
}
