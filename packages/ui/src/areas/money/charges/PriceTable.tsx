import {
  billFamilies,
  PRICED_FAMILIES,
  priceUnits,
  type Page,
  type Price,
  type PriceEdit,
  type PriceInput,
  type PriceQuery,
} from '@biopark/domain/internal';
import type { SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { useDeletion, type DeletionProps } from '../../../patterns/list/useDeletion.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import { EditableList } from '../../../patterns/workflow/EditableList.tsx';

const PriceDialog = onDemand(async () => (await import('./PriceDialog.tsx')).PriceDialog);

export interface PriceTableProps
  extends ListProps<Page<Price>, PriceQuery>, Pick<DeletionProps, 'onDelete'> {
  /** Saves a new price. After any write the host supplies the new `page`. */
  onAdd(input: PriceInput): Promise<unknown>;
  /** Saves a change, with the version that was read. */
  onEdit(edit: PriceEdit): Promise<unknown>;
  /** Finds the company that a price is for. */
  searchCompanies: SearchOptions;
}

const states = {
  coming: <Tag tone="info">未生效</Tag>,
  current: <Tag tone="success">现行</Tag>,
  past: <Tag>已失效</Tag>,
};

const columns: Column<Price>[] = [
  { id: 'family', header: '费用类型', cell: (row) => billFamilies[row.family].label },
  {
    id: 'companyName',
    header: '适用范围',
    kind: 'prose',
    cell: (row) => row.companyName ?? '全园区',
  },
  {
    id: 'unitPrice',
    header: '单价',
    kind: 'number',
    cell: (row) => (row.unitPrice ? `${row.unitPrice} ${priceUnits[row.family]}` : '按园区标准'),
  },
  { id: 'startDate', header: '生效日期', cell: (row) => row.startDate },
  { id: 'endDate', header: '截止日期', cell: (row) => row.endDate },
  { id: 'state', header: '状态', cell: (row) => states[row.state] },
  { id: 'note', header: '备注', kind: 'prose', cell: (row) => row.note },
];

const familyOptions = PRICED_FAMILIES.map((value) => ({ value, label: billFamilies[value].label }));

const filters: FilterField<PriceQuery>[] = [
  { name: 'family', label: '费用类型', kind: 'select', options: familyOptions },
  { name: 'companyName', label: '企业名称', kind: 'text' },
];

const labelOf = ({ companyName, family, startDate }: Price) =>
  `${companyName ?? '全园区'} ${billFamilies[family].label} ${startDate}`;

/** The prices of water, electricity and property: the park's, and those that companies have of their own. */
export function PriceTable(props: PriceTableProps) {
  const list = useListController(props);
  const { deleteStep } = useDeletion(props);
  return (
    <EditableList
      list={list}
      label="收费标准"
      columns={columns}
      filters={filters}
      onAdd={props.onAdd}
      onEdit={props.onEdit}
      form={({ record, onSubmit, onClose }) => (
        <PriceDialog
          price={record}
          families={familyOptions}
          searchCompanies={props.searchCompanies}
          onSave={onSubmit}
          onClose={onClose}
        />
      )}
      steps={[deleteStep(labelOf)]}
    />
  );
}
