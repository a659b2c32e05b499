import {
  catalogueLabels,
  type ItemOrderCounts,
  type OrderCountFilters,
  type OrderCountPage,
  type OrderCountQuery,
  type OrderCounts,
} from '@biopark/domain/internal';
import { useMemo } from 'react';
import { Figures } from '../../../foundation/primitives/Figures.tsx';
import { TextLink, type Destination } from '../../../foundation/primitives/Link.tsx';
import { SheetButtons } from '../../../patterns/imports/SheetButtons.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { ListView } from '../../../patterns/list/ListView.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import { markOptions } from './itemParts.tsx';

export interface CatalogueOrderCountsProps extends ListProps<OrderCountPage, OrderCountQuery> {
  /** Where an item's orders are listed. Without it names are plain text. */
  ordersOf?(item: ItemOrderCounts): Destination;
  /** Given the filters in force. Without it there is no 导出. */
  onExport?(filters: OrderCountFilters): Promise<File>;
}

const COUNTS: [keyof OrderCounts, string][] = [
  ['orders', '预约数'],
  ['pending', '待处理'],
  ['accepted', '已接受'],
  ['rejected', '已拒绝'],
  ['cancelled', '已取消'],
  ['lapsed', '已失效'],
];

const filters: FilterField<OrderCountQuery>[] = [
  { kind: 'text', name: 'name', label: '名称' },
  { kind: 'select', name: 'mark', label: '类型', options: markOptions },
  { kind: 'monthRange', name: 'startM', endName: 'endM', label: '提交月份' },
];

/** How often each device and service was asked for, the most wanted first. */
export function CatalogueOrderCounts(props: CatalogueOrderCountsProps) {
  const { ordersOf, onExport } = props;
  const list = useListController(props);
  const columns = useMemo(
    (): Column<ItemOrderCounts>[] => [
      {
        id: 'name',
        header: '名称',
        cell: (item) =>
          ordersOf ? <TextLink to={ordersOf(item)}>{item.name}</TextLink> : item.name,
      },
      { id: 'mark', header: '类型', cell: (item) => catalogueLabels[item.mark] },
      { id: 'ownerCompany', header: '所属企业', kind: 'prose', cell: (item) => item.ownerCompany },
      ...COUNTS.map(([id, header]): Column<ItemOrderCounts> => ({
        id,
        header,
        kind: 'number',
        cell: (item) => String(item[id] ?? 0),
      })),
    ],
    [ordersOf],
  );
  return (
    <ListView
      list={list}
      label="预约统计"
      columns={columns}
      filters={filters}
      heading={
        <Figures
          label="合计"
          items={COUNTS.map(([id, label]) => ({ label, value: list.page?.sums[id] }))}
        />
      }
      toolbar={<SheetButtons subject="预约统计" filters={list.filters} onExport={onExport} />}
    />
  );
}
