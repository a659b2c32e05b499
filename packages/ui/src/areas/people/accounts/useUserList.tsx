import type { NamedRole, UserAccount } from '@biopark/domain';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { useLoad } from '../../../foundation/state/useLoad.ts';
import { Renewable } from '../../../patterns/form/Renewable.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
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

/** What the user lists share: the controller, the roles, and the dialogs. */
export function useUserList(
  { loadRoles, onAdd, onEditRoles, onRename, onResetPassword, ...props }: UserListProps,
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
  const [adding, setAdding] = useState(false);
  const [editing, setEditing] = useState<UserAccount>();
  const [renaming, setRenaming] = useState<UserAccount>();
  const [resetting, setResetting] = useState<UserAccount>();
  const company = props.page?.company ?? null;
  const grantable = roles.filter(({ id }) => id !== 'companySuperAdmin');
  const choice = { roles: grantable, most: mostRoles ?? grantable.length };

  return {
    list,
    roles,
    editRoles: onEditRoles && setEditing,
    rename: onRename && setRenaming,
    resetPassword: onResetPassword && setResetting,
    addButton: onAdd && !props.page?.movedOutOn && (
      <Button
        variant="primary"
        icon={<Plus />}
        disabled={!list.page || !loaded.data}
        onClick={() => setAdding(true)}
      >
        新增用户
      </Button>
    ),
    dialogs: (
      <>
        {adding && onAdd && (
          <AddUserDialog
            {...choice}
            company={company}
            onAdd={onAdd}
            onClose={() => setAdding(false)}
          />
        )}
        {editing && onEditRoles && (
          <Renewable record={editing} from={list}>
            {(user) => (
              <RolesDialog
                {...choice}
                user={user}
                onSave={onEditRoles}
                onClose={() => setEditing(undefined)}
              />
            )}
          </Renewable>
        )}
        {renaming && onRename && (
          <RenameDialog
            user={renaming}
            onSave={(name) => onRename({ userId: renaming.id, ...name })}
            onClose={() => setRenaming(undefined)}
          />
        )}
        {resetting && onResetPassword && (
          <ResetPasswordDialog
            user={resetting}
            replacesPhone={replacesPhone}
            onReset={onResetPassword}
            onClose={() => setResetting(undefined)}
          />
        )}
      </>
    ),
  };
}
