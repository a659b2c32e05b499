import type { UserAccount, UserAccountQuery } from '@biopark/domain';
import { ListView, type ListViewProps } from '../../../patterns/list/ListView.tsx';
import { RolePanel } from './RolePanel.tsx';
import { SideBySide } from './sidePanel.ts';
import { userFilters } from './userColumns.tsx';
import type { useUserList } from './useUserList.tsx';

interface UsersByRoleProps extends Pick<
  ListViewProps<UserAccount, UserAccountQuery>,
  'label' | 'columns' | 'actions' | 'toolbar'
> {
  users: ReturnType<typeof useUserList>;
}

/** Roles on the left, their users on the right. */
export const UsersByRole = ({
  users: { list, roles, addButton, dialogs },
  toolbar,
  ...view
}: UsersByRoleProps) => (
  <SideBySide>
    <RolePanel
      roles={roles}
      value={list.query.roleId}
      onValueChange={(roleId) => list.filter({ roleId })}
    />
    <div>
      <ListView
        {...view}
        list={list}
        filters={userFilters}
        toolbar={
          <>
            {toolbar}
            {addButton}
          </>
        }
      />
    </div>
    {dialogs}
  </SideBySide>
);
