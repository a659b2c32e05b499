import { parkDate, type ImportUndoOutcome } from '@biopark/domain/internal';
import { sql } from 'kysely';
import type { Context } from '../../../platform/backend/context.ts';
import { inBatches } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import type { ImportUndo } from '../../../platform/imports/importDefinition.ts';
import type { OverwrittenBillRow } from '../../../platform/imports/tables.ts';
import { leaveStanding } from '../../../platform/imports/undoRecords.ts';
import { notify } from '../../../platform/messages/notify.ts';
import { billRecipients, tellOfWithdrawal } from '../billing/billNotices.ts';
import { billById, billWithIdentity, seenByCompany } from '../billing/billQueries.ts';
import { describeBill } from '../billing/billRows.ts';
import { paidOnOf } from '../billing/importedPayments.ts';
import { mendImportedPayment, standingPayments } from '../billing/ledger.ts';
import { saveRevision } from '../billing/reviseBill.ts';
import type { BillRow } from '../billing/tables.ts';
import { contentVersions, keepFormerValues } from './overwrittenBills.ts';

const FIRST_VERSION = 1;
const WHY_WITHDRAWN = '园区撤销了导入这张账单的表格';

const leave = (outcome: ImportUndoOutcome, bill: BillRow, reason: string) =>
  leaveStanding(outcome, { id: bill.id, label: describeBill(bill), reason });

/** Gives the live bills among `ids` that still are as the import left them, and reports the others. */
async function untouched(
  db: Db,
  ids: string[],
  writtenVersion: (id: string) => number | undefined,
  outcome: ImportUndoOutcome,
): Promise<BillRow[]> {
  const bills = await db
    .selectFrom('bills')
    .selectAll()
    .where('id', 'in', ids)
    .where('deletedAt', 'is', null)
    .orderBy('id', 'desc')
    .execute();
  const versionOf = await contentVersions(db, ids);
  const payments = await standingPayments(db)
    .select('billId')
    .where('billId', 'in', ids)
    .where('source', '<>', 'import')
    .execute();
  const paidByHand = new Set(payments.map(({ billId }) => billId));
  return bills.filter((bill) => {
    if (paidByHand.has(bill.id)) leave(outcome, bill, '导入后已登记收款');
    else if (versionOf(bill) !== writtenVersion(bill.id))
      leave(outcome, bill, '导入后有过修改，或被之后的导入覆盖');
    else return true;
    return false;
  });
}

async function removeCreated(context: Context, importId: string, outcome: ImportUndoOutcome) {
  const { db, now, log } = context;
  const created = await db
    .selectFrom('bills')
    .select('id')
    .where('importId', '=', importId)
    .orderBy('id', 'desc')
    .execute();
  // Paid history comes in by the thousand and was never announced, so each company gets one message.
  const unannounced = new Map<string, number>();
  for (const batch of inBatches(created.map(({ id }) => id))) {
    const bills = await untouched(db, batch, () => FIRST_VERSION, outcome);
    if (bills.length === 0) continue;
    await db
      .updateTable('bills')
      .set({ deletedAt: now.toISOString(), version: sql<number>`version + 1` })
      .where(
        'id',
        'in',
        bills.map(({ id }) => id),
      )
      .execute();
    for (const bill of bills.filter(({ pushedAt }) => pushedAt)) {
      await tellOfWithdrawal(context, bill, WHY_WITHDRAWN);
      log({ subject: 'bill', subjectId: bill.id, note: describeBill(bill) });
    }
    for (const { companyId } of bills.filter((bill) => !bill.pushedAt && seenByCompany(bill)))
      unannounced.set(companyId, (unannounced.get(companyId) ?? 0) + 1);
    outcome.removed += bills.length;
  }
  for (const [companyId, count] of unannounced)
    await notify(context, await billRecipients(db, companyId), {
      title: '账单已撤回',
      body: `园区撤销了一次导入，其中贵企业的 ${count} 张账单连同随之导入的收款记录已撤回。`,
      link: '/myBills',
    });
}

async function restore(
  context: Context,
  bill: BillRow,
  former: OverwrittenBillRow,
  outcome: ImportUndoOutcome,
) {
  const { db } = context;
  const values = JSON.parse(former.formerValues) as Partial<BillRow>;
  if (values.identityKey && (await billWithIdentity(db, { ...bill, ...values })))
    return leave(outcome, bill, '恢复原值后会与另一张账单重复');

  // A bill with a receipt is neither overwritten nor restored, so all that is paid came from a sheet.
  await mendImportedPayment(context, {
    billId: bill.id,
    amount: former.formerPaid,
    paidOn: paidOnOf(values.payDate, parkDate(context.now)),
  });
  const current = await billById(db, bill.id);
  const restored = { ...current, ...values, version: current.version + 1 };
  if (restored.pushedAt) restored.payDate ??= current.payDate;
  await saveRevision(context, bill, restored, { reason: '撤销导入，恢复原值' });
  await db
    .updateTable('overwrittenBills')
    .set({ restoredVersion: restored.version })
    .where((eb) => eb.and({ importId: former.importId, billId: bill.id }))
    .execute();
  outcome.restored++;
}

async function restoreOverwritten(context: Context, importId: string, outcome: ImportUndoOutcome) {
  const { db } = context;
  const overwritten = await db
    .selectFrom('overwrittenBills')
    .selectAll()
    .where('importId', '=', importId)
    .where('restoredVersion', 'is', null)
    .execute();
  for (const batch of inBatches(overwritten)) {
    const formerOf = new Map(batch.map((former) => [former.billId, former]));
    const bills = await untouched(
      db,
      [...formerOf.keys()],
      (id) => formerOf.get(id)?.writtenVersion,
      outcome,
    );
    for (const bill of bills) {
      const former = formerOf.get(bill.id);
      if (former) await restore(context, bill, former, outcome);
    }
  }
}

/** Bills carry their import's id and count their versions, so a long sheet keeps nothing for each new one. */
export const billUndo: ImportUndo<BillRow> = {
  watch:
    async ({ db }, { importId, overwritten }) =>
    () =>
      keepFormerValues(db, importId, overwritten),
  async run(context, importId, outcome) {
    await removeCreated(context, importId, outcome);
    await restoreOverwritten(context, importId, outcome);
  },
};
