import { addMonths, monthOfDay, startOfMonth, startOfParkDay } from '@biopark/domain/internal';
import { sql } from 'kysely';
import { billRecipients } from '../../areas/money/billing/billNotices.ts';
import { visibleBills } from '../../areas/money/billing/billQueries.ts';
import { payeesFor } from '../../areas/money/billing/payees.ts';
import {
  composeNotice,
  lineOf,
  noticeNumbers,
  storeNotices,
  type ComposedNotice,
} from '../../areas/money/notices/composeNotice.ts';
import type { DemoPark } from '../demoPark.ts';
import { groupedBy } from '../../platform/db/groupedBy.ts';

const NOTIFIED_COMPANIES = 40;

/** Last month's notices, as they stood on the first of this one. They change no bill. */
export async function seedNotices({ db, today, months, companies }: DemoPark): Promise<void> {
  if (months === 0) return;
  const firstDay = startOfMonth(today);
  const lastMonth = addMonths(firstDay, -1);
  const month = monthOfDay(lastMonth);
  const issued = new Date(startOfParkDay(firstDay));
  const notified = companies.slice(0, NOTIFIED_COMPANIES);
  const paidThen = sql<number>`(select coalesce(sum(amount), 0) from payments where bill_id = bills.id and reversed_at is null and paid_on < ${firstDay})`;
  const bills = await visibleBills({ db, onlyCompany: null })
    .selectAll()
    .select(paidThen.as('paidThen'))
    .where('companyId', 'in', ['', ...notified.map(({ id }) => id)])
    .where('pushedAt', '<=', issued.toISOString())
    .where(sql<boolean>`${paidThen} < cost`)
    .execute();
  const billsOf = groupedBy(bills, ({ companyId }) => companyId);
  const payeeOf = await payeesFor(db, bills);
  const nextNumber = await noticeNumbers(db, month);

  const composed: ComposedNotice[] = [];
  for (const { id: companyId, name: companyName } of notified) {
    const lines = (billsOf.get(companyId) ?? []).map((bill) =>
      lineOf(
        { ...bill, paid: bill.paidThen },
        { earlier: bill.periodStart < (bill.family === 'rent' ? firstDay : lastMonth) },
      ),
    );
    if (lines.length === 0) continue;
    const amount = lines.reduce((sum, line) => sum + line.amount, 0);
    const recipients = (await billRecipients(db, companyId)).length;
    const facts = { companyId, companyName, month, amount, creditLeft: 0, recipients };
    composed.push(composeNotice(issued, { ...facts, noticeNo: nextNumber() }, lines, payeeOf));
  }
  await storeNotices(db, composed);
}
