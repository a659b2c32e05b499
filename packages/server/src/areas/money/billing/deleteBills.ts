import type { BatchOutcome, BillFamily } from '@biopark/domain/internal';
import { eachOf } from '../../../platform/backend/batch.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { revise } from '../../../platform/db/rows.ts';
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
  cause?: string,
): Promise<BatchOutcome> {
  const { db, log } = context;
  return eachOf(ids, async (id) => {
    const bill = await db
      .selectFrom('bills')
      .selectAll()
      .where('id', '=', id)
      .where('family', '=', family)
      .executeTakeFirst();
    if (!bill) return { reason: '账单不存在' };
    const reason = await obstacle(bill);
    if (reason) return { label: describeBill(bill), reason };
    await revise(db, 'bills', id, { deletedAt });
    await (deletedAt
      ? tellOfWithdrawal(context, bill, cause)
      : tellOfChange(context, bill, '已恢复', ''));
    log({
      subject: 'bill',
      subjectId: id,
      note: describeBill(bill) + (cause ? `。原因：${cause}` : ''),
    });
    return undefined;
  });
}

/** A company that sees one of the bills is told the `reason`. */
export const deleteBills = (context: Context, family: BillFamily, ids: string[], reason?: string) =>
  markEach(
    context,
    family,
    ids,
    context.now.toISOString(),
    async (bill) => {
      if (bill.deletedAt) return '账单已被删除';
      return (await hasManualPayment(context.db, bill.id)) ? '已登记收款，请先冲销再删除' : null;
    },
    reason,
  );

export const restoreBills = (context: Context, family: BillFamily, ids: string[]) =>
  markEach(context, family, ids, null, async (bill) => {
    if (!bill.deletedAt) return '账单未被删除';
    return (await billWithIdentity(context.db, bill))
      ? `已有${identityLabelOf(family)}相同的新账单`
      : null;
  });
