import {
  addDays,
  AGE_BANDS,
  ageBands,
  startOfParkDay,
  type AgeBand,
  type CalendarDate,
} from '@biopark/domain/internal';
import { sql, type RawBuilder } from 'kysely';
import { unindexed } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { isDeposit, seen, visibleBills } from '../billing/billQueries.ts';
import { standingMoves } from '../billing/credit.ts';
import { standingPayments } from '../billing/ledger.ts';
import type { Amounts } from './lines.ts';

// `balancesOf` and the ageing, as of a day, for each company and family. A bill is dated by the start
// of its period, money by the day it moved, and an adjustment by the day it was made. What has been
// deleted or reversed is left out whenever that happened.

type Sql = RawBuilder<unknown>;

const sumWhere = <Name extends keyof Amounts>(name: Name, condition: Sql, fen: Sql) =>
  sql<number>`sum(case when ${condition} then ${fen} else 0 end)`.as(name);

const flag = (condition: Sql) => sql<number>`case when ${condition} then 1 else 0 end`;
const atLeastZero = (fen: Sql) => sql<number>`case when ${fen} > 0 then ${fen} else 0 end`;

/** Each bill as it stood at the end of the day. */
function billsOn(db: Db, day: CalendarDate) {
  // A bill holds its ledger's sum, so only the few entries that are later or negative are grouped.
  const entries = standingPayments(db)
    .select([
      unindexed('billId').as('billId'),
      sql<number>`sum(case when paid_on > ${day} then amount else 0 end)`.as('later'),
      sql<number>`sum(case when paid_on <= ${day} then -amount else 0 end)`.as('takenOut'),
      sql<number>`sum(case when paid_on <= ${day} and source <> 'transfer' then -amount else 0 end)`.as(
        'paidBack',
      ),
    ])
    .where((eb) => eb('paidOn', '>', day).or('amount', '<', eb.lit(0)))
    .groupBy(unindexed('billId'));
  const changes = db
    .selectFrom('billAdjustments')
    .select([
      'billId',
      sql<number>`sum(amount)`.as('net'),
      sql<number>`sum(case when amount > 0 then amount else 0 end)`.as('fees'),
    ])
    .where('reversedAt', 'is', null)
    .where('createdAt', '<', startOfParkDay(addDays(day, 1)))
    .groupBy('billId');
  const original = sql<number>`bills.cost - bills.adjusted`;
  return db.selectFrom(
    visibleBills({ db, onlyCompany: null })
      .leftJoin(entries.as('entries'), 'entries.billId', 'bills.id')
      .leftJoin(changes.as('changes'), 'changes.billId', 'bills.id')
      .select([
        'bills.companyId',
        'bills.family',
        'bills.payDate',
        flag(isDeposit).as('deposit'),
        flag(seen).as('shown'),
        flag(sql`bills.period_start <= ${day}`).as('begun'),
        original.as('original'),
        atLeastZero(sql`${original} + coalesce(changes.net, 0)`).as('asked'),
        sql<number>`coalesce(changes.fees, 0)`.as('fees'),
        sql<number>`bills.paid - coalesce(entries.later, 0)`.as('paid'),
        sql<number>`coalesce(entries.taken_out, 0)`.as('takenOut'),
        sql<number>`coalesce(entries.paid_back, 0)`.as('paidBack'),
      ])
      .as('dated'),
  );
}

const deposit = sql`deposit = 1`;
const charge = sql`deposit = 0`;
const counted = sql`(shown = 1 and begun = 1)`;
const billed = sql`${charge} and ${counted}`;
/** As in `payableOf`, what has left a deposit is not asked for again. */
const rest = sql`(asked - paid - deposit * taken_out)`;

/** Everything that came and went up to the end of the day. */
export async function flowsThrough(db: Db, day: CalendarDate) {
  const ofBills = await billsOn(db, day)
    .select([
      'companyId',
      'family',
      sumWhere('billed', billed, sql`original`),
      // Less than the waivers where a bill was later lowered beneath them.
      sumWhere('waived', billed, sql`original + fees - asked`),
      sumWhere('lateFees', billed, sql`fees`),
      sumWhere('received', charge, sql`paid + paid_back`),
      sumWhere('refunded', charge, sql`paid_back`),
      sumWhere('depositIn', deposit, sql`paid + taken_out`),
      sumWhere('depositOut', deposit, sql`taken_out`),
    ])
    .groupBy(['companyId', 'family'])
    .execute();
  const ofCredit = await standingMoves(db)
    .select([
      'companyId',
      sumWhere('received', sql`kind <> 'refunded'`, sql`amount`),
      sumWhere('refunded', sql`kind = 'refunded'`, sql`-amount`),
    ])
    .where('movedOn', '<=', day)
    .groupBy('companyId')
    .execute();
  return [...ofBills, ...ofCredit.map((sums) => ({ ...sums, family: 'credit' as const }))];
}

/** What is open at the end of the day. The ageing counts deposits and unpushed bills, as its screen does. */
export async function standingsOn(db: Db, day: CalendarDate) {
  const owing = sql`${rest} > 0`;
  const ahead = sql`${charge} and not ${counted}`;
  const owedIn = (band: AgeBand) => {
    const { from, to } = ageBands[band];
    const oldest = to ? addDays(day, -to) : '';
    const aged = sql`pay_date >= ${oldest} and pay_date <= ${addDays(day, -from)}`;
    return sumWhere(band, sql`${owing} and ${aged}`, rest);
  };
  const ofBills = await billsOn(db, day)
    .select([
      'companyId',
      'family',
      sumWhere('owed', sql`${billed} and ${owing}`, rest),
      sumWhere('surplus', sql`${billed} and paid > asked`, sql`paid - asked`),
      sumWhere('credit', ahead, sql`paid`),
      sumWhere('paidAhead', ahead, sql`paid`),
      sumWhere('depositOwed', sql`${deposit} and ${counted} and ${owing}`, rest),
      sumWhere('undated', sql`${owing} and begun = 1 and pay_date is null`, rest),
      sumWhere('unpushedOverdue', sql`${owing} and shown = 0 and pay_date < ${day}`, rest),
    ])
    .select(AGE_BANDS.map(owedIn))
    .where(sql<boolean>`(paid <> asked or not ${counted})`)
    .groupBy(['companyId', 'family'])
    .execute();
  const ofCredit = await standingMoves(db)
    .select(['companyId', sql<number>`sum(amount)`.as('credit')])
    .where('movedOn', '<=', day)
    .groupBy('companyId')
    .execute();
  return [...ofBills, ...ofCredit.map((sums) => ({ ...sums, family: 'credit' as const }))];
}
