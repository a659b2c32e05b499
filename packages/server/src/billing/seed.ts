import {
  addDays,
  addMonths,
  endOfMonth,
  shiftDecimal,
  startOfMonth,
  startOfParkDay,
} from '@biopark/domain';
import { newId } from '../db/ids.ts';
import { insertAll } from '../db/queries.ts';
import type { DemoPark } from '../demo/demoPark.ts';
import { identityOf } from './billRows.ts';
import { recordPayments, type NewPayment } from './ledger.ts';
import type { BillRow } from './tables.ts';

/** Invented, and no real tariff. */
const FEN_PER_TENTH_TON = 45;

export async function seedBills({
  db,
  random,
  companies,
  months,
  today,
  now,
}: DemoPark): Promise<void> {
  const sizes = companies.map(() => random.pick([300, 800, 1500, 4000, 12_000]));
  for (let age = months; age >= 1; age--) {
    const periodStart = addMonths(startOfMonth(today), -age);
    const periodEnd = endOfMonth(periodStart);
    const issued = new Date(startOfParkDay(addDays(periodEnd, 1)));
    const bills: BillRow[] = [];
    const payments: NewPayment[] = [];

    for (const [index, company] of [...companies.entries()].toReversed()) {
      for (const room of company.rooms) {
        const tenths = Math.round((sizes[index] ?? 0) * (0.7 + random.next() * 0.6));
        const identity = { companyId: company.id, item: room.number, periodStart, periodEnd };
        const bill: BillRow = {
          ...identity,
          id: newId(issued),
          family: 'water',
          identityKey: identityOf(identity),
          companyName: company.name,
          region: room.region,
          usage: shiftDecimal(String(tenths), -1),
          cost: tenths * FEN_PER_TENTH_TON,
          paid: 0,
          payDate: addDays(periodEnd, 15),
          version: 1,
          importId: null,
          pushedAt: issued.toISOString(),
          createdAt: issued.toISOString(),
          deletedAt: null,
        };
        bills.push(bill);
        const paidOn = [addDays(periodEnd, random.between(2, 15)), today].toSorted()[0];
        if (random.chance(age === 1 ? 0.45 : age <= 3 ? 0.85 : 0.98))
          payments.push({ billId: bill.id, amount: bill.cost, paidOn });
        else if (random.chance(0.2))
          payments.push({ billId: bill.id, amount: Math.round(bill.cost / 2), paidOn });
      }
    }
    await insertAll(db, 'bills', bills);
    await recordPayments(
      { db, now, author: { id: null, realname: '演示数据' } },
      'import',
      payments,
    );
  }
}
