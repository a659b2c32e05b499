import {
  holdsOnNotice,
  nextNoticeOn,
  parkDate,
  type NoticesIssued,
} from '@biopark/domain/internal';
import { sql } from 'kysely';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { createPacer } from '../../../platform/backend/pacing.ts';
import { Refusal } from '../../../platform/backend/refusal.ts';
import { countOf, inBatches, unindexed } from '../../../platform/db/queries.ts';
import { updateRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { balancesOf, emptyBalance } from '../account/balances.ts';
import { billRecipients, demandOf, yuan } from '../billing/billNotices.ts';
import { contractUnapproved, openBills, owing, visibleBills } from '../billing/billQueries.ts';
import { defaultPayee, payeesFor } from '../billing/payees.ts';
import { publishBills } from '../billing/publishBills.ts';
import type { BillRow } from '../billing/tables.ts';
import {
  composeNotice,
  lineOf,
  noticeNumbers,
  storeNotices,
  type ComposedNotice,
  type Line,
} from './composeNotice.ts';
import { sendNotices, type Sending } from './sendNotices.ts';
import { groupedBy } from '../../../platform/db/groupedBy.ts';

export { holdsOnNotice };

/** Few enough for progress to move, and for a round's bills to be small in memory. */
const COMPANIES_AT_ONCE = 50;

/** Why no notice can be issued, if the park has not said where to pay. */
export async function noticePayeeProblem(db: Db): Promise<string | null> {
  if (await defaultPayee(db)) return null;
  return (await countOf(db.selectFrom('payeeAccounts'))) > 0
    ? '园区有多个收款账户，请先在“收款账户”中设一个默认账户'
    : '园区尚未登记收款账户，请先在“收款账户”中新增';
}

/** The unpushed bills that notices issued now would push, of some companies or of all. */
export async function billsForNotice(
  { db, now }: WorkContext,
  companyIds?: readonly string[],
): Promise<BillRow[]> {
  const today = parkDate(now);
  const drafts = visibleBills({ db, onlyCompany: null })
    .selectAll()
    .where('pushedAt', 'is', null)
    .where(owing)
    // Only spares reading years of future rent. `holdsOnNotice` decides.
    .where(
      sql<boolean>`(family <> 'rent' or pay_date is null or pay_date < ${nextNoticeOn(today)})`,
    )
    .where((eb) => eb.not(contractUnapproved))
    .orderBy(unindexed('id'));
  const batches: BillRow[][] = [];
  for (const ids of companyIds ? inBatches(companyIds) : [null])
    batches.push(await (ids ? drafts.where('companyId', 'in', ids) : drafts).execute());
  return batches.flat().filter((bill) => holdsOnNotice(bill, today));
}

interface Round {
  /** `yyyy.MM`. */
  month: string;
  again: boolean;
  nextNumber(): string;
}

type Company = { id: string; name: string };

const onNoNotice = sql<boolean>`not exists (select 1 from payment_notice_lines join payment_notices on payment_notices.id = payment_notice_lines.notice_id where payment_notice_lines.bill_id = bills.id and payment_notices.company_id = bills.company_id)`;

/** Who of these companies is to get a notice, and what they have had. */
async function planRound(context: WorkContext, companies: Company[], { month, again }: Round) {
  const { db } = context;
  const ids = companies.map(({ id }) => id);
  const drafts = await billsForNotice(context, ids);
  const open = await openBills(db, ids)
    .clearSelect()
    .select(['companyId', sql<number>`case when ${onNoNotice} then 1 else 0 end`.as('unlisted')])
    .execute();
  const had = await db
    .selectFrom('paymentNotices')
    .select(['id', 'noticeNo', 'companyId', 'month', 'followedBy'])
    .where('companyId', 'in', ids)
    .where('supersededBy', 'is', null)
    .where((eb) => eb('month', '=', month).or('followedBy', 'is', null))
    .execute();
  const idsOf = (rows: { companyId: string }[]) => new Set(rows.map((row) => row.companyId));
  const served = idsOf(had.filter((notice) => notice.month === month));
  const inDebt = idsOf(open);
  const withNews = idsOf([...drafts, ...open.filter(({ unlisted }) => unlisted)]);
  const isDue = ({ id }: Company) =>
    withNews.has(id) || (inDebt.has(id) && (again || !served.has(id)));
  return {
    drafts,
    had,
    due: companies.filter(isDue),
    unchanged: companies.filter((company) => served.has(company.id) && !isDue(company)).length,
  };
}

/** A bill stays one of this month's when its notice is superseded. */
async function currentBillsOf(db: Db, notices: { id: string }[]): Promise<string[]> {
  const lines = await db
    .selectFrom('paymentNoticeLines')
    .select('billId')
    .where('noticeId', 'in', ['', ...notices.map(({ id }) => id)])
    .where('earlier', '=', 0)
    .execute();
  return lines.map(({ billId }) => billId);
}

function prefaceOf(lines: Line[], supersededNo: string | undefined): string {
  const credit = lines.reduce((sum, line) => sum + line.credit, 0);
  return (
    (supersededNo ? `原通知单 ${supersededNo} 作废。` : '') +
    `共 ${lines.length} 张账单，` +
    (credit > 0 ? `已用预收款抵扣 ${yuan(credit)}，` : '')
  );
}

async function issueRound(
  context: WorkContext,
  companies: Company[],
  round: Round,
): Promise<NoticesIssued> {
  const { db, now, log } = context;
  const { month } = round;
  const { drafts, had, due, unchanged } = await planRound(context, companies, round);
  if (due.length === 0) return { issued: 0, unchanged, unreached: [] };

  const ids = due.map(({ id }) => id);
  const pushed = new Set(drafts.map(({ id }) => id));
  const ofMonth = had.filter((notice) => notice.month === month);
  const current = new Set([...pushed, ...(await currentBillsOf(db, ofMonth))]);
  const shares = await publishBills(context, drafts);
  const credits = new Map(shares.map(({ bill, amount }) => [bill.id, amount]));
  // A share has its bill as it was before the credit, which is how the notice lists it.
  const bills = [
    ...shares.map(({ bill }) => bill),
    ...(await openBills(db, ids).execute()).filter(({ id }) => !credits.has(id)),
  ];
  const billsOf = groupedBy(bills, ({ companyId }) => companyId);
  const hadOf = groupedBy(had, ({ companyId }) => companyId);
  const balances = await balancesOf(context, ids);
  const payeeOf = await payeesFor(db, bills);

  const letters: (ComposedNotice & Sending)[] = [];
  for (const { id: companyId, name: companyName } of due) {
    const noticeNo = round.nextNumber();
    const own = billsOf.get(companyId) ?? [];
    const userIds = await billRecipients(db, companyId);
    const { due: amount, credit: creditLeft } = balances.get(companyId) ?? emptyBalance();
    const { notice, lines } = composeNotice(
      now,
      { noticeNo, companyId, companyName, month, amount, creditLeft, recipients: userIds.length },
      own.map((bill) =>
        lineOf(bill, { credit: credits.get(bill.id), earlier: !current.has(bill.id) }),
      ),
      payeeOf,
    );

    let supersededNo: string | undefined;
    for (const before of hadOf.get(companyId) ?? []) {
      const supersededBy = before.month === month ? noticeNo : null;
      const followedBy = before.followedBy ?? noticeNo;
      await updateRow(db, 'paymentNotices', before.id, { supersededBy, followedBy });
      if (!supersededBy) continue;
      supersededNo = before.noticeNo;
      const note = `由 ${noticeNo} 取代`;
      log({ subject: 'paymentNotice', subjectId: before.id, action: '作废通知单', note });
    }
    const preface = prefaceOf(lines, supersededNo);
    letters.push({ notice, lines, userIds, due: amount, preface, event: supersededNo && '已更新' });
    log({
      subject: 'paymentNotice',
      subjectId: notice.id,
      action: '出具缴费通知单',
      note: `${noticeNo}：${preface}应缴 ${yuan(amount)}`,
    });
    for (const bill of own.filter(({ id }) => pushed.has(id))) {
      const credit = credits.get(bill.id) ?? 0;
      const used = credit > 0 ? `已用预收款抵扣 ${yuan(credit)}，` : '';
      const demand = demandOf({ ...bill, paid: bill.paid + credit }, now);
      const note = `列入缴费通知单 ${noticeNo}：${used}${demand}`;
      log({ subject: 'bill', subjectId: bill.id, action: '推送账单', note });
    }
  }
  await storeNotices(db, letters);
  await sendNotices(context, letters);
  return {
    issued: letters.length,
    unchanged,
    unreached: letters.flatMap(({ notice }) => (notice.recipients ? [] : notice.companyName)),
  };
}

export interface IssueOptions {
  /** `yyyy.MM`. */
  month: string;
  /** @default every company */
  companyIds?: readonly string[];
  /** Supersedes the month's notice of a company that owes, even without new bills. */
  again?: boolean;
  onProgress?(fraction: number): void;
}

/** Gives the month's notice to each company that has new bills, or owes and has had none for it. */
export async function issueNotices(
  context: WorkContext,
  { month, companyIds, again = false, onProgress }: IssueOptions,
): Promise<NoticesIssued> {
  const { db } = context;
  const problem = await noticePayeeProblem(db);
  if (problem) throw new Refusal('invalid', problem);
  const round = { month, again, nextNumber: await noticeNumbers(db, month) };
  const chosen = companyIds && new Set(companyIds);
  const companies = (
    await db.selectFrom('companies').select(['id', 'name']).orderBy('id').execute()
  ).filter(({ id }) => !chosen || chosen.has(id));

  const total: NoticesIssued = { issued: 0, unchanged: 0, unreached: [] };
  const pace = createPacer();
  for (let first = 0; first < companies.length; first += COMPANIES_AT_ONCE) {
    onProgress?.(first / companies.length);
    await pace();
    const some = companies.slice(first, first + COMPANIES_AT_ONCE);
    const { issued, unchanged, unreached } = await issueRound(context, some, round);
    total.issued += issued;
    total.unchanged += unchanged;
    total.unreached.push(...unreached);
  }
  onProgress?.(1);
  return total;
}
