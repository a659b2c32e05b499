import {
  productMatches,
  type FollowableProduct,
  type Option,
  type ProductSearch,
} from '@biopark/domain/internal';
import { useState } from 'react';
import { styled } from 'styled-components';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { CardGrid } from '../../../foundation/primitives/CardGrid.ts';
import { Card, Inline, Muted, Spread, Stack } from '../../../foundation/primitives/layout.ts';
import type { Destination } from '../../../foundation/primitives/Link.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { useControlled } from '../../../foundation/state/useControlled.ts';
import { token } from '../../../foundation/theme/tokens.ts';
import { FilterBar } from '../../../patterns/list/FilterBar.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import { ListPlaceholder } from '../../../patterns/list/listParts.tsx';
import { ProductCard } from './ProductCard.tsx';
import type { ProductActions } from './productParts.tsx';

const ProductComparison = onDemand(
  async () => (await import('./ProductComparison.tsx')).ProductComparison,
);

export interface ProductCatalogueProps extends ProductActions {
  /** Every product on offer; the widget filters them. Undefined until the first answer. */
  products: readonly FollowableProduct[] | undefined;
  /** Shown in place of the products, with 重试. @default none */
  error?: unknown;
  /** Asks for the products again. */
  onReload?(): void;
  /** The filters in force. @default left to the widget */
  search?: ProductSearch;
  /** An emptied field comes as `''`. */
  onSearchChange?(search: ProductSearch): void;
  /** The ticked products. They stay ticked while a filter hides them. @default left to the widget */
  selectedIds?: string[];
  /** Called when a product is ticked or unticked. */
  onSelectedIdsChange?(ids: string[]): void;
  /** A product's own page. */
  linkOf(id: string): Destination;
}

const NO_SEARCH: ProductSearch = {};
const NONE: string[] = [];

const Tray = styled(Spread)`
  position: sticky;
  bottom: 0;
  padding: 10px 16px;
  border: 1px solid ${token.border};
  border-radius: ${token.radiusLarge};
  background: ${token.surface};
  box-shadow: ${token.shadowRaised};
  > :last-child {
    margin-left: auto;
  }
`;

const distinct = (pairs: [string, string][]): Option[] =>
  Array.from(new Map(pairs), ([value, label]) => ({ value, label }));

const filtersFor = (products: readonly FollowableProduct[]): FilterField<ProductSearch>[] => [
  { kind: 'text', name: 'amount', label: '金额(万)' },
  {
    kind: 'select',
    name: 'categoryId',
    label: '分类',
    options: distinct(products.map((product) => [product.categoryId, product.categoryName])),
  },
  {
    kind: 'select',
    name: 'bankId',
    label: '银行',
    options: distinct(products.flatMap((p) => p.bankList).map((bank) => [bank.id, bank.bankName])),
  },
  {
    kind: 'select',
    name: 'show',
    label: '范围',
    options: [{ value: 'followed', label: '我关注的' }],
  },
];

/** Loan products as cards: filter, follow, compare side by side, and apply for one or several. */
export function ProductCatalogue(props: ProductCatalogueProps) {
  const { error, onReload, linkOf, onFollow, onApply, onEnquire } = props;
  const products = error ? undefined : props.products;
  const [search, setSearch] = useControlled(props.search, NO_SEARCH, props.onSearchChange);
  const [ids, setIds] = useControlled(props.selectedIds, NONE, props.onSelectedIdsChange);
  const [comparing, setComparing] = useState(false);
  const shown = products?.filter((product) => productMatches(product, search));
  const selected = products?.filter(({ id }) => ids.includes(id)) ?? [];

  return (
    <Stack>
      <FilterBar fields={filtersFor(products ?? [])} query={search} onFilter={setSearch} />
      <Spread>
        <Muted role="status">{shown && `共 ${shown.length} 个产品`}</Muted>
        {onEnquire && (
          <Inline>
            <Muted>不确定哪个合适？</Muted>
            <Button variant="link" onClick={() => onEnquire()}>
              请园区推荐
            </Button>
          </Inline>
        )}
      </Spread>
      {shown?.length ? (
        <CardGrid>
          {shown.map((product) => (
            <ProductCard
              key={product.id}
              product={product}
              to={linkOf(product.id)}
              selected={ids.includes(product.id)}
              onSelectedChange={(ticked) =>
                setIds(ticked ? [...ids, product.id] : ids.filter((id) => id !== product.id))
              }
              onFollow={onFollow}
              onApply={onApply}
            />
          ))}
        </CardGrid>
      ) : (
        <Card>
          <ListPlaceholder
            list={{ page: shown && { total: 0 }, error, reload: onReload }}
            filtered={Boolean(products?.length)}
          />
        </Card>
      )}
      {selected.length > 0 && (
        <Tray as="section" aria-label="已选产品">
          <span>
            已选择 {selected.length} 项：
            <Muted>{selected.map(({ productName }) => productName).join('、')}</Muted>
          </span>
          <Inline>
            <Button variant="quiet" onClick={() => setIds(NONE)}>
              清空
            </Button>
            <Button disabled={selected.length < 2} onClick={() => setComparing(true)}>
              对比
            </Button>
            {onApply && (
              <Button variant="primary" onClick={() => onApply(selected.map(({ id }) => id))}>
                申请贷款
              </Button>
            )}
          </Inline>
        </Tray>
      )}
      {comparing && (
        <ProductComparison
          products={selected}
          onApply={onApply}
          onClose={() => setComparing(false)}
        />
      )}
    </Stack>
  );
}
