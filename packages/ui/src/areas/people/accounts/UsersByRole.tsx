import type { UserAccount, UserAccountQuery } from '@biopark/domain/internal';
import { RecordList, type RecordListProps } from '../../../patterns/workflow/RecordList.tsx';
import { RolePanel } from './RolePanel.tsx';
import { SideBySide } from './sidePanel.ts';
import { userFilters } from './userColumns.tsx';
import type { useUserList } from './useUserList.tsx';

interface UsersByRoleProps extends Pick<
  RecordListProps<UserAccount, UserAccount, UserAccountQuery>,
  'label' | 'columns' | 'steps' | 'toolbar'
> {
  users: ReturnType<typeof useUserList>;
}

/** Roles on the left, their users on the right. */
export const UsersByRole = ({ users: { list, roles, adding }, ...view }: UsersByRoleProps) => (
  <SideBySide>
    <RolePanel
      roles={roles}
      value={list.query.roleId}
      onValueChange={(roleId) => list.filter({ roleId })}
    />
    <div>
      <RecordList {...view} list={list} filters={userFilters} adding={adding} />
    </div>
  </SideBySide>
);
