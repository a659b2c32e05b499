import type {
  AvailabilityQuery,
  BankReviewerAccount,
  NewPartnerBank,
  Page,
  PartnerBank,
} from '@biopark/domain/internal';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import { EditableList } from '../../../patterns/workflow/EditableList.tsx';
import {
  availabilityOptions,
  useMaintenance,
  type MaintenanceCallbacks,
} from './useMaintenance.tsx';

const BankForm = onDemand(async () => (await import('./maintenanceForms.tsx')).BankForm);

export interface BankTableProps
  extends ListProps<Page<PartnerBank>, AvailabilityQuery>, MaintenanceCallbacks<NewPartnerBank> {
  /** Every account that can decide for a bank, for the form. */
  reviewers: readonly BankReviewerAccount[];
}

function reviewersOf({ reviewers, available }: PartnerBank) {
  const active = reviewers.filter((account) => account.active);
  if (active.length === 0) return available && <Tag tone="warning">无人复审</Tag>;
  return active.map(({ realname, username }) => `${realname}（${username}）`).join('、');
}

const columns: Column<PartnerBank>[] = [
  { id: 'bankName', header: '银行名称', kind: 'prose', cell: (row) => row.bankName },
  { id: 'contactName', header: '联系人', cell: (row) => row.contactName },
  { id: 'contactPhone', header: '联系电话', cell: (row) => row.contactPhone },
  { id: 'reviewers', header: '复审账号', kind: 'prose', cell: (row) => reviewersOf(row) || null },
  { id: 'productNum', header: '承办产品', kind: 'number', cell: (row) => row.productNum },
  {
    id: 'state',
    sortBy: 'available',
    header: '状态',
    cell: (row) => (row.available ? <Tag tone="success">合作中</Tag> : <Tag>已停用</Tag>),
  },
];

const filters: FilterField<AvailabilityQuery>[] = [
  { kind: 'text', name: 'name', label: '银行名称' },
  {
    kind: 'select',
    name: 'available',
    label: '状态',
    options: availabilityOptions('合作中', '已停用'),
  },
];

const retirement = {
  warning: '已有产品或申请的银行只会停用：不再接受新的申请，已送该行审批的照常办理。',
  done: '该银行已有产品或申请记录，已停用并保留',
  of: ({ id, available }: PartnerBank, edit?: NewPartnerBank) =>
    available && !edit?.available ? [{ bankId: id }] : [],
};

/** The park's partner banks, each with the accounts that decide for it. */
export function BankTable(props: BankTableProps) {
  const list = useListController(props);
  const maintenance = useMaintenance<PartnerBank, NewPartnerBank>(
    props,
    (row) => row.bankName,
    (form) => <BankForm {...form} reviewers={props.reviewers} />,
    retirement,
  );
  return (
    <EditableList
      {...maintenance}
      list={list}
      label="合作银行"
      adding={{ label: '新增银行' }}
      columns={columns}
      filters={filters}
    />
  );
}
