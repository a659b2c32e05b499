import {
  CHEMICAL_CATEGORIES,
  type Chemical,
  type ChemicalFields,
  type ChemicalQuery,
  type Page,
} from '@biopark/domain';
import { Plus } from 'lucide-react';
import { useCallback, useState } from 'react';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { optionsOf } from '../../../foundation/inputs/Select.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { useStable } from '../../../foundation/state/useStable.ts';
import { Renewable } from '../../../patterns/form/Renewable.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { ListView } from '../../../patterns/list/ListView.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';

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
  const { toast, attempt } = useFeedback();
  const list = useListController(props);
  const [form, setForm] = useState<{ edited?: Chemical }>();

  const toggle = useStable(async ({ id, available }: Chemical) => {
    if (await attempt(() => props.onAvailableChange({ id, available: available ? 0 : 1 })))
      toast('切换成功');
  });

  const actions = useCallback(
    (chemical: Chemical) => (
      <>
        <Button variant="link" onClick={() => setForm({ edited: chemical })}>
          编辑
        </Button>
        <Button variant="link" danger={chemical.available === 1} onClick={() => toggle(chemical)}>
          {chemical.available ? '停用' : '启用'}
        </Button>
      </>
    ),
    [toggle],
  );

  const edited = form?.edited;
  return (
    <>
      <ListView
        list={list}
        label="危化品目录"
        columns={columns}
        filters={filters}
        actions={actions}
        toolbar={
          <Button variant="primary" icon={<Plus />} onClick={() => setForm({})}>
            添加
          </Button>
        }
      />
      {form && (
        <Renewable record={edited} from={list}>
          {(chemical) => (
            <ChemicalDialog
              edited={chemical}
              onSubmit={(fields) =>
                chemical
                  ? props.onEdit({ ...fields, id: chemical.id, version: chemical.version })
                  : props.onAdd(fields)
              }
              onClose={() => setForm(undefined)}
            />
          )}
        </Renewable>
      )}
    </>
  );
}
