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
} from '@biopark/domain';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import {
  availabilityOptions,
  MaintainedList,
  type MaintenanceCallbacks,
} from './MaintainedList.tsx';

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
  { id: 'category', header: '分类', cell: (row) => row.categoryName },
  { id: 'amount', header: '额度（万元）', kind: 'number', cell: productAmountText },
  { id: 'rate', header: '年利率（%）', kind: 'number', cell: productRateText },
  { id: 'term', header: '最长期限', kind: 'number', cell: (row) => monthsText(row.maxTermMonths) },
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
  return (
    <MaintainedList
      list={useListController(props)}
      label="金融产品"
      noun="产品"
      columns={columns}
      filters={filters}
      callbacks={props}
      nameOf={(row) => row.productName}
      retirement={retirement}
      form={(form) => <ProductForm {...form} categories={categories} banks={banks} />}
    />
  );
}
