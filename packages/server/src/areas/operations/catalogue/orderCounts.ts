import {
  addMonths,
  catalogueLabels,
  catalogueOrderCalls as calls,
  firstDayOf,
  startOfParkDay,
  type BookingStatus,
  type OrderCountFilters,
} from '@biopark/domain/internal';
import { orderCountFiltersSchema, orderCountQuerySchema } from '@biopark/domain/internal/schemas';
import { sql } from 'kysely';
import { handle } from '../../../platform/backend/handler.ts';
import { statusOf, type Clocked } from '../../../platform/bookings/lapses.ts';
import { contains, rowsOfPage } from '../../../platform/db/queries.ts';
import { exportColumn } from '../../../platform/imports/exportColumn.ts';
import { exportFile } from '../../../platform/imports/sheetFiles.ts';

const having = (context: Clocked, status: BookingStatus) =>
  sql<number>`count(case when ${statusOf(context)} = ${sql.lit(status)} then 1 end)`;

/** Counts the orders that the filters ask for. Those of a deleted item count too. */
function counted(context: Clocked, { mark, name, startM, endM }: OrderCountFilters) {
  let query = context.db
    .selectFrom('bookings as b')
    .innerJoin('catalogueItems as i', 'i.id', 'b.resourceId')
    .select([
      sql<number>`count(*)`.as('orders'),
      having(context, 0).as('pending'),
      having(context, 1).as('accepted'),
      having(context, 2).as('rejected'),
      having(context, 3).as('cancelled'),
      having(context, 5).as('lapsed'),
    ]);
  if (mark) query = query.where('b.mark', '=', mark);
  if (name) query = query.where(contains('i.searchKey', name));
  if (startM) query = query.where('b.createdAt', '>=', startOfParkDay(firstDayOf(startM)));
  if (endM) query = query.where('b.createdAt', '<', startOfParkDay(addMonths(firstDayOf(endM), 1)));
  return query;
}

const byItem = (context: Clocked, filters: OrderCountFilters) =>
  counted(context, filters)
    .innerJoin('companies', 'companies.id', 'i.companyId')
    .select(['i.id', 'i.mark', 'i.name', 'companies.name as ownerCompany'])
    .groupBy(['i.id', 'i.mark', 'i.name', 'companies.name'])
    .orderBy('orders', 'desc')
    .orderBy('i.id', 'desc');

const columns = {
  name: exportColumn('名称', 'text', 30),
  mark: exportColumn('类型'),
  ownerCompany: exportColumn('所属企业', 'text', 40),
  orders: exportColumn('预约数', 'number'),
  pending: exportColumn('待处理', 'number'),
  accepted: exportColumn('已接受', 'number'),
  rejected: exportColumn('已拒绝', 'number'),
  cancelled: exportColumn('已取消', 'number'),
  lapsed: exportColumn('已失效', 'number'),
};

export const orderCountHandlers = [
  handle(calls.counts, {
    title: '设备与服务的预约统计',
    sorts: [
      'name',
      'mark',
      'ownerCompany',
      'orders',
      'pending',
      'accepted',
      'rejected',
      'cancelled',
      'lapsed',
    ],
    access: 'catalogue.manage',
    input: orderCountQuerySchema,
    async run(context, query) {
      const { total, ...sums } = await counted(context, query)
        .select(sql<number>`count(distinct i.id)`.as('total'))
        .executeTakeFirstOrThrow();
      return { list: await rowsOfPage(byItem(context, query), query), total, sums };
    },
  }),
  handle(calls.exportCounts, {
    title: '导出预约统计',
    sortedLike: calls.counts,
    access: 'catalogue.manage',
    input: orderCountFiltersSchema,
    run: async (context, filters) =>
      exportFile(context, {
        title: '预约统计',
        columns,
        records: await byItem(context, filters).execute(),
        toCells: (row) => ({
          ...row,
          mark: catalogueLabels[row.mark],
          orders: String(row.orders),
          pending: String(row.pending),
          accepted: String(row.accepted),
          rejected: String(row.rejected),
          cancelled: String(row.cancelled),
          lapsed: String(row.lapsed),
        }),
      }),
  }),
];
