import type { Db } from '../../../platform/db/store.ts';

/** The bills that a notice lists and its company still has, paid or not, the earliest due first. */
export async function billsOfNotice(
  db: Db,
  noticeNo: string,
): Promise<{ companyId: string; billIds: string[] } | undefined> {
  const notice = await db
    .selectFrom('paymentNotices')
    .select(['id', 'companyId'])
    .where('noticeNo', '=', noticeNo.toUpperCase())
    .executeTakeFirst();
  if (!notice) return undefined;
  const bills = await db
    .selectFrom('paymentNoticeLines')
    .innerJoin('bills', 'bills.id', 'paymentNoticeLines.billId')
    .select('bills.id')
    .where('noticeId', '=', notice.id)
    .where('bills.companyId', '=', notice.companyId)
    .where('bills.deletedAt', 'is', null)
    .orderBy((eb) => eb.fn.coalesce('bills.payDate', eb.val('9999')))
    .orderBy('bills.periodStart')
    .orderBy('bills.id')
    .execute();
  return { companyId: notice.companyId, billIds: bills.map(({ id }) => id) };
}
