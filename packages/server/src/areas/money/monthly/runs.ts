import { BILL_FAMILIES, fromFen, type BillingRun } from '@biopark/domain/internal';
import { sql } from 'kysely';
import { groupedBy } from '../../../platform/db/groupedBy.ts';
import type { Db } from '../../../platform/db/store.ts';
import { sumOf } from '../contracts/rentBills.ts';

export const runBills = (db: Db) =>
  db
    .selectFrom('billingRunBills as link')
    .innerJoin('billingRuns as run', 'run.id', 'link.runId')
    .innerJoin('bills', 'bills.id', 'link.billId');

export const runsIn = (db: Db, month: string) =>
  db.selectFrom('billingRuns').selectAll().where('month', '=', month).orderBy('id', 'desc');

const totalOf = (parts: readonly { count: number; fen: number }[]) => ({
  count: sumOf(parts, ({ count }) => count),
  amount: fromFen(sumOf(parts, ({ fen }) => fen)),
});

export async function runsOf(db: Db, month: string): Promise<BillingRun[]> {
  const columns = [
    'link.runId',
    'bills.family',
    'link.withdrawnAt',
    'link.withdrawnBy',
    'link.withdrawalReason',
  ] as const;
  const parts = await runBills(db)
    .select(columns)
    .select([
      sql<number>`count(*)`.as('count'),
      sql<number>`sum(link.amount)`.as('fen'),
      sql<number>`sum(case when bills.deleted_at is null then 1 else 0 end)`.as('live'),
      sql<number>`sum(case when bills.deleted_at is null then bills.cost else 0 end)`.as('liveFen'),
    ])
    .where('run.month', '=', month)
    .groupBy(columns)
    .orderBy('link.withdrawnAt')
    .execute();

  return (await runsIn(db, month).execute()).map(({ month: _, ...run }) => {
    const own = parts.filter(({ runId }) => runId === run.id);
    const withdrawals = groupedBy(
      own.filter(({ withdrawnAt }) => withdrawnAt),
      (part) => [part.withdrawnAt, part.withdrawnBy, part.withdrawalReason].join(),
    );
    return {
      ...run,
      ...totalOf(own),
      standing: BILL_FAMILIES.flatMap((family) =>
        own
          .filter((part) => part.family === family && !part.withdrawnAt && part.live > 0)
          .map(({ live, liveFen }) => ({ family, count: live, amount: fromFen(liveFen) })),
      ),
      withdrawals: [...withdrawals.values()].map((together) => ({
        at: together[0]?.withdrawnAt ?? '',
        by: together[0]?.withdrawnBy ?? '',
        reason: together[0]?.withdrawalReason ?? '',
        ...totalOf(together),
      })),
    };
  });
}
