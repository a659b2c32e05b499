import { firstDayOf, lastDayOf } from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { daysHeld, leasesDuring } from './contractQueries.ts';
import { commonDays, rentOf, stagesOf } from './leaseStages.ts';

/**
 * The approved leases that run in a month (`yyyy.MM`), each with that calendar month's rent in fen.
 * The premises and the price are those of its last day in the month.
 */
export async function rentRollOf(context: WorkContext, month: string) {
  const wholeMonth = { start: firstDayOf(month), end: lastDayOf(month) };
  return (await leasesDuring(context, wholeMonth)).map((lease) => {
    const held = daysHeld(lease);
    const days = commonDays(held, wholeMonth);
    const stage =
      stagesOf(lease)
        .filter(({ from }) => from <= days.end)
        .at(-1) ?? lease;
    const rent = rentOf(lease);
    return {
      contractId: lease.id,
      contractNo: lease.contractNo,
      companyId: lease.companyId,
      companyName: lease.tenantName,
      premises: stage.roomNumber,
      areaSize: stage.areaSize,
      startDate: held.start,
      endDate: held.end,
      unitPrice: rent.unitPriceOn(days.end),
      rent: rent.over(days),
    };
  });
}
