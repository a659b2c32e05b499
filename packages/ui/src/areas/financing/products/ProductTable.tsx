import {
  monthsText,
  productAmountText,
  productRateText,
  type ManagedProduct,
  type ManagedProductQuery,
  type NewLoanProduct,
  type Option,
  type Page,
  type ProductBank,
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

const ProductForm = onDemand(async () => (await import('./maintenanceForms.tsx')).ProductForm);

export interface ProductTableProps
  extends
    ListProps<Page<ManagedProduct>, ManagedProductQuery>,
    MaintenanceCallbacks<NewLoanProduct> {
  /** For the filter and the form. */
  categories: readonly Option[];
  /** For the form; retired banks too. */
  banks: readonly (ProductBank & { available: boolean })[];
}

function stateOf({ available, onOffer }: ManagedProduct) {
  if (onOffer) return <Tag tone="success">已上架</Tag>;
  return available ? <Tag tone="warning">无银行承办</Tag> : <Tag>已下架</Tag>;
}

const banksOf = ({ bankList }: ManagedProduct) =>
  bankList.length > 0 ? (
    <div>
      {bankList.map(({ id, bankName }) => (
        <div key={id}>{bankName}</div>
      ))}
    </div>
  ) : null;

const columns: Column<ManagedProduct>[] = [
  { id: 'productName', header: '产品名称', cell: (row) => row.productName },
  { id: 'category', sortBy: 'categoryName', header: '分类', cell: (row) => row.categoryName },
  {
    id: 'amount',
    sortBy: 'maxAmount',
    header: '额度（万元）',
    kind: 'number',
    cell: productAmountText,
  },
  { id: 'rate', sortBy: 'minRate', header: '年利率（%）', kind: 'number', cell: productRateText },
  {
    id: 'term',
    sortBy: 'maxTermMonths',
    header: '最长期限',
    kind: 'number',
    cell: (row) => monthsText(row.maxTermMonths),
  },
  { id: 'banks', header: '承办银行', cell: banksOf },
  { id: 'followerNum', header: '关注', kind: 'number', cell: (row) => row.followerNum },
  { id: 'state', header: '状态', cell: stateOf },
];

const retirement = {
  warning: '已有贷款申请或融资需求的产品只会下架，相关记录保留。',
  done: '该产品已有申请记录，已下架并保留',
  of: ({ id: productId, available, bankList }: ManagedProduct, edit?: NewLoanProduct) => [
    ...(available && !edit?.available ? [{ productId }] : []),
    ...bankList.flatMap(({ id }) =>
      edit && !edit.bankIds.includes(id) ? [{ productId, bankId: id }] : [],
    ),
  ],
};

/** The loan products, for the staff who maintain them. */
export function ProductTable(props: ProductTableProps) {
  const { categories, banks } = props;
  const list = useListController(props);
  const filters: FilterField<ManagedProductQuery>[] = [
    { kind: 'text', name: 'name', label: '产品名称' },
    { kind: 'select', name: 'categoryId', label: '分类', options: categories },
    {
      kind: 'select',
      name: 'available',
      label: '状态',
      options: availabilityOptions('已上架', '已下架'),
    },
  ];
  const maintenance = useMaintenance<ManagedProduct, NewLoanProduct>(
    props,
    (row) => row.productName,
    (form) => <ProductForm {...form} categories={categories} banks={banks} />,
    retirement,
  );
  return (
    <EditableList
      {...maintenance}
      list={list}
      label="金融产品"
      adding={{ label: '新增产品' }}
      columns={columns}
      filters={filters}
    />
  );
}
