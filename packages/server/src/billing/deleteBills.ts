import type { BatchOutcome, BillFamily } from '@biopark/domain';
import type { Context } from '../backend/context.ts';
import { tellOfChange, tellOfWithdrawal } from './billNotices.ts';
import { billWithIdentity } from './billQueries.ts';
import { describeBill, identityLabelOf } from './billRows.ts';
import { hasManualPayment } from './ledger.ts';
import type { BillRow } from './tables.ts';

/** Sets `deletedAt` on each bill that has no obstacle, and reports the others. */
async function markEach(
  context: Context,
  family: BillFamily,
  ids: string[],
  deletedAt: string | null,
  obstacle: (bill: BillRow) => Promise<string | null>,
): Promise<BatchOutcome> {
  const { db, log, onlyCompany } = context;
  const outcome: BatchOutcome = { done: [], skipped: [] };
  for (const id of new Set(ids)) {
    const bill = await db
      .selectFrom('bills')
      .selectAll()
      .where('id', '=', id)
      .where('family', '=', family)
      .executeTakeFirst();
    if (!bill || (onlyCompany && bill.companyId !== onlyCompany)) {
      outcome.skipped.push({ id, label: id, reason: '账单不存在' });
      continue;
    }
    const reason = await obstacle(bill);
    if (reason) {
      outcome.skipped.push({ id, label: describeBill(bill), reason });
      continue;
    }
    await db
      .updateTable('bills')
      .set({ deletedAt, version: bill.version + 1 })
      .where('id', '=', id)
      .execute();
    await (deletedAt ? tellOfWithdrawal(context, bill) : tellOfChange(context, bill, '已恢复', ''));
    log({ subject: 'bill', subjectId: id, note: describeBill(bill) });
    outcome.done.push(id);
  }
  return outcome;
}

export const deleteBills = (context: Context, family: BillFamily, ids: string[]) =>
  markEach(context, family, ids, context.now.toISOString(), async (bill) => {
    if (bill.deletedAt) return '账单已被删除';
    return (await hasManualPayment(context.db, bill.id)) ? '已登记收款，请先冲销再删除' : null;
  });

export const restoreBills = (context: Context, family: BillFamily, ids: string[]) =>
  markEach(context, family, ids, null, async (bill) => {
    if (!bill.deletedAt) return '账单未被删除';
    return (await billWithIdentity(context.db, bill))
      ? `已有${identityLabelOf(family)}相同的新账单`
      : null;
  });
