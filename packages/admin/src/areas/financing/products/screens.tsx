import { ProductCatalogue, ProductDetailView, type ProductActions } from '@biopark/ui';
import { useQuery } from '@tanstack/react-query';
import { useMatch, useNavigate, useSearchParams } from 'react-router';
import { readQuery, writeQuery } from '../../../app/lists/queryInUrl.ts';
import { useDestination } from '../../../app/routing/useDestination.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { useInPark, useMay } from '../../../app/session/user.ts';
import { useStored } from '../../../app/storage/useStored.ts';
import { useApplyForLoan, useProducts } from './useProducts.ts';

const searchNames = { amount: '', categoryId: '', bankId: '', show: '' };

function useActions(): ProductActions {
  const navigate = useNavigate();
  const onFollow = useApi().products.follow;
  const onApply = useApplyForLoan();
  const [inPark, mayApply] = [useInPark(), useMay('loans.apply')];
  if (!inPark) return {};
  if (!mayApply) return { onFollow };
  return {
    onFollow,
    onApply,
    onEnquire: (id) => void navigate(`/immediatelyApply${id ? `?productId=${id}` : ''}`),
  };
}

export function CatalogueScreen() {
  const to = useDestination();
  const [search, setSearch] = useSearchParams();
  const [selectedIds = [], setSelectedIds] = useStored<string[]>('session', 'products.selection');
  const { data, error, isFetching, refetch } = useProducts();
  return (
    <ProductCatalogue
      {...useActions()}
      products={data}
      error={isFetching ? undefined : error}
      onReload={() => void refetch()}
      search={readQuery(search, searchNames)}
      onSearchChange={(next) => setSearch(writeQuery(search, searchNames, { ...next }))}
      selectedIds={selectedIds}
      onSelectedIdsChange={setSelectedIds}
      linkOf={(id) => to(`/FinancialDetails/${id}`)}
    />
  );
}

export function ProductScreen() {
  const { products } = useApi();
  const id = useMatch('/FinancialDetails/:id')?.params.id ?? '';
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ['product', id],
    queryFn: ({ signal }) => products.detail(id, { signal }),
  });
  return (
    <ProductDetailView
      {...useActions()}
      product={data}
      error={isFetching ? undefined : error}
      onReload={() => void refetch()}
      catalogue={useDestination()('/Financial')}
    />
  );
}
