import {
  catalogueLabels,
  type BookingSlot,
  type CalendarDate,
  type CatalogueItem,
  type CatalogueMark,
  type CatalogueType,
  type NewCatalogueOrder,
  type Page,
  type ShelfQuery,
} from '@biopark/domain/internal';
import { useState } from 'react';
import { styled } from 'styled-components';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Card, ForScreenReaders, Stack } from '../../../foundation/primitives/layout.ts';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { BookingApplicantProps } from '../../../patterns/bookings/applicant.ts';
import { FilterBar } from '../../../patterns/list/FilterBar.tsx';
import { ListPlaceholder } from '../../../patterns/list/listParts.tsx';
import type { ListProps } from '../../../patterns/list/listTypes.ts';
import { Pager } from '../../../patterns/list/Pager.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import { itemFilters } from './itemParts.tsx';
import { ShelfCard } from './ShelfCard.tsx';

const ItemDialog = onDemand(async () => (await import('./ItemDialog.tsx')).ItemDialog);
const OrderFormDialog = onDemand(
  async () => (await import('./OrderFormDialog.tsx')).OrderFormDialog,
);

export interface CatalogueShelfProps
  extends ListProps<Page<CatalogueItem>, ShelfQuery>, BookingApplicantProps {
  /** Equipment or services. */
  mark: CatalogueMark;
  /** The categories to filter by. */
  types: readonly CatalogueType[];
  /** Fetches the slots of a date in which a device is taken. */
  loadTaken(
    query: { id: string; date: CalendarDate },
    options: { signal?: AbortSignal },
  ): Promise<BookingSlot[]>;
  /** Without it there is no 预约. */
  onOrder?(order: NewCatalogueOrder): Promise<unknown>;
}

const Grid = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 310px), 1fr));
  gap: 12px;
`;

/** What is on the shelf, as cards to read about and book. */
export function CatalogueShelf(props: CatalogueShelfProps) {
  const { mark, types, onOrder } = props;
  const list = useListController(props);
  const [opened, setOpened] = useState<CatalogueItem>();
  const [ordering, setOrdering] = useState<CatalogueItem>();
  const label = catalogueLabels[mark];

  const orderButton = (item: CatalogueItem) =>
    onOrder && (
      <Button variant="primary" onClick={() => setOrdering(item)}>
        预约
      </Button>
    );

  return (
    <Stack>
      <FilterBar fields={itemFilters(mark, types)} query={list.query} onFilter={list.filter} />
      <ForScreenReaders as="h2">可预约的{label}</ForScreenReaders>
      {list.page?.rows.length ? (
        <>
          <Grid aria-busy={list.loading}>
            {list.page.rows.map((item) => (
              <ShelfCard key={item.id} item={item}>
                <Button onClick={() => setOpened(item)}>详情</Button>
                {orderButton(item)}
              </ShelfCard>
            ))}
          </Grid>
          <Pager label={label} total={list.page.total} list={list} />
        </>
      ) : (
        <Card>
          <ListPlaceholder list={list} filtered={Object.keys(list.filters).length > 0} />
        </Card>
      )}
      {opened && (
        <ItemDialog
          item={opened}
          footer={orderButton(opened)}
          onClose={() => setOpened(undefined)}
        />
      )}
      {ordering && onOrder && (
        <OrderFormDialog
          {...props}
          item={ordering}
          onOrder={(order) => onOrder(order).then(() => setOpened(undefined))}
          onClose={() => setOrdering(undefined)}
        />
      )}
    </Stack>
  );
}
