import { endOfMonth } from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { daysHeld, leasesDuring } from './contractQueries.ts';
import { linkedRooms } from './leaseRooms.ts';

/** A row for each stretch of a month (`YYYY-MM`) in which an approved lease has one area. */
export async function areaHeld(context: WorkContext, month: string) {
  const days = { start: `${month}-01`, end: endOfMonth(`${month}-01`) };
  const leases = await leasesDuring(context, days);
  const rooms = await linkedRooms(
    context.db,
    leases.map(({ id }) => id),
  );
  return leases.map((lease) => {
    const { start, end } = daysHeld(lease);
    return {
      companyId: lease.companyId,
      companyName: lease.tenantName,
      contractNo: lease.contractNo,
      premises: lease.roomNumber,
      region: rooms.get(lease.id)?.[0]?.region ?? null,
      areaSize: lease.areaSize,
      start: start > days.start ? start : days.start,
      end: end < days.end ? end : days.end,
    };
  });
}
