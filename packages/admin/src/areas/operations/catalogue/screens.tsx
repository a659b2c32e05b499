import type { CatalogueMark, CatalogueOrderQuery } from '@biopark/domain/internal';
import {
  CatalogueOrderCounts,
  CatalogueOrders,
  CatalogueShelf,
  CatalogueTable,
  TabStrip,
} from '@biopark/ui';
import { useQuery } from '@tanstack/react-query';
import { companySearch } from '../../../app/lists/companySearch.ts';
import { useList } from '../../../app/lists/useList.ts';
import { useTabInUrl } from '../../../app/lists/useTabInUrl.ts';
import { useDestination } from '../../../app/routing/useDestination.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { useApplicant } from '../../../app/session/useBookingApplicant.ts';
import { useInPark } from '../../../app/session/user.ts';

const itemFilters = { name: '', companyName: '', typeId: '' };
const orderFilters = { searchValue: '', status: '' } as const;
const orderPaths = { device: '/equipOrderManage', service: '/serviceOrderManage' };

function useTypes(mark: CatalogueMark) {
  const { types } = useApi().catalogue[mark];
  return (
    useQuery({ queryKey: ['catalogueTypes', mark], queryFn: ({ signal }) => types({ signal }) })
      .data ?? []
  );
}

function Items({ mark }: { mark: CatalogueMark }) {
  const api = useApi();
  const items = api.catalogue[mark];
  return (
    <CatalogueTable
      {...useList(`catalogue/${mark}`, items.list, { ...itemFilters, available: '' })}
      mark={mark}
      types={useTypes(mark)}
      typeEditing={api.catalogueTypes}
      searchCompanies={companySearch(api)}
      upload={api.files.upload}
      onAdd={items.add}
      onEdit={items.edit}
      onShelve={items.setAvailable}
      onDelete={items.delete}
      onRestore={items.restore}
      onImport={items.import}
      onExport={items.export}
      onDownloadTemplate={items.template}
    />
  );
}

function Orders({ mark }: { mark: CatalogueMark }) {
  const { orders } = useApi();
  const load = (query: CatalogueOrderQuery, options: { signal: AbortSignal }) =>
    orders.list({ ...query, mark }, options);
  return (
    <CatalogueOrders
      {...useList(`orders/${mark}`, load, orderFilters)}
      variant={mark}
      loadDetail={orders.detail}
      onDecide={orders.decide}
      onCancel={orders.cancel}
    />
  );
}

function Shelf({ mark }: { mark: CatalogueMark }) {
  const { catalogue, orders } = useApi();
  return (
    <CatalogueShelf
      {...useList(`shelf/${mark}`, catalogue[mark].shelf, { ...itemFilters, pageSize: 20 })}
      {...useApplicant()}
      mark={mark}
      types={useTypes(mark)}
      loadTaken={orders.taken}
      onOrder={useInPark() ? catalogue[mark].order : undefined}
    />
  );
}

export const EquipmentScreen = () => <Items mark="device" />;
export const ServiceScreen = () => <Items mark="service" />;
export const EquipmentOrdersScreen = () => <Orders mark="device" />;
export const ServiceOrdersScreen = () => <Orders mark="service" />;

export function ShelfScreen() {
  const tabs = useTabInUrl([
    { id: 'device', label: '共享设备' },
    { id: 'service', label: '企业服务' },
  ]);
  return (
    <TabStrip label="目录" {...tabs}>
      <Shelf key={tabs.value} mark={tabs.value} />
    </TabStrip>
  );
}

export function OwnOrdersScreen() {
  const { orders } = useApi();
  return (
    <CatalogueOrders
      {...useList('orders/own', orders.own, { ...orderFilters, mark: '' })}
      variant="own"
      loadDetail={orders.detail}
      onCancel={orders.cancel}
    />
  );
}

export function OrderCountsScreen() {
  const { orders } = useApi();
  const destination = useDestination();
  return (
    <CatalogueOrderCounts
      {...useList('orders/counts', orders.counts, { name: '', mark: '', startM: '', endM: '' })}
      ordersOf={({ mark, name }) =>
        destination(`${orderPaths[mark]}?searchValue=${encodeURIComponent(name)}`)
      }
      onExport={orders.exportCounts}
    />
  );
}
