import type { NewProductCategory, Page, Paging, ProductCategory } from '@biopark/domain/internal';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import { EditableList } from '../../../patterns/workflow/EditableList.tsx';
import { useMaintenance, type MaintenanceCallbacks } from './useMaintenance.tsx';

const CategoryForm = onDemand(async () => (await import('./maintenanceForms.tsx')).CategoryForm);

export interface ProductCategoryTableProps
  extends
    ListProps<Page<ProductCategory>, Partial<Paging>>,
    MaintenanceCallbacks<NewProductCategory> {}

const columns: Column<ProductCategory>[] = [
  { id: 'name', header: '分类名称', cell: (row) => row.name },
  { id: 'sortOrder', header: '排序', kind: 'number', cell: (row) => row.sortOrder },
  { id: 'productNum', header: '产品数', kind: 'number', cell: (row) => row.productNum },
];

/** The categories of loan products, in the order that the catalogue follows. */
export function ProductCategoryTable(props: ProductCategoryTableProps) {
  const list = useListController(props);
  const nextOrder = (props.page?.total ?? 0) + 1;
  const maintenance = useMaintenance<ProductCategory, NewProductCategory>(
    props,
    (row) => row.name,
    (form) => <CategoryForm {...form} nextOrder={nextOrder} />,
  );
  return (
    <EditableList
      {...maintenance}
      list={list}
      label="产品分类"
      adding={{ label: '新增分类' }}
      columns={columns}
    />
  );
}
