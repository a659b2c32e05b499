import type {
  CompanyRecord,
  CompanyRegisterFilters,
  CompanyRegisterQuery,
  CompanySource,
  Page,
} from '@biopark/domain/internal';
import { Plus } from 'lucide-react';
import { useMemo } from 'react';
import { Button } from '../../../foundation/primitives/Button.tsx';
import type { ImportSheet } from '../../../patterns/imports/importTypes.ts';
import { SheetButtons, sheetsOf } from '../../../patterns/imports/SheetButtons.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { ListView } from '../../../patterns/list/ListView.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import {
  companyNameCell,
  companyStateTag,
  officerOf,
  roomList,
  type CompanyLinkProps,
} from './companyFacts.tsx';
import { useCompanyChanges, type CompanyManagement } from './useCompanyChanges.tsx';

export interface CompanyRegisterProps
  extends ListProps<Page<CompanyRecord>, CompanyRegisterQuery>, CompanyLinkProps {
  /** Lists and adds companies that have never been in the park; the query's `state` is then `outside`. @default false */
  outside?: boolean;
  /** Without it there is no filter by source. */
  sources?: CompanySource[];
  /** Without it the register is read-only. */
  management?: CompanyManagement;
  /** Previews or stores a sheet of companies. Without it there is no 导入. */
  onImport?: ImportSheet;
  /** Without it there is no 下载模板. */
  onDownloadTemplate?(): Promise<File>;
  /** Given the filters in force. Without it there is no 导出. */
  onExport?(filters: CompanyRegisterFilters): Promise<File>;
}

const stateFilter: FilterField<CompanyRegisterQuery> = {
  kind: 'select',
  name: 'state',
  label: '状态',
  options: [
    { value: 'settled', label: '已入驻' },
    { value: 'movedOut', label: '已迁出' },
  ],
};

const insideColumns: Column<CompanyRecord>[] = [
  { id: 'rooms', header: '房间', kind: 'prose', cell: roomList },
  { id: 'state', header: '状态', cell: companyStateTag },
];

const outsideColumns: Column<CompanyRecord>[] = [
  { id: 'source', header: '企业来源', cell: (row) => row.source?.name },
  { id: 'officer', header: '服务专员', cell: officerOf },
];

/** The park's companies: add, edit, rename, give rooms, and move out or back. */
export function CompanyRegister(props: CompanyRegisterProps) {
  const { outside = false, sources, management, linkToCompany } = props;
  const list = useListController(props);
  const { add, rowActions, dialogs } = useCompanyChanges(management);
  const columns = useMemo(
    (): Column<CompanyRecord>[] => [
      {
        id: 'name',
        header: '企业名称',
        kind: 'prose',
        cell: (row) => companyNameCell(row, linkToCompany),
      },
      { id: 'creditCode', header: '统一社会信用代码', cell: (row) => row.creditCode },
      { id: 'contact', sortBy: 'contactName', header: '联系人', cell: (row) => row.contactName },
      { id: 'tel', header: '联系电话', cell: (row) => row.contactTel },
      ...(outside ? outsideColumns : insideColumns),
    ],
    [linkToCompany, outside],
  );
  const filters: FilterField<CompanyRegisterQuery>[] = [
    { kind: 'text', name: 'name', label: '名称或信用代码' },
    ...(outside ? [] : [stateFilter]),
  ];
  if (sources?.length)
    filters.push({
      kind: 'select',
      name: 'sourceId',
      label: '来源',
      options: sources.map(({ id, name }) => ({ value: id, label: name })),
    });

  return (
    <>
      <ListView
        list={list}
        label={outside ? '园外企业' : '企业名册'}
        columns={columns}
        filters={filters}
        rowActions={rowActions}
        toolbar={
          <>
            <SheetButtons
              {...sheetsOf(props)}
              subject="企业"
              acceptsCsv
              filters={list.filters}
              importVariant="default"
            />
            {management && (
              <Button variant="primary" icon={<Plus />} onClick={() => add(outside)}>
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
