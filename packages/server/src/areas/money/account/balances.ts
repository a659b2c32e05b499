import { parkDate, type Balance } from '@biopark/domain/internal';
import { sql, type RawBuilder } from 'kysely';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { inBatches } from '../../../platform/db/queries.ts';
import { isDeposit, owing, seen, visibleBills } from '../billing/billQueries.ts';
import { standingMoves } from '../billing/credit.ts';

// The one source of every balance that a screen, an export or a notice shows. All amounts are in fen.

type Reader = Pick<WorkContext, 'db' | 'now'>;

export const emptyBalance = (): Balance<number> => ({
  billed: 0,
  adjusted: 0,
  received: 0,
  refunded: 0,
  owed: 0,
  surplus: 0,
  credit: 0,
  depositHeld: 0,
  depositOwed: 0,
  due: 0,
  overdue: 0,
  notDue: 0,
  unpushed: 0,
  unpushedOverdue: 0,
});

function addTo(balance: Balance<number>, more: Partial<Balance<number>>): Balance<number> {
  for (const key of Object.keys(balance) as (keyof Balance)[]) balance[key] += more[key] ?? 0;
  return balance;
}

export const sumOfBalances = (balances: Iterable<Balance<number>>): Balance<number> =>
  [...balances].reduce(addTo, emptyBalance());

const sumWhere = <Name extends keyof Balance>(
  name: Name,
  condition: RawBuilder<unknown>,
  fen: RawBuilder<unknown>,
) => sql<number>`sum(case when ${condition} then ${fen} else 0 end)`.as(name);

function billSums({ db, now }: Reader) {
  const today = parkDate(now);
  const charge = sql`${seen} and not ${isDeposit}`;
  const open = sql`${seen} and ${owing}`;
  const rest = sql`cost - paid`;
  return visibleBills({ db, onlyCompany: null })
    .select([
      'companyId',
      sumWhere('billed', charge, sql`cost - adjusted`),
      sumWhere('adjusted', charge, sql`adjusted`),
      sumWhere('received', charge, sql`paid + refunded`),
      sumWhere('refunded', charge, sql`refunded`),
      sumWhere('owed', sql`${charge} and ${owing}`, rest),
      sumWhere('surplus', sql`${charge} and paid > cost`, sql`paid - cost`),
      sumWhere('depositHeld', isDeposit, sql`paid`),
      sumWhere('depositOwed', sql`${open} and ${isDeposit}`, rest),
      sumWhere('due', open, rest),
      sumWhere('overdue', sql`${open} and pay_date < ${today}`, rest),
      sumWhere('notDue', sql`${open} and pay_date >= ${today}`, rest),
      sumWhere('unpushed', sql`not ${seen}`, rest),
      sumWhere('unpushedOverdue', sql`not ${seen} and pay_date < ${today}`, rest),
    ])
    .groupBy('companyId');
}

// Credit that pays a bill leaves `received` here and enters it on the bill, so it counts once.
const creditSums = ({ db }: Reader) =>
  standingMoves(db)
    .select([
      'companyId',
      sql<number>`sum(amount)`.as('credit'),
      sumWhere('received', sql`kind <> 'refunded'`, sql`amount`),
      sumWhere('refunded', sql`kind = 'refunded'`, sql`-amount`),
    ])
    .groupBy('companyId');

/** By company, of some or of all. One without a bill or credit is left out. */
export async function balancesOf(
  context: Reader,
  companyIds?: readonly string[],
): Promise<Map<string, Balance<number>>> {
  const balances = new Map<string, Balance<number>>();
  for (const ids of companyIds ? inBatches(companyIds) : [null]) {
    const [bills, credits] = [billSums(context), creditSums(context)];
    for (const { companyId, ...sums } of [
      ...(await (ids ? bills.where('companyId', 'in', ids) : bills).execute()),
      ...(await (ids ? credits.where('companyId', 'in', ids) : credits).execute()),
    ])
      balances.set(companyId, addTo(balances.get(companyId) ?? emptyBalance(), sums));
  }
  return balances;
}

export const balanceOf = async (context: Reader, companyId: string): Promise<Balance<number>> =>
  (await balancesOf(context, [companyId])).get(companyId) ?? emptyBalance();
