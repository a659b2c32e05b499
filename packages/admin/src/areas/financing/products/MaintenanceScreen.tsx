import { BankTable, ProductCategoryTable, ProductTable, TabStrip } from '@biopark/ui';
import { useQuery } from '@tanstack/react-query';
import { matchPath, useLocation, useNavigate } from 'react-router';
import { useList } from '../../../app/lists/useList.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { useProductChoices } from './useProducts.ts';

const filters = { name: '', available: '' } as const;

function Products() {
  const { products } = useApi();
  const { data: banks = [] } = useQuery({
    queryKey: ['productBanks'],
    queryFn: ({ signal }) => products.banks({ signal }),
  });
  return (
    <ProductTable
      {...useList('products', products.managed, { ...filters, categoryId: '' })}
      categories={useProductChoices().categories}
      banks={banks}
      onAdd={products.add}
      onEdit={products.edit}
      onDelete={products.delete}
      foreseeRetirement={products.foreseeRetirement}
    />
  );
}

function Banks() {
  const { banks, products } = useApi();
  const { data: reviewers = [] } = useQuery({
    queryKey: ['bankReviewers'],
    queryFn: ({ signal }) => banks.reviewers({ signal }),
  });
  return (
    <BankTable
      {...useList('banks', banks.list, filters)}
      reviewers={reviewers}
      onAdd={banks.add}
      onEdit={banks.edit}
      onDelete={banks.delete}
      foreseeRetirement={products.foreseeRetirement}
    />
  );
}

function Categories() {
  const { productCategories } = useApi();
  return (
    <ProductCategoryTable
      {...useList('productCategories', productCategories.list, {})}
      onAdd={productCategories.add}
      onEdit={productCategories.edit}
      onDelete={productCategories.delete}
    />
  );
}

/** Each tab has a path of its own. */
const tabs = [
  { id: 'financing', label: '金融产品', List: Products },
  { id: 'bankManage', label: '合作银行', List: Banks },
  { id: 'category', label: '产品分类', List: Categories },
] as const;

export function MaintenanceScreen() {
  const { pathname } = useLocation();
  const navigate = useNavigate();
  const { id, List } = tabs.find((tab) => matchPath(`/${tab.id}`, pathname)) ?? tabs[0];
  return (
    <TabStrip
      label="产品与银行"
      tabs={tabs}
      value={id}
      onValueChange={(path) => void navigate(`/${path}`)}
    >
      <List />
    </TabStrip>
  );
}
