import {
  fromFen,
  matchKey,
  type MeterMonth,
  type MeterQuery,
  type Paging,
} from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { pageOf } from '../../../platform/db/queries.ts';
import { originalOf } from '../billing/billRows.ts';
import { meterCharges, type MeterCharge } from './meterCharges.ts';
import { monthInHand } from './months.ts';
import { roomBook } from './roomBook.ts';

function toMeterMonth(charge: MeterCharge, month: string): MeterMonth {
  const { meter, room, company, usage, state, planned, gap } = charge;
  const bills = state === 'billed' ? (charge.bills ?? []) : [];
  const own = bills.find(({ meterId }) => meterId === meter.id);
  const fen = own ? originalOf(own) : planned?.cost;
  return {
    id: meter.id,
    version: meter.version,
    family: meter.family,
    room: room.name,
    meterNo: meter.meterNo,
    multiplier: meter.multiplier,
    firstMonth: meter.firstMonth,
    initialReading: meter.initialReading,
    lastMonth: meter.lastMonth,
    month,
    previousReading: meter.previousReading,
    currentReading: meter.currentReading,
    oldReading: meter.oldReading,
    newReading: meter.newReading,
    paidBy: meter.paidBy ?? 'holder',
    ...company,
    usage: own?.usage ?? usage,
    unitPrice: (own ?? planned)?.unitPrice ?? null,
    cost: fen === undefined ? null : fromFen(fen),
    state,
    problem: state === 'blocked' ? (gap?.message ?? null) : null,
    hasBill: own !== undefined,
  };
}

/** A retired meter is listed only when its state is asked for. */
export async function listMeters(context: WorkContext, query: MeterQuery & Paging) {
  const { family, state, keyword = '' } = query;
  const month = query.month ?? (await monthInHand(context));
  const charges = await meterCharges(context.db, await roomBook(context.db), month);
  const rows = charges.map((charge) => toMeterMonth(charge, month));
  const inUse = rows.filter((row) => row.state !== 'retired');
  const words = matchKey(keyword);
  const matching = (state ? rows.filter((row) => row.state === state) : inUse).filter(
    (row) =>
      (family ?? row.family) === row.family &&
      [row.room, row.meterNo, row.companyName].some((text) => matchKey(text ?? '').includes(words)),
  );
  const count = (wanted: MeterMonth['state']) => inUse.filter((row) => row.state === wanted).length;
  return {
    ...pageOf(matching, query),
    summary: { month, meters: inUse.length, unread: count('unread'), blocked: count('blocked') },
  };
}
