import { inBatches } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { openBills } from '../billing/billQueries.ts';
import { sharesOf, type Share } from '../billing/credit.ts';
import type { BillRow } from '../billing/tables.ts';
import type { Clue } from './clues.ts';
import { groupedBy } from '../../../platform/db/groupedBy.ts';

export interface Allocation {
  shares: Share[];
  /** In fen. */
  credit: number;
}

export type Allocate = (companyId: string, amount: number, clues: Clue[]) => Allocation;

/** The named bills first, then the others; within each, one that owes just the amount, then the oldest. */
function inOrder(open: BillRow[], amount: number, named: Set<string>): BillRow[] {
  const first = open.filter(({ id }) => named.has(id));
  const exact = (first.length > 0 ? first : open).find(({ cost, paid }) => cost - paid === amount);
  return exact ? [exact] : [...first, ...open.filter(({ id }) => !named.has(id))];
}

/** Makes a spreader of amounts over these companies' open bills. What one amount pays is not open to the next. */
export async function allocator(db: Db, companyIds: readonly string[]): Promise<Allocate> {
  const batches: BillRow[][] = [];
  for (const ids of inBatches([...new Set(companyIds)]))
    batches.push(await openBills(db, ids).execute());
  const byCompany = groupedBy(batches.flat(), ({ companyId }) => companyId);
  return (companyId, amount, clues) => {
    const open = byCompany.get(companyId) ?? [];
    const named = new Set(clues.flatMap(({ billIds = [] }) => billIds));
    const { shares, left } = sharesOf(amount, inOrder(open, amount, named));
    const taken = new Map(shares.map((share) => [share.bill, share.amount]));
    byCompany.set(
      companyId,
      open
        .map((bill) =>
          taken.has(bill) ? { ...bill, paid: bill.paid + (taken.get(bill) ?? 0) } : bill,
        )
        .filter(({ cost, paid }) => paid < cost),
    );
    return { shares, credit: left };
  };
}
