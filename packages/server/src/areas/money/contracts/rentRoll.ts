import { addDays, chargeUntil, endOfMonth, rentSchedule } from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { daysHeld, leasesDuring } from './contractQueries.ts';
import { sumOf } from './rentBills.ts';

/** The approved leases that run in a month (`YYYY-MM`), each with that calendar month's rent in fen. */
export async function rentRollOf(context: WorkContext, month: string) {
  const days = { start: `${month}-01`, end: endOfMonth(`${month}-01`) };
  return (await leasesDuring(context, days)).map((lease) => {
    const { start, end } = daysHeld(lease);
    const schedule = rentSchedule(lease);
    const until = (day: string) =>
      sumOf(schedule, (period) => chargeUntil(period, day, start)?.amount ?? 0);
    return {
      contractId: lease.id,
      contractNo: lease.contractNo,
      companyId: lease.companyId,
      companyName: lease.tenantName,
      premises: lease.roomNumber,
      areaSize: lease.areaSize,
      startDate: start,
      endDate: end,
      unitPrice: null as string | null,
      rent: until(end < days.end ? end : days.end) - until(addDays(days.start, -1)),
    };
  });
}
