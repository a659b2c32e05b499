import {
  CATALOGUE_MARKS,
  catalogueItemCalls,
  catalogueLabels,
  catalogueOrderCalls as calls,
  fromFen,
  orderWords,
  type CatalogueMark,
  type CatalogueOrder,
  type NewCatalogueOrder,
  type WireCatalogueOrder,
} from '@biopark/domain/internal';
import {
  bookingAuditSchema,
  catalogueOrderQuerySchema,
  catalogueOrderSchemas,
  takenSlotsSchema,
} from '@biopark/domain/internal/schemas';
import type { Schema } from 'yup';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { found, Refusal } from '../../../platform/backend/refusal.ts';
import {
  cancelBooking,
  decideBooking,
  handles,
  requestBooking,
} from '../../../platform/bookings/flow.ts';
import type { BookingKind } from '../../../platform/bookings/kind.ts';
import { standing } from '../../../platform/bookings/lapses.ts';
import {
  bookedOn,
  bookingIn,
  bookingsOf,
  madeBy,
  type BookingRecord,
  type Bookings,
} from '../../../platform/bookings/queries.ts';
import { orderSorts } from '../../../platform/bookings/sorts.ts';
import { historyOf, toBooking } from '../../../platform/bookings/views.ts';
import { listOf } from '../../../platform/db/queries.ts';
import { deviceFactsOf, liveItem } from './itemQueries.ts';

type Snapshot = Pick<CatalogueOrder, 'price' | 'num' | 'buildCompany' | 'mainFunc' | 'address'>;

const anyOrder = {
  subject: 'order',
  words: orderWords,
  handlers: 'orders.handle',
  holding: [1],
  ownPath: '/myOrders',
} as const;

export const orderKinds: Record<CatalogueMark, BookingKind> = {
  device: { ...anyOrder, label: '设备预约', deskPath: '/equipOrderManage' },
  service: { ...anyOrder, label: '服务预约', deskPath: '/serviceOrderManage' },
};

const markOf = ({ mark }: BookingRecord) => mark as CatalogueMark;
const kindOf = (row: BookingRecord) => orderKinds[markOf(row)];

/** For a company, the orders for what it owns. */
export const handledBy = ({ onlyCompany }: Context, orders: Bookings): Bookings =>
  onlyCompany ? orders.where('b.ownerId', '=', onlyCompany) : orders;

/** An order that the caller's company made, or that the caller handles. */
async function visibleOrder(context: Context, id: string): Promise<BookingRecord> {
  const row = await bookingIn(bookingsOf(context, CATALOGUE_MARKS), id);
  const visible = row.companyId === context.onlyCompany || handles(context, kindOf(row), row);
  return found(visible ? row : undefined, '预约');
}

const toOrder = (context: Context, row: BookingRecord): WireCatalogueOrder => ({
  ...toBooking(context, kindOf(row), row),
  ...(JSON.parse(row.facts) as Snapshot),
  mark: markOf(row),
  ownerCompany: row.ownerCompany ?? '',
  belongCompany: row.ownerCompany ?? '',
  companyName: row.applicantCompany,
});

const placeOrder = (mark: CatalogueMark) =>
  handle(catalogueItemCalls[mark].order, {
    title: `预约${catalogueLabels[mark]}`,
    access: 'catalogue.book',
    input: catalogueOrderSchemas[mark] as Schema<NewCatalogueOrder>,
    async run(context, { itemId, date, from, to, ...contact }) {
      const item = await liveItem(context.db, mark, itemId);
      if (!item.available)
        throw new Refusal('conflict', `该${catalogueLabels[mark]}已下架，不能预约`);
      const facts: Snapshot = {
        price: fromFen(item.price),
        ...(mark === 'device' && deviceFactsOf(item)),
      };
      return requestBooking(context, orderKinds[mark], contact, {
        mark,
        resourceId: item.id,
        title: item.name,
        ownerId: item.companyId,
        facts,
        choice: date && from && to ? { date, from, to } : undefined,
      });
    },
  });

const orderList = (
  call: typeof calls.list,
  title: string,
  access: 'orders.handle' | 'catalogue.book',
  scope: typeof handledBy,
) =>
  handle(call, {
    title,
    sorts: [orderSorts, 'price'],
    access,
    input: catalogueOrderQuerySchema,
    run: (context, query) =>
      listOf(
        scope(context, bookingsOf(context, query.mark ? [query.mark] : CATALOGUE_MARKS, query)),
        query,
        (row) => toOrder(context, standing(row)),
      ),
  });

export const orderHandlers = [
  ...CATALOGUE_MARKS.map((mark) => placeOrder(mark)),
  orderList(calls.list, '设备与服务的预约订单', 'orders.handle', handledBy),
  orderList(calls.own, '我方的设备与服务预约', 'catalogue.book', madeBy),
  handle(calls.detail, {
    title: '设备或服务的预约详情',
    access: 'catalogue.book',
    async run(context, { id }) {
      const row = await visibleOrder(context, id);
      return { ...toOrder(context, row), ...(await historyOf(context, kindOf(row), row)) };
    },
  }),
  handle(calls.taken, {
    title: '设备已被预约的时段',
    access: 'catalogue.book',
    input: takenSlotsSchema,
    async run(context, { id, date }) {
      const item = await liveItem(context.db, 'device', id);
      const taken = await bookedOn(context, [item.id], orderKinds.device.holding, date);
      return taken.map(({ startTime, endTime }) => ({ startTime, endTime }));
    },
  }),
  handle(calls.audit, {
    title: '处理设备或服务预约',
    access: 'orders.handle',
    input: bookingAuditSchema,
    async run(context, audit) {
      const row = await bookingIn(
        handledBy(context, bookingsOf(context, CATALOGUE_MARKS)),
        audit.id,
      );
      await decideBooking(context, kindOf(row), row, audit);
    },
  }),
  handle(calls.cancel, {
    title: '取消设备或服务预约',
    access: 'catalogue.book',
    async run(context, { id }) {
      const row = await visibleOrder(context, id);
      await cancelBooking(context, kindOf(row), row);
    },
  }),
];
