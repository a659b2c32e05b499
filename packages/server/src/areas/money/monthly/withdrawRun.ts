import {
  billFamilies,
  groupDigits,
  type BillFamily,
  type RunWithdrawalOutcome,
} from '@biopark/domain/internal';
import { sql } from 'kysely';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { stagesOf, type StageProgress } from '../../../platform/backend/progress.ts';
import { Refusal, rowById } from '../../../platform/backend/refusal.ts';
import { groupedBy } from '../../../platform/db/groupedBy.ts';
import { inBatches, insertAll } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { notify } from '../../../platform/messages/notify.ts';
import { billRecipients, yuan } from '../billing/billNotices.ts';
import { describeBill } from '../billing/billRows.ts';
import { reverseMoves, standingMoves } from '../billing/credit.ts';
import type { BillRow, CreditMoveRow } from '../billing/tables.ts';
import { sumOf } from '../contracts/rentBills.ts';
import { tallyOf } from './monthPlan.ts';
import { runBills } from './runs.ts';
import type { BillingRunRow } from './tables.ts';

const MOST_NAMED = 200;

interface RunBill extends BillRow {
  workedOut: 0 | 1;
  runVersion: number;
  /** What the company's credit paid of it when it was issued. */
  credited: CreditMoveRow[];
}

async function standingBillsOf(db: Db, run: BillingRunRow, families: BillFamily[]) {
  const rows = await runBills(db)
    .selectAll('bills')
    .select(['link.workedOut', 'link.version as runVersion'])
    .where('link.runId', '=', run.id)
    .where('link.withdrawnAt', 'is', null)
    .where('bills.deletedAt', 'is', null)
    .where('bills.family', 'in', families)
    .orderBy('bills.id')
    .execute();
  const bills = new Map(rows.map((row): [string, RunBill] => [row.id, { ...row, credited: [] }]));
  for (const ids of inBatches(rows.filter(({ paid }) => paid > 0).map(({ id }) => id))) {
    const moves = await standingMoves(db)
      .innerJoin('payments', 'payments.id', 'creditMoves.paymentId')
      .selectAll('creditMoves')
      .select('payments.billId')
      .where('payments.billId', 'in', ids)
      .where('creditMoves.kind', '=', 'applied')
      .where('creditMoves.createdAt', '=', run.issuedAt)
      .execute();
    for (const { billId, ...move } of moves) bills.get(billId)?.credited.push(move);
  }
  return [...bills.values()];
}

function whyItStays({ paid, credited, version, runVersion }: RunBill): string | null {
  if (paid !== sumOf(credited, ({ amount }) => -amount)) return '已有收款';
  return version === runVersion ? null : '出账后有过修改、调整或收退款';
}

/** A worked-out bill goes, to be worked out again. Any other becomes the draft that it was. */
async function takeBack(context: WorkContext, runId: string, bills: RunBill[], reason: string) {
  const { db, now, author } = context;
  const withdrawnAt = now.toISOString();
  const ids = bills.map(({ id }) => id);
  const created = bills.filter(({ workedOut }) => workedOut).map(({ id }) => id);
  await reverseMoves(
    context,
    bills.flatMap(({ credited }) => credited),
  );
  await db
    .updateTable('bills')
    .set({
      pushedAt: null,
      notifiedAt: null,
      payDate: sql`(select former_pay_date from billing_run_bills where run_id = ${runId} and bill_id = bills.id)`,
      version: sql`version + 1`,
    })
    .where('id', 'in', ids)
    .execute();
  await db
    .updateTable('bills')
    .set({ deletedAt: withdrawnAt })
    .where('id', 'in', ['', ...created])
    .execute();
  // A bill that a clerk deletes is not worked out again. These are to be.
  await db.deleteFrom('releasedBills').where('billId', 'in', ids).execute();
  await insertAll(
    db,
    'releasedBills',
    created.map((billId) => ({ billId })),
  );
  await db
    .updateTable('billingRunBills')
    .set({ withdrawnAt, withdrawnBy: author.realname, withdrawalReason: reason })
    .where('runId', '=', runId)
    .where('billId', 'in', ids)
    .execute();
  // A company's link to one of them then says what became of it.
  await db.deleteFrom('billWithdrawals').where('billId', 'in', ids).execute();
  await insertAll(
    db,
    'billWithdrawals',
    bills.map(({ id, companyId }) => ({ billId: id, companyId, withdrawnAt, reason })),
  );
}

async function tell(
  context: WorkContext,
  month: string,
  bills: RunBill[],
  reason: string,
  progress: StageProgress,
): Promise<number> {
  const byCompany = groupedBy(
    bills.filter(({ pushedAt }) => pushedAt),
    ({ companyId }) => companyId,
  );
  let told = 0;
  for (const [companyId, own] of byCompany) {
    const labels = [...new Set(own.map(({ family }) => billFamilies[family].label))].join('、');
    const returned = sumOf(own, ({ paid }) => paid);
    await notify(context, await billRecipients(context.db, companyId), {
      title: `${month} 账单已撤回`,
      body:
        `园区撤回了贵企业的${labels}账单 ${own.length} 张，共 ${yuan(sumOf(own, ({ cost }) => cost))}，暂时无需缴纳。` +
        (returned > 0 ? `已抵扣的 ${yuan(returned)}退回预收款。` : '') +
        `请勿再按原缴费通知单的金额汇款，重新出账后另行通知。原因：${reason}`,
      link: '/myBills',
    });
    progress(++told, byCompany.size);
  }
  return byCompany.size;
}

/** Takes back a run's bills of some families, as far as they are as it left them. */
export async function withdrawRun(
  context: WorkContext,
  { id, families, reason }: { id: string; families: BillFamily[]; reason: string },
): Promise<RunWithdrawalOutcome> {
  const { db, log } = context;
  const run = await rowById(db.selectFrom('billingRuns').selectAll(), id, '出账记录');
  const standing = await standingBillsOf(db, run, families);
  if (standing.length === 0) throw new Refusal('conflict', '这些账单已被撤回或删除');
  const bills = standing.filter((bill) => !whyItStays(bill));
  const skipped = standing.flatMap((bill) => {
    const cause = whyItStays(bill);
    return cause ? { id: bill.id, label: describeBill(bill), reason: cause } : [];
  });

  for (const batch of inBatches(bills)) await takeBack(context, id, batch, reason);
  for (const bill of bills)
    log({ subject: 'bill', subjectId: bill.id, note: `${describeBill(bill)}。原因：${reason}` });
  const companies = await tell(context, run.month, bills, reason, stagesOf(context)(0.3, 1));
  const { count, amount } = tallyOf(bills);
  log({ note: `${run.month}：账单 ${count} 张，${groupDigits(amount)} 元。原因：${reason}` });
  return { count, amount, companies, left: skipped.length, skipped: skipped.slice(0, MOST_NAMED) };
}
