import {
  UNASSIGNED,
  type CompanyRecord,
  type CompanyRegisterQuery,
  type Page,
  type ServiceOfficer,
  type StaffAssignment,
} from '@biopark/domain/internal';
import { useMemo } from 'react';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { ListView } from '../../../patterns/list/ListView.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import {
  companyNameCell,
  companyStateTag,
  officerOf,
  roomList,
  type CompanyLinkProps,
} from '../companies/companyFacts.tsx';
import { useAssignment } from './useAssignment.tsx';

export interface ServiceOfficerTableProps
  extends ListProps<Page<CompanyRecord>, CompanyRegisterQuery>, CompanyLinkProps {
  /** Who can be chosen, and filtered by. */
  officers: ServiceOfficer[];
  /** After it the host supplies the new `page` and `officers`. */
  onAssign(assignment: StaffAssignment): Promise<unknown>;
}

/** Which member of staff looks after each company. */
export function ServiceOfficerTable(props: ServiceOfficerTableProps) {
  const { officers, linkToCompany, onAssign } = props;
  const list = useListController(props);
  const options = officers.map(({ id, realname, departmentName, companies }) => ({
    value: id,
    label: `${realname}（${departmentName ? `${departmentName}，` : ''}${companies} 家）`,
  }));
  const { listProps, dialog } = useAssignment(list, ({ name }: CompanyRecord) => name, {
    title: '分配专员',
    label: '服务专员',
    options,
    onAssign,
  });
  const columns = useMemo(
    (): Column<CompanyRecord>[] => [
      {
        id: 'name',
        header: '企业名称',
        kind: 'prose',
        cell: (row) => companyNameCell(row, linkToCompany),
      },
      {
        id: 'officer',
        header: '服务专员',
        cell: (row) => officerOf(row) ?? <Tag tone="warning">未分配</Tag>,
      },
      { id: 'contact', sortBy: 'contactName', header: '联系人', cell: (row) => row.contactName },
      { id: 'tel', header: '联系电话', cell: (row) => row.contactTel },
      { id: 'rooms', header: '房间', kind: 'prose', cell: roomList },
      { id: 'state', header: '状态', cell: companyStateTag },
    ],
    [linkToCompany],
  );
  return (
    <>
      <ListView
        {...listProps}
        list={list}
        label="企业与服务专员"
        columns={columns}
        filters={[
          { kind: 'text', name: 'name', label: '企业名称' },
          {
            kind: 'select',
            name: 'officerId',
            label: '服务专员',
            options: [{ value: UNASSIGNED, label: '未分配或已离任' }, ...options],
          },
        ]}
      />
      {dialog}
    </>
  );
}
