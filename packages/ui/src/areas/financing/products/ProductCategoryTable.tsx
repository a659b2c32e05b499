import type { NewProductCategory, Page, Paging, ProductCategory } from '@biopark/domain';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import { MaintainedList, type MaintenanceCallbacks } from './MaintainedList.tsx';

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
  const nextOrder = (props.page?.total ?? 0) + 1;
  return (
    <MaintainedList
      list={useListController(props)}
      label="产品分类"
      noun="分类"
      columns={columns}
      callbacks={props}
      nameOf={(row) => row.name}
      form={(form) => <CategoryForm {...form} nextOrder={nextOrder} />}
    />
  );
}
