import type { UserAccount } from '@biopark/domain/internal';
import { useState } from 'react';
import type { ImportSheet } from '../../../patterns/imports/importTypes.ts';
import type { Actions } from '../../../patterns/workflow/action.ts';
import { RecordList } from '../../../patterns/workflow/RecordList.tsx';
import { CompanyPanel, type LoadCompanies } from './CompanyPanel.tsx';
import { InviteAllButton } from './inviting.tsx';
import { membershipSteps, SUPER_ADMIN_LOCK, type MembershipProps } from './membershipActions.ts';
import { OneTimeCodeButton, type OneTimeCodeProps } from './OneTimeCodeButton.tsx';
import { SideBySide } from './sidePanel.ts';
import { userColumns, userFilters } from './userColumns.tsx';
import type { UserListProps } from './userTypes.ts';
import { useUserList } from './useUserList.tsx';

export interface CompanyUsersProps
  extends Omit<UserListProps, 'currentUserId'>, MembershipProps, OneTimeCodeProps {
  /** Asked for ten companies at a time. The first is chosen while the query has no `companyId`. */
  loadCompanies: LoadCompanies;
  /** Previews or stores a sheet of any companies' users. Without it there is no 导入. */
  onImport?: ImportSheet;
  /** Without it there is no 下载模板. */
  onDownloadTemplate?(): Promise<File>;
}

/** The platform's view of every company's users. */
export function CompanyUsers({
  loadCompanies,
  onIssueCode,
  onImport,
  onDownloadTemplate,
  ...props
}: CompanyUsersProps) {
  const { list, roles, invite, editRoles, rename, resetPassword, adding } = useUserList(props, {
    replacesPhone: true,
  });
  const { unbind, transfer } = membershipSteps(props);
  const company = list.page?.company;
  const movedOutOn = list.page?.movedOutOn;

  const locked = (user: UserAccount) => user.isSuperAdmin && SUPER_ADMIN_LOCK;
  const steps: Actions<UserAccount> = [
    !movedOutOn && invite,
    editRoles && { ...editRoles, locked },
    rename,
    resetPassword && { ...resetPassword, when: (user) => user.isSuperAdmin },
    transfer && { ...transfer, when: (user) => !user.isSuperAdmin },
    unbind && { ...unbind, locked: (user) => !movedOutOn && locked(user) },
  ];

  const roleOptions = roles.map(({ id, roleName }) => ({ value: id, label: roleName }));
  // The panel marks the companies without users, so it loads again after an import.
  const [imports, setImports] = useState(0);
  const importSheet =
    (send: ImportSheet): ImportSheet =>
    async (file, options) => {
      const report = await send(file, options);
      if (!options.dryRun) setImports((count) => count + 1);
      return report;
    };

  return (
    <SideBySide>
      {' '}
      <CompanyPanel
        key={imports}
        load={loadCompanies}
        value={list.query.companyId}
        onValueChange={(companyId) => list.filter({ companyId })}
        onDefault={(companyId) =>
          props.query
            ? props.onQueryChange?.({ ...props.query, companyId }, 'corrected')
            : list.filter({ companyId })
        }
      />
      <div>
        <RecordList
          list={list}
          label={
            movedOutOn ? `${company?.name}（${movedOutOn} 迁出）` : (company?.name ?? '企业用户')
          }
          columns={userColumns}
          filters={[
            { kind: 'select', name: 'roleId', label: '角色', options: roleOptions },
            ...userFilters,
          ]}
          steps={steps}
          toolbar={
            <>
              <OneTimeCodeButton onIssueCode={onIssueCode} />
              <InviteAllButton source={props.invitations} company={company} />
            </>
          }
          sheets={{
            subject: '企业用户',
            acceptsCsv: true,
            onImport: onImport && importSheet(onImport),
            onDownloadTemplate,
          }}
          adding={company ? adding : undefined}
        />
      </div>
    </SideBySide>
  );
}
