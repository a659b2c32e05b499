import {
  BILL_FAMILIES,
  endOfMonth,
  firstDayOf,
  lastDayOf,
  parkDate,
  type BillFamily,
  type BillFilters,
  type BillPeriodKey,
  type BillPushState,
  type BillState,
  type CalendarDate,
} from '@biopark/domain/internal';
import { sql, type Expression, type RawBuilder, type SqlBool } from 'kysely';
import type { Context } from '../../../platform/backend/context.ts';
import { rowById } from '../../../platform/backend/refusal.ts';
import { mentions, newestBatches } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { companyNamed } from '../../../platform/directory/companyNamed.ts';
import type { BillRow } from './tables.ts';

type Condition = RawBuilder<SqlBool>;

export const owing: Condition = sql`bills.paid < bills.cost`;
export const isDeposit: Condition = sql`coalesce(bills.bill_type, '') = 'deposit'`;
/** Until a bill is pushed or paid, it is the clerk's draft. */
export const seen: Condition = sql`(bills.pushed_at is not null or bills.paid > 0 or bills.refunded > 0)`;
export const settled: Condition = sql`bills.paid >= bills.cost`;

/**
 * True of every bill. It lets a span of `period_start` be sought in the totals' index, whose first
 * columns these are, so that a year's report does not read ten years of bills.
 */
export const inEachFamilyAndCompany: Condition = sql`bills.family in (${sql.join(BILL_FAMILIES)}) and bills.company_id in (select id from companies)`;

/** A contract number that the park does not know holds nothing back. */
export const contractUnapproved: Condition = sql`exists (select 1 from contracts where contracts.contract_no = bills.contract_no and contracts.review_state <> 1)`;

const lastTold = sql`coalesce(bills.notified_at, bills.pushed_at)`;

/** Whether a company's notice that lists the bill was opened, itself or as a message. */
const readOnNotice: Condition = sql`exists (select 1 from payment_notice_lines join payment_notices on payment_notices.id = payment_notice_lines.notice_id where payment_notice_lines.bill_id = bills.id and payment_notices.sent_at >= ${lastTold} and (payment_notices.read_at is not null or exists (select 1 from messages where messages.subject = 'paymentNotice' and messages.subject_id = payment_notices.id and messages.read_at is not null and messages.created_at >= ${lastTold})))`;

export const noticeRead: Condition = sql`(exists (select 1 from messages where messages.subject = 'bill' and messages.subject_id = bills.id and messages.read_at is not null and messages.created_at >= ${lastTold}) or ${readOnNotice})`;

export const paidByHand: Condition = sql`exists (select 1 from payments where payments.bill_id = bills.id and payments.source <> 'import' and payments.reversed_at is null)`;

export const inState: Record<BillState, Condition> = {
  未支付: owing,
  已支付: settled,
  未付款: sql`(bills.paid = 0 and bills.cost > 0)`,
  部分结清: sql`(bills.paid > 0 and ${owing})`,
  已结清: sql`bills.paid = bills.cost`,
  待退款: sql`bills.paid > bills.cost`,
};

export const inPushState: Record<BillPushState, Condition> = {
  unpushed: sql`bills.pushed_at is null`,
  sent: sql`(bills.pushed_at is not null and not ${noticeRead})`,
  read: noticeRead,
};

/** `billPeriodKeyOf` as a condition on `bills`. */
export function inPeriodKeys(
  keys: readonly BillPeriodKey[],
  today: CalendarDate,
): Expression<SqlBool> {
  const monthEnd = endOfMonth(today);
  const conditions: Record<BillPeriodKey, Condition> = {
    10: sql`${owing} and bills.pay_date >= ${today} and bills.pay_date <= ${monthEnd}`,
    20: sql`${owing} and bills.pay_date < ${today}`,
    30: sql`${owing} and (bills.pay_date is null or bills.pay_date > ${monthEnd})`,
    40: settled,
  };
  return sql<SqlBool>`(${sql.join([sql`1 = 0`, ...keys.map((key) => conditions[key])], sql` or `)})`;
}

export const companiesNamed = (db: Db, name: string) =>
  db.selectFrom('companies').select('id').where(companyNamed('companies.id', name));

export const liveBills = (db: Db, family: BillFamily) =>
  db.selectFrom('bills').where('family', '=', family).where('deletedAt', 'is', null);

export const billWithIdentity = (
  db: Db,
  { family, identityKey }: Pick<BillRow, 'family' | 'identityKey'>,
) => liveBills(db, family).select('id').where('identityKey', '=', identityKey).executeTakeFirst();

/** The bills of every family that the caller may see. */
export function visibleBills({ db, onlyCompany }: Pick<Context, 'db' | 'onlyCompany'>) {
  const bills = db.selectFrom('bills').where('bills.deletedAt', 'is', null);
  return onlyCompany ? bills.where(seen) : bills;
}

/** What some companies can see and still owe, in the order in which money pays it: the oldest first. */
export const openBills = (db: Db, companyIds: readonly string[]) =>
  visibleBills({ db, onlyCompany: null })
    .selectAll()
    .where('companyId', 'in', companyIds)
    .where(owing)
    .where(seen)
    .orderBy(sql`coalesce(bills.pay_date, '9999')`)
    .orderBy('periodStart')
    .orderBy('id');

/** `seen`, of one row. */
export const seenByCompany = ({ pushedAt, paid, refunded }: BillRow): boolean =>
  pushedAt !== null || paid > 0 || refunded > 0;

export const billById = (db: Db, id: string): Promise<BillRow> =>
  db.selectFrom('bills').selectAll().where('id', '=', id).executeTakeFirstOrThrow();

export const visibleBill = (context: Context, id: string): Promise<BillRow> =>
  rowById(visibleBills(context).selectAll(), id, '账单');

/** The bills that the caller may see and the filters ask for. Lists, totals and exports share it. */
export function billsMatching(context: Context, family: BillFamily, filters: BillFilters) {
  const {
    companyId,
    companyName,
    state,
    region,
    startM,
    endM,
    day,
    periodKey,
    contractNo,
    pushState,
  } = filters;
  let query = visibleBills(context).where('family', '=', family);
  if (companyId) query = query.where('companyId', '=', companyId);
  if (companyName) query = query.where('companyId', 'in', companiesNamed(context.db, companyName));
  if (state) query = query.where(inState[state]);
  if (filters.item) query = query.where(mentions(['item'], filters.item));
  if (region) query = query.where('region', '=', region);
  if (startM) query = query.where('periodEnd', '>=', firstDayOf(startM));
  if (endM) query = query.where('periodStart', '<=', lastDayOf(endM));
  if (day) query = query.where('periodStart', '<=', day).where('periodEnd', '>=', day);
  if (periodKey) query = query.where(inPeriodKeys([periodKey], parkDate(context.now)));
  if (contractNo) {
    // A registered contract's whole number means that contract: HT-1 must not bring HT-10.
    const isWhole = sql<boolean>`exists (select 1 from contracts where contracts.contract_no = ${contractNo})`;
    query = query
      .where(mentions(['contractNo'], contractNo))
      .where((eb) => eb('contractNo', '=', contractNo).or(eb.not(isWhole)));
  }
  if (pushState) query = query.where(inPushState[pushState]);
  return query;
}

type BillFilter = Exclude<keyof BillFilters, 'companyId' | 'companyName'>;

/** A record, so that a new filter cannot be left out. */
const billFilters: Record<BillFilter, true> = {
  state: true,
  item: true,
  region: true,
  startM: true,
  endM: true,
  day: true,
  periodKey: true,
  contractNo: true,
  pushState: true,
};

export const narrowsWithinCompany = (filters: BillFilters): boolean =>
  Object.keys(billFilters).some((name) => filters[name as BillFilter]);

export type BillSelection = ReturnType<typeof visibleBills>;

/** `isRead` is 1 for a bill whose latest notice was read. */
export async function* eachBill(
  bills: BillSelection,
  input?: object,
): AsyncGenerator<BillRow & { isRead: number }> {
  const isRead = sql<number>`case when bills.pushed_at is null then 0 when ${noticeRead} then 1 else 0 end`;
  for await (const batch of newestBatches(bills.selectAll().select(isRead.as('isRead')), input))
    yield* batch;
}
