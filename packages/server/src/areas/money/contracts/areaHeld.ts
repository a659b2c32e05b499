import { addDays, firstDayOf, lastDayOf } from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { daysHeld, leasesDuring, overlap } from './contractQueries.ts';
import { daysOfHold, heldRooms } from './leaseRooms.ts';
import { commonDays, stagesOf } from './leaseStages.ts';

/** A row for each stretch of a month (`yyyy.MM`) in which an approved lease has one area. */
export async function areaHeld(context: WorkContext, month: string) {
  const wholeMonth = { start: firstDayOf(month), end: lastDayOf(month) };
  const leases = await leasesDuring(context, wholeMonth);
  const rooms = await heldRooms(
    context.db,
    leases.map(({ id }) => id),
  );
  return leases.flatMap((lease) => {
    // A change of price alone starts no new stretch.
    const stages = stagesOf(lease).filter(
      ({ roomNumber, areaSize }, index, all) =>
        roomNumber !== all[index - 1]?.roomNumber || areaSize !== all[index - 1]?.areaSize,
    );
    return stages.flatMap(({ from, roomNumber, areaSize }, index) => {
      const next = stages[index + 1];
      const own = { start: from, end: next ? addDays(next.from, -1) : lease.endDate };
      const days = commonDays(own, commonDays(daysHeld(lease), wholeMonth));
      if (days.end < days.start) return [];
      const room = rooms.get(lease.id)?.find((held) => overlap(days, daysOfHold(held, days)));
      return {
        companyId: lease.companyId,
        companyName: lease.tenantName,
        contractNo: lease.contractNo,
        premises: roomNumber,
        region: room?.region ?? null,
        areaSize,
        ...days,
      };
    });
  });
}
