import {
  parkDate,
  type ListedProvider,
  type ListedProviderDetail,
  type ListEntry,
  type Page,
  type ProviderDirectoryQuery,
  type ProviderListingEdit,
} from '@biopark/domain/internal';
import { entryOptions, useParkLists } from '../../../foundation/host/useParkLists.ts';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { UploadFile } from '../../../foundation/theme/environment.ts';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import { withDetail, type Actions } from '../../../patterns/workflow/action.ts';
import { RecordList } from '../../../patterns/workflow/RecordList.tsx';
import { withReason } from '../../../patterns/workflow/withReason.tsx';

const ListingDialog = onDemand(async () => (await import('./ListingDialog.tsx')).ListingDialog);
const ListingFormDialog = onDemand(
  async () => (await import('./ListingFormDialog.tsx')).ListingFormDialog,
);

export interface ProviderDirectoryProps extends ListProps<
  Page<ListedProvider>,
  ProviderDirectoryQuery
> {
  /** Fetches a provider's introduction when it is opened. */
  loadListing(id: string, options: { signal?: AbortSignal }): Promise<ListedProviderDetail>;
  /** Corrects a row that is `editable`. Without it there is no 编辑. */
  onEdit?(edit: ProviderListingEdit): Promise<unknown>;
  /** Stores a picture of a corrected introduction. Without it only small pictures can be added. */
  upload?: UploadFile;
  /** Without it nothing can be suspended or renamed. */
  management?: {
    onSuspend(suspension: { id: string; reason: string }): Promise<unknown>;
    onRestore(id: string): Promise<unknown>;
  };
}

const columns: Column<ListedProvider>[] = [
  {
    id: 'name',
    sortBy: 'companyName',
    header: '企业名称',
    kind: 'prose',
    cell: (row) => row.companyName,
  },
  {
    id: 'types',
    header: '服务内容',
    kind: 'prose',
    cell: (row) => row.types.flatMap((group) => group.children.map(({ name }) => name)).join('、'),
  },
  { id: 'industry', header: '所属行业', cell: (row) => row.industry },
  { id: 'tel', header: '联系电话', cell: (row) => row.businessContactTel },
];

const stateColumn: Column<ListedProvider> = {
  id: 'state',
  header: '状态',
  cell: (row) => (row.suspension ? <Tag>已停用</Tag> : <Tag tone="success">正常</Tag>),
};

/** For a company that sees its own suspended listing among the others. */
const columnsWithState = [...columns, stateColumn];

const managedColumns: Column<ListedProvider>[] = [
  ...columns,
  { id: 'listedAt', header: '通过日期', cell: (row) => parkDate(row.listedAt) },
  stateColumn,
];

const filtersWith = (types: readonly ListEntry[]): FilterField<ProviderDirectoryQuery>[] => [
  { kind: 'text', name: 'name', label: '企业名称' },
  {
    kind: 'select',
    name: 'type',
    label: '服务类型',
    options: entryOptions(types),
  },
];

const managedFilters: FilterField<ProviderDirectoryQuery>[] = [
  {
    kind: 'select',
    name: 'state',
    label: '状态',
    options: [
      { value: 'listed', label: '正常' },
      { value: 'suspended', label: '已停用' },
    ],
  },
];

/** The approved providers, for companies to find, their owners to correct, and the park to suspend or restore. */
export function ProviderDirectory(props: ProviderDirectoryProps) {
  const { loadListing, onEdit, management } = props;
  const list = useListController(props);
  const { providerTypes } = useParkLists();
  const anySuspended = props.page?.rows.some((row) => row.suspension);
  const steps: Actions<ListedProvider> = [
    {
      label: '详情',
      dialog: ({ id, companyName }, { onClose }) => (
        <ListingDialog
          title={companyName}
          load={(signal) => loadListing(id, { signal })}
          onClose={onClose}
        />
      ),
    },
    onEdit && {
      label: '编辑',
      when: (row) => row.editable,
      ...withDetail(loadListing, (listing, { onClose }) => (
        <ListingFormDialog
          listing={listing}
          nameFixed={!management}
          upload={props.upload}
          onSave={onEdit}
          onClose={onClose}
        />
      )),
    },
    management && {
      label: '停用',
      when: (row) => !row.suspension,
      ...withReason<ListedProvider>(
        ({ companyName }) => ({
          verb: '停用',
          title: '停用服务商',
          about: `停用后，园区企业在名录中将看不到${companyName}`,
          placeholder: '服务商会看到这段说明',
        }),
        ({ id }, reason) => management.onSuspend({ id, reason }),
      ),
    },
    management && {
      label: '恢复',
      when: (row) => row.suspension,
      confirm: ({ companyName }) => ({ message: '确定恢复该服务商？', detail: companyName }),
      run: ({ id }) => management.onRestore(id),
      done: '恢复成功',
    },
  ];
  return (
    <RecordList
      list={list}
      label="服务商"
      columns={management ? managedColumns : anySuspended ? columnsWithState : columns}
      filters={[...filtersWith(providerTypes), ...(management ? managedFilters : [])]}
      steps={steps}
    />
  );
}
