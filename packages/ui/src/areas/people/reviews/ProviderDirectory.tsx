import {
  parkDate,
  PROVIDER_TYPES,
  type ListedProvider,
  type ListedProviderDetail,
  type Page,
  type ProviderDirectoryQuery,
  type ProviderListingEdit,
} from '@biopark/domain';
import { useCallback, useState } from 'react';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { useStable } from '../../../foundation/state/useStable.ts';
import type { UploadFile } from '../../../foundation/theme/environment.ts';
import { Renewable } from '../../../patterns/form/Renewable.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { ListView } from '../../../patterns/list/ListView.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';

const ListingDialog = onDemand(async () => (await import('./ListingDialog.tsx')).ListingDialog);
const ListingFormDialog = onDemand(
  async () => (await import('./ListingFormDialog.tsx')).ListingFormDialog,
);
const SuspendDialog = onDemand(async () => (await import('./SuspendDialog.tsx')).SuspendDialog);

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
  { id: 'name', header: '企业名称', kind: 'prose', cell: (row) => row.companyName },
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

const filters: FilterField<ProviderDirectoryQuery>[] = [
  { kind: 'text', name: 'name', label: '企业名称' },
  {
    kind: 'select',
    name: 'type',
    label: '服务类型',
    options: PROVIDER_TYPES.map(({ id, name }) => ({ value: id, label: name })),
  },
];

const managedFilters: FilterField<ProviderDirectoryQuery>[] = [
  ...filters,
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
  const { toast, confirm, attempt } = useFeedback();
  const [opened, setOpened] = useState<ListedProvider>();
  const [suspending, setSuspending] = useState<ListedProvider>();
  const [editing, setEditing] = useState<ListedProviderDetail>();
  const managed = management !== undefined;
  const mayEdit = onEdit !== undefined;
  const anySuspended = props.page?.rows.some((row) => row.suspension);

  const edit = useStable((id: string) =>
    attempt(async () => setEditing(await loadListing(id, {}))),
  );

  const restore = useStable(async ({ id, companyName }: ListedProvider) => {
    if (!management || !(await confirm({ message: '确定恢复该服务商？', detail: companyName })))
      return;
    if (await attempt(() => management.onRestore(id))) toast('恢复成功');
  });

  const actions = useCallback(
    (row: ListedProvider) => (
      <>
        <Button variant="link" onClick={() => setOpened(row)}>
          详情
        </Button>
        {mayEdit && row.editable && (
          <Button variant="link" onClick={() => edit(row.id)}>
            编辑
          </Button>
        )}
        {managed && (
          <Button
            variant="link"
            danger={!row.suspension}
            onClick={() => (row.suspension ? restore(row) : setSuspending(row))}
          >
            {row.suspension ? '恢复' : '停用'}
          </Button>
        )}
      </>
    ),
    [managed, mayEdit, edit, restore],
  );

  return (
    <>
      <ListView
        list={list}
        label="服务商"
        columns={managed ? managedColumns : anySuspended ? columnsWithState : columns}
        filters={managed ? managedFilters : filters}
        actions={actions}
      />
      {opened && (
        <ListingDialog
          title={opened.companyName}
          load={(signal) => loadListing(opened.id, { signal })}
          onClose={() => setOpened(undefined)}
        />
      )}
      {onEdit && editing && (
        <Renewable record={editing} from={(id) => loadListing(id, {})}>
          {(listing) => (
            <ListingFormDialog
              listing={listing}
              nameFixed={!managed}
              upload={props.upload}
              onSave={onEdit}
              onClose={() => setEditing(undefined)}
            />
          )}
        </Renewable>
      )}
      {management && suspending && (
        <SuspendDialog
          provider={suspending}
          onSuspend={management.onSuspend}
          onClose={() => setSuspending(undefined)}
        />
      )}
    </>
  );
}
