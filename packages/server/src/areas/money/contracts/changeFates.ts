import { briefRooms, type CalendarDate, type Charge } from '@biopark/domain/internal';
import type { Db } from '../../../platform/db/store.ts';
import { billWithIdentity } from '../billing/billQueries.ts';
import { hasManualPayment } from '../billing/ledger.ts';
import type { BillRow } from '../billing/tables.ts';
import { overlap, type StoredContract } from './contractQueries.ts';
import { rentOf, type BillTraces } from './leaseStages.ts';
import { chargeOf, everyBillOf, isRent } from './rentBills.ts';

export interface ChangeFate {
  stored: BillRow;
  /** Null for a bill that is withdrawn. */
  after: Charge | null;
  item: string;
}

/**
 * Each rent bill moves by what the terms do to its days, so that a clerk's correction is kept.
 * `rent` is the lease's standing rent, and `undone` the traces of a change that is being undone.
 */
export async function changeFates(
  db: Db,
  { before, after, from }: { before: StoredContract; after: StoredContract; from: CalendarDate },
  rent: Charge[],
  undone: BillTraces | undefined,
): Promise<{ fates: ChangeFate[]; traces: BillTraces }> {
  const [old, fresh] = [rentOf(before, rent), rentOf(after, rent)];
  const comesBack = async (bill: BillRow) =>
    undone?.withdrawn.includes(bill.id) &&
    !rent.some((other) => overlap(other, chargeOf(bill))) &&
    !(await billWithIdentity(db, bill));

  const fates: ChangeFate[] = [];
  const traces: BillTraces = { untaken: {}, withdrawn: [] };
  const bills = await everyBillOf(db, before).where('periodEnd', '>=', from).execute();
  for (const stored of bills.filter(isRent)) {
    const charge = chargeOf(stored);
    const difference = fresh.over(charge) - old.over(charge) + (undone?.untaken[stored.id] ?? 0);
    const amount = Math.max(0, charge.amount + difference);
    const stands = !stored.deletedAt || (await comesBack(stored));
    const isVoid =
      amount < charge.amount &&
      fresh.over(charge) + amount + stored.paid === 0 &&
      !(await hasManualPayment(db, stored.id));
    // A deleted bill keeps its amount, and a clerk may restore it before the undo.
    const taken = stands && !isVoid ? amount - charge.amount : 0;
    if (taken !== difference) traces.untaken[stored.id] = difference - taken;
    if (!stands) continue;
    if (isVoid) traces.withdrawn.push(stored.id);
    const follows = stored.item === briefRooms(before.roomNumber);
    fates.push({
      stored,
      after: isVoid ? null : { ...charge, amount },
      item: follows ? briefRooms(after.roomNumber) : stored.item,
    });
  }
  return { fates, traces };
}
