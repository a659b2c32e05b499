import type {
  CompanyRecord,
  CompanyRegisterFilters,
  CompanyRegisterQuery,
  Page,
} from '@biopark/domain';
import { Plus } from 'lucide-react';
import { useMemo } from 'react';
import { DownloadButton } from '../files/DownloadButton.tsx';
import type { FilterField } from '../list/filterFields.ts';
import type { Column, ListProps } from '../list/listTypes.ts';
import { ListView } from '../list/ListView.tsx';
import { useListController } from '../list/useListController.ts';
import { Button } from '../primitives/Button.tsx';
import {
  companyNameCell,
  companyStateTag,
  roomList,
  type CompanyLinkProps,
} from './companyFacts.tsx';
import { useCompanyChanges, type CompanyManagement } from './useCompanyChanges.tsx';

export interface CompanyRegisterProps
  extends ListProps<Page<CompanyRecord>, CompanyRegisterQuery>, CompanyLinkProps {
  /** Without it the register is read-only. */
  management?: CompanyManagement;
  /** Given the filters in force. Without it there is no 导出. */
  onExport?(filters: CompanyRegisterFilters): Promise<File>;
}

const filters: FilterField<CompanyRegisterQuery>[] = [
  { kind: 'text', name: 'name', label: '名称或信用代码' },
  {
    kind: 'select',
    name: 'state',
    label: '状态',
    options: [
      { value: 'settled', label: '已入驻' },
      { value: 'movedOut', label: '已迁出' },
    ],
  },
];

/** The park's companies: add, edit, rename, give rooms, and move out or back. */
export function CompanyRegister(props: CompanyRegisterProps) {
  const { management, linkToCompany, onExport } = props;
  const list = useListController(props);
  const { add, buttonsFor, dialogs } = useCompanyChanges(management, 'link');
  const columns = useMemo(
    (): Column<CompanyRecord>[] => [
      {
        id: 'name',
        header: '企业名称',
        kind: 'prose',
        cell: (row) => companyNameCell(row, linkToCompany),
      },
      { id: 'creditCode', header: '统一社会信用代码', cell: (row) => row.creditCode },
      { id: 'contact', header: '联系人', cell: (row) => row.contactName },
      { id: 'tel', header: '联系电话', cell: (row) => row.contactTel },
      { id: 'rooms', header: '房间', kind: 'prose', cell: roomList },
      { id: 'state', header: '状态', cell: companyStateTag },
    ],
    [linkToCompany],
  );

  return (
    <>
      <ListView
        list={list}
        label="企业名册"
        columns={columns}
        filters={filters}
        actions={buttonsFor}
        toolbar={
          <>
            {onExport && (
              <DownloadButton fetchFile={() => onExport(list.filters)}>导出</DownloadButton>
            )}
            {management && (
              <Button variant="primary" icon={<Plus />} onClick={add}>
                新增企业
              </Button>
            )}
          </>
        }
      />
      {dialogs}
    </>
  );
}
