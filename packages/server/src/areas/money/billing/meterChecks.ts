import {
  addDays,
  fromFen,
  matchKey,
  meterDoubts,
  meterLabels,
  type BillFamily,
} from '@biopark/domain/internal';
import type { Db } from '../../../platform/db/store.ts';
import type { RowRemark } from '../../../platform/imports/runImport.ts';
import { liveBills } from './billQueries.ts';
import type { BillFacts } from './createBills.ts';

const placeOf = (companyId: string, room: string, day: string) =>
  [companyId, matchKey(room), day].join('|');

const dayBefore = (bill: BillFacts) => addDays(bill.periodStart, -1);

/** For each bill, what its readings leave in doubt, by themselves and beside the period before. */
export async function meterRemarks(
  db: Db,
  family: BillFamily,
  bills: BillFacts[],
): Promise<RowRemark[][]> {
  const continuing = bills.filter((bill) => bill.previousReading);
  const earlier =
    continuing.length === 0
      ? []
      : await liveBills(db, family)
          .select(['companyId', 'item', 'periodEnd', 'currentReading'])
          .where('companyId', 'in', [...new Set(continuing.map((bill) => bill.companyId))])
          .where('periodEnd', 'in', [...new Set(continuing.map(dayBefore))])
          .where('currentReading', 'is not', null)
          .execute();
  const lastReadings = new Map(
    earlier.map((bill) => [
      placeOf(bill.companyId, bill.item, bill.periodEnd),
      bill.currentReading,
    ]),
  );

  return bills.map((bill) => {
    if (!bill.previousReading && !bill.unitPrice) return [];
    const last =
      bill.previousReading && lastReadings.get(placeOf(bill.companyId, bill.item, dayBefore(bill)));
    const doubts = meterDoubts({ ...bill, cost: fromFen(bill.cost) });
    return last && last !== bill.previousReading
      ? [
          { column: meterLabels.previousReading, message: `与上一期账单的本期读数 ${last} 不一致` },
          ...doubts,
        ]
      : doubts;
  });
}
