import { formatInstant, groupDigits, type BillingOutcome } from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { stagesOf } from '../../../platform/backend/progress.ts';
import { Refusal } from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { inBatches, insertAll } from '../../../platform/db/queries.ts';
import { insertRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { describeBill } from '../billing/billRows.ts';
import { createBills } from '../billing/createBills.ts';
import type { BillRow } from '../billing/tables.ts';
import { issueNotices } from '../notices/issueNotices.ts';
import { obstacleTo, planOf, stampOf, tallyOf } from './monthPlan.ts';
import { runsIn } from './runs.ts';

/** Credit that pays a bill raises its version. */
async function versionsOf(db: Db, bills: readonly BillRow[]): Promise<Map<string, number>> {
  const versions = new Map<string, number>();
  for (const ids of inBatches(bills.map(({ id }) => id))) {
    const rows = await db
      .selectFrom('bills')
      .select(['id', 'version'])
      .where('id', 'in', ids)
      .execute();
    for (const { id, version } of rows) versions.set(id, version);
  }
  return versions;
}

/** Creates the month's worked-out bills and sends the notices, if that is what the clerk confirmed. */
export async function issueMonth(
  context: WorkContext,
  { month, stamp }: { month: string; stamp: string },
): Promise<BillingOutcome> {
  const { db, now, author, log } = context;
  const stage = stagesOf(context);
  // Each stage's share is about that of its time.
  const [creating, notifying] = [stage(0.15, 0.3), stage(0.3, 0.95)];
  const obstacle = await obstacleTo(context, month);
  if (obstacle) throw new Refusal('invalid', obstacle.message);
  const plan = await planOf(context, month);
  const earlier = await runsIn(db, month).executeTakeFirst();
  if (plan.pending.length === 0)
    throw new Refusal(
      'conflict',
      earlier
        ? `${earlier.issuedBy}已于 ${formatInstant(earlier.issuedAt)} 出账，没有新的待出账单`
        : '没有待出账的账单',
    );
  if (stampOf(plan) !== stamp)
    throw new Refusal('conflict', '待出账的账单在预览后有变动，本次未出账。请核对最新金额后再出账');

  const created: BillRow[] = [];
  for (const batch of inBatches(plan.workedOut)) {
    created.push(...(await createBills(context, batch)));
    creating(created.length, plan.workedOut.length);
  }
  for (const bill of created)
    log({ subject: 'bill', subjectId: bill.id, note: describeBill(bill) });

  const { issued, unreached } = await issueNotices(context, {
    month,
    // A later run concerns only its own companies: the others have the month's notice.
    companyIds: earlier && [...new Set(plan.pending.map(({ companyId }) => companyId))],
    onProgress: (fraction) => notifying(fraction, 1),
  });

  const bills = [...created, ...plan.drafts];
  const versions = await versionsOf(db, bills);
  const runId = newId(now);
  await insertRow(db, 'billingRuns', {
    id: runId,
    month,
    companies: new Set(bills.map(({ companyId }) => companyId)).size,
    notices: issued,
    issuedBy: author.realname,
    issuedAt: now.toISOString(),
  });
  await insertAll(
    db,
    'billingRunBills',
    bills.map(({ id, cost, version, payDate }, place) => ({
      runId,
      billId: id,
      workedOut: place < created.length ? (1 as const) : (0 as const),
      amount: cost,
      version: versions.get(id) ?? version,
      formerPayDate: payDate,
    })),
  );
  const { count, amount } = tallyOf(bills);
  log({ note: `${month}：账单 ${count} 张，${groupDigits(amount)} 元，缴费通知 ${issued} 份` });
  return { count, amount, notices: issued, unreached };
}
