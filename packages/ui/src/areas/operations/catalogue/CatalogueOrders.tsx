import {
  catalogueLabels,
  groupDigits,
  inYuan,
  orderWords,
  type CatalogueMark,
  type CatalogueOrder,
  type CatalogueOrderDetail,
  type CatalogueOrderQuery,
  type Page,
} from '@biopark/domain/internal';
import { Descriptions } from '../../../foundation/primitives/Descriptions.tsx';
import { Section } from '../../../foundation/primitives/Section.tsx';
import {
  applicantColumn,
  slotColumn,
  statusColumn,
  statusOptions,
} from '../../../patterns/bookings/bookingParts.tsx';
import { bookingSteps, type BookingCallbacks } from '../../../patterns/bookings/bookingSteps.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import { RecordList } from '../../../patterns/workflow/RecordList.tsx';
import { markOptions, tagsOf } from './itemParts.tsx';

export interface CatalogueOrdersProps
  extends
    ListProps<Page<CatalogueOrder>, CatalogueOrderQuery>,
    BookingCallbacks<CatalogueOrderDetail> {
  /** The orders for devices or for services, or an applicant's `own` of both. */
  variant: CatalogueMark | 'own';
}

const title = (header: string): Column<CatalogueOrder> => ({
  id: 'title',
  header,
  cell: (order) => order.title,
});
const owner: Column<CatalogueOrder> = {
  id: 'ownerCompany',
  header: '所属机构',
  kind: 'prose',
  cell: (order) => order.ownerCompany,
};
const status = statusColumn(orderWords);

const columnsFor: Record<CatalogueOrdersProps['variant'], Column<CatalogueOrder>[]> = {
  device: [
    title('设备名称'),
    owner,
    applicantColumn,
    { id: 'mainFunc', header: '主要功能', cell: (order) => tagsOf(order.mainFunc) },
    slotColumn,
    status,
  ],
  service: [title('服务名称'), owner, applicantColumn, status],
  own: [
    title('名称'),
    { id: 'mark', header: '类型', cell: (order) => catalogueLabels[order.mark] },
    owner,
    {
      id: 'price',
      header: '价格（元）',
      kind: 'number',
      cell: (order) => groupDigits(order.price),
    },
    slotColumn,
    status,
  ],
};

const filters: FilterField<CatalogueOrderQuery>[] = [
  { kind: 'text', name: 'searchValue', label: '名称或申请企业' },
  {
    kind: 'select',
    name: 'status',
    label: '状态',
    options: statusOptions(orderWords, [0, 1, 2, 3, 5]),
  },
];
const ownFilters: FilterField<CatalogueOrderQuery>[] = [
  { kind: 'text', name: 'searchValue', label: '名称' },
  { kind: 'select', name: 'mark', label: '类型', options: markOptions },
  ...filters.slice(1),
];

function renderSubject(order: CatalogueOrder) {
  const label = catalogueLabels[order.mark];
  const deviceFacts = [
    { label: '型号', value: order.num },
    { label: '生产厂家', value: order.buildCompany },
    { label: '存放地址', value: order.address },
  ];
  return (
    <Section title={`${label}信息`}>
      <Descriptions
        items={[
          { label: `${label}名称`, value: order.title },
          ...(order.mark === 'device' ? deviceFacts : []),
          { label: '价格', value: inYuan(order.price) },
          { label: '所属机构', value: order.ownerCompany },
        ]}
      />
    </Section>
  );
}

/** Booking orders with their details: to accept or reject for the owner, to cancel for the applicant. */
export function CatalogueOrders(props: CatalogueOrdersProps) {
  const { variant } = props;
  const list = useListController(props);
  return (
    <RecordList
      {...bookingSteps<CatalogueOrder, CatalogueOrderDetail>(props, {
        words: orderWords,
        renderSubject,
      })}
      list={list}
      label={variant === 'own' ? '预约记录' : `${catalogueLabels[variant]}预约列表`}
      columns={columnsFor[variant]}
      filters={variant === 'own' ? ownFilters : filters}
    />
  );
}
