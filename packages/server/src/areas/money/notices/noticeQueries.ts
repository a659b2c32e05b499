import {
  describePayee,
  fromFen,
  type PayeeShare,
  type PaymentNotice,
  type PaymentNoticeDetail,
  type PaymentNoticeQuery,
  type PaymentNoticeState,
  type PaymentNoticeTotals,
} from '@biopark/domain/internal';
import { sql } from 'kysely';
import { inBatches, mentions } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { inCapitals } from '../../../platform/documents/pdfFiles.ts';
import { companiesNamed, seen } from '../billing/billQueries.ts';
import { payeesFor } from '../billing/payees.ts';
import { payeeSharesOf } from './composeNotice.ts';
import type { NoticeLineRow, NoticeRow } from './tables.ts';
import { groupedBy } from '../../../platform/db/groupedBy.ts';

/** A bill that was withdrawn, or moved to another company, is no longer asked for. */
const stands = sql`bills.id = payment_notice_lines.bill_id and bills.company_id = payment_notices.company_id and bills.deleted_at is null and ${seen}`;

const remaining = sql<number>`(select coalesce(sum(bills.cost - bills.paid), 0) from payment_notice_lines cross join bills where payment_notice_lines.notice_id = payment_notices.id and ${stands} and bills.paid < bills.cost)`;

/** Of a line's bill. Null once it no longer stands. */
const unpaid = sql<number | null>`(select bills.cost - bills.paid from bills where ${stands})`;

const state = sql<PaymentNoticeState>`case when superseded_by is not null then 'superseded'
  when ${remaining} = 0 then 'paid' when followed_by is not null then 'carried'
  when ${remaining} < payment_notices.amount then 'partial' else 'unpaid' end`;

const delivery = sql<PaymentNotice['delivery']>`case when payment_notices.read_at is not null
  or exists (select 1 from messages where messages.subject = 'paymentNotice' and messages.subject_id = payment_notices.id and messages.read_at is not null and messages.created_at >= payment_notices.sent_at) then 'read'
  when recipients = 0 then 'unreached' else 'unread' end`;

const text = sql<
  PaymentNotice['text']
>`(select notice_texts.state from notice_texts where notice_id = payment_notices.id order by notice_texts.id desc limit 1)`;

export type StoredNotice = NoticeRow &
  Pick<PaymentNotice, 'state' | 'delivery' | 'text'> & { remaining: number };

/** Notices with what has become of them. */
export const allNotices = (db: Db) =>
  db
    .selectFrom('paymentNotices')
    .selectAll()
    .select([
      remaining.as('remaining'),
      state.as('state'),
      delivery.as('delivery'),
      text.as('text'),
    ]);

/** The latest month first. */
export function noticesMatching(db: Db, filters: PaymentNoticeQuery) {
  const { month, companyId, companyName, noticeNo } = filters;
  let query = allNotices(db).orderBy('month', 'desc').orderBy('noticeNo', 'desc');
  if (month) query = query.where('month', '=', month);
  if (companyId) query = query.where('companyId', '=', companyId);
  if (companyName) query = query.where('companyId', 'in', companiesNamed(db, companyName));
  if (noticeNo) query = query.where(mentions(['noticeNo'], noticeNo));
  if (filters.delivery) query = query.where(delivery, '=', filters.delivery);
  if (filters.state) return query.where(state, '=', filters.state);
  return noticeNo ? query : query.where('supersededBy', 'is', null);
}

export const toNotice = (row: StoredNotice): PaymentNotice => ({
  id: row.id,
  noticeNo: row.noticeNo,
  companyId: row.companyId,
  companyName: row.companyName,
  month: row.month,
  amount: fromFen(row.amount),
  remaining: fromFen(row.remaining),
  dueDate: row.dueDate,
  issuedAt: row.issuedAt,
  sentAt: row.sentAt,
  state: row.state,
  laterNo: row.supersededBy ?? row.followedBy,
  delivery: row.delivery,
  text: row.text,
});

const fenOf = <Row>(rows: Row[], read: (row: Row) => number) =>
  fromFen(rows.reduce((sum, row) => sum + read(row), 0));

export async function noticeTotals(
  db: Db,
  asked: string | undefined,
  thisMonth: string,
): Promise<PaymentNoticeTotals> {
  const months = (
    await db
      .selectFrom('paymentNotices')
      .select('month')
      .distinct()
      .orderBy('month', 'desc')
      .execute()
  ).map(({ month }) => month);
  const month = asked ?? months[0] ?? thisMonth;
  const rows = await noticesMatching(db, { month })
    .clearSelect()
    .select(['amount', remaining.as('remaining'), delivery.as('delivery')])
    .execute();
  return {
    month,
    months,
    count: rows.length,
    paidCount: rows.filter((row) => row.remaining === 0).length,
    readCount: rows.filter((row) => row.delivery === 'read').length,
    amountSum: fenOf(rows, (row) => row.amount),
    remainingSum: fenOf(rows, (row) => row.remaining),
  };
}

export type WholeNotice = Omit<PaymentNoticeDetail, 'timeline'>;

const accountsOf = (payees: PayeeShare[]) =>
  payees.map((payee) => `${describePayee(payee)} ${payee.amount}`).join();

/** As they were issued, except that a notice which can still be paid names today's accounts and shares. */
export async function wholeNotices(db: Db, rows: StoredNotice[]): Promise<WholeNotice[]> {
  const batches: (NoticeLineRow & { unpaid: number | null })[][] = [];
  for (const ids of inBatches(rows.map(({ id }) => id))) {
    const lines = db
      .selectFrom('paymentNoticeLines')
      .innerJoin('paymentNotices', 'paymentNotices.id', 'noticeId')
      .selectAll('paymentNoticeLines')
      .select(unpaid.as('unpaid'))
      .where('noticeId', 'in', ids);
    batches.push(await lines.orderBy('noticeId').orderBy('place').execute());
  }
  const linesOf = groupedBy(batches.flat(), ({ noticeId }) => noticeId);
  const payeeOf = await payeesFor(db, batches.flat());
  return rows.map((row) => {
    const lines = linesOf.get(row.id) ?? [];
    const issued = JSON.parse(row.payees) as PayeeShare[];
    const closed = row.state === 'paid' || row.state === 'superseded';
    const owed = lines.map((line) => ({
      ...line,
      amount: Math.max(0, line.unpaid ?? 0),
      credit: 0,
    }));
    return {
      ...toNotice(row),
      lines: lines.map(({ billId, kind, item, period, payDate, amount, earlier, ...now }) => ({
        billId,
        kind,
        item: now.unpaid === null ? `${item}（已撤回）` : item,
        period,
        payDate,
        amount: fromFen(amount),
        earlier: earlier === 1,
      })),
      currentSum: fenOf(lines, (line) => (line.earlier ? 0 : line.amount)),
      earlierSum: fenOf(lines, (line) => (line.earlier ? line.amount : 0)),
      creditUsed: fenOf(lines, (line) => line.credit),
      creditLeft: fromFen(row.creditLeft),
      amountInCapitals: `人民币${inCapitals(fromFen(row.remaining))}`,
      payees: closed ? issued : payeeSharesOf(owed, payeeOf),
      payeeChanged: !closed && accountsOf(payeeSharesOf(lines, payeeOf)) !== accountsOf(issued),
    };
  });
}
