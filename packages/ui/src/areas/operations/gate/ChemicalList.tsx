import {
  CHEMICAL_CATEGORIES,
  type Chemical,
  type ChemicalFields,
  type ChemicalQuery,
  type Page,
} from '@biopark/domain/internal';
import { optionsOf } from '../../../foundation/inputs/Select.tsx';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import type { Action } from '../../../patterns/workflow/action.ts';
import { EditableList } from '../../../patterns/workflow/EditableList.tsx';

const ChemicalDialog = onDemand(async () => (await import('./ChemicalDialog.tsx')).ChemicalDialog);

export interface ChemicalListProps extends ListProps<Page<Chemical>, ChemicalQuery> {
  /** Adds an item, available at once. */
  onAdd(chemical: ChemicalFields): Promise<unknown>;
  /** Passes that list the item keep its old name. */
  onEdit(chemical: ChemicalFields & { id: string; version: number }): Promise<unknown>;
  /** 0 keeps the item out of new requests. */
  onAvailableChange(change: { id: string; available: 0 | 1 }): Promise<unknown>;
}

const filters: FilterField<ChemicalQuery>[] = [
  { kind: 'text', name: 'name', label: '名称或CAS号' },
  { kind: 'select', name: 'category', label: '管制类别', options: optionsOf(CHEMICAL_CATEGORIES) },
];

const columns: Column<Chemical>[] = [
  { id: 'name', header: '名称', kind: 'prose', cell: (row) => row.name },
  { id: 'specification', header: '规格', kind: 'prose', cell: (row) => row.specification },
  { id: 'casNumber', header: 'CAS号', cell: (row) => row.casNumber },
  {
    id: 'category',
    header: '管制类别',
    cell: ({ category }) => (
      <Tag tone={category === CHEMICAL_CATEGORIES[0] ? 'neutral' : 'warning'}>{category}</Tag>
    ),
  },
  {
    id: 'available',
    header: '状态',
    cell: (row) => (row.available ? <Tag tone="success">可申请</Tag> : <Tag>已停用</Tag>),
  },
];

/** The chemicals that a delivery may list. */
export function ChemicalList(props: ChemicalListProps) {
  const list = useListController(props);
  const toggle: Action<Chemical> = {
    label: ({ available }) => (available ? '停用' : '启用'),
    danger: ({ available }) => available === 1,
    run: ({ id, available }) => props.onAvailableChange({ id, available: available ? 0 : 1 }),
    done: '切换成功',
  };
  return (
    <EditableList
      list={list}
      label="危化品目录"
      columns={columns}
      filters={filters}
      adding={{ label: '添加' }}
      onAdd={props.onAdd}
      onEdit={props.onEdit}
      form={(form) => <ChemicalDialog {...form} />}
      steps={[toggle]}
    />
  );
}
