import {
  endOfMonth,
  formatPeriod,
  fromFen,
  parkDate,
  type BalancePart,
  type CalendarDate,
  type CompanyStatement,
  type StatementLine,
  type StatementQuery,
} from '@biopark/domain/internal';
import { sql } from 'kysely';
import { companyById, within } from '../../../platform/backend/companyScope.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { firstDayOf } from '../../../platform/backend/monthsOf.ts';
import { found } from '../../../platform/backend/refusal.ts';
import { visibleBills } from '../billing/billQueries.ts';
import { billsInScope } from './scope.ts';

/** `fen` is what the entry adds to the company's debt. */
type Entry = Pick<StatementLine, 'id' | 'date' | 'kind' | 'family' | 'subject'> & {
  fen: number;
  billId: string;
  payDate: CalendarDate | null;
};

const sumOf = (entries: Entry[]) => entries.reduce((sum, { fen }) => sum + fen, 0);

/** Oldest first; on one day, bills before payments. */
async function entriesOf(context: Context, companyId: string): Promise<Entry[]> {
  // The very query behind the company's own bills, so the two balances cannot differ.
  const seen = visibleBills(within(context, companyId));
  const bills = await seen.selectAll().orderBy('id').execute();
  const payments = await context.db
    .selectFrom('payments')
    .select(['id', 'billId', 'amount', 'paidOn'])
    .where('billId', 'in', seen.select('id'))
    .where('reversedAt', 'is', null)
    .orderBy('id')
    .execute();

  const charges = new Map(
    bills.map(
      ({
        id,
        family,
        item,
        periodStart: start,
        periodEnd: end,
        cost,
        payDate,
      }): [string, Entry] => [
        id,
        {
          id,
          date: start,
          kind: 'bill',
          family,
          subject: `${item} ${formatPeriod({ start, end })}`.trim(),
          fen: cost,
          billId: id,
          payDate,
        },
      ],
    ),
  );
  const credits = payments.flatMap(({ id, billId, amount, paidOn }): Entry[] => {
    const charge = charges.get(billId);
    return charge
      ? [{ ...charge, id, date: paidOn, kind: amount < 0 ? 'refund' : 'payment', fen: -amount }]
      : [];
  });
  return [...charges.values(), ...credits].sort((a, b) => a.date.localeCompare(b.date));
}

/** Each bill that the entries leave uneven, with the part of the balance that it is in on `day`. */
function openBills(entries: Entry[], day: CalendarDate) {
  const bills = new Map<string, { fen: number; payDate: CalendarDate | null; charged: boolean }>();
  for (const { billId, fen, payDate, kind } of entries) {
    const { fen: sum = 0, charged = false } = bills.get(billId) ?? {};
    bills.set(billId, { fen: sum + fen, payDate, charged: charged || kind === 'bill' });
  }
  const open = new Map<string, { fen: number; part: BalancePart }>();
  for (const [id, { fen, payDate, charged }] of bills) {
    const owed = payDate === null ? 'undated' : payDate < day ? 'overdue' : 'notDue';
    // Paid ahead of a period that starts after the statement ends, which is no surplus.
    if (fen !== 0 && charged)
      open.set(id, { fen: Math.abs(fen), part: fen < 0 ? 'refundable' : owed });
  }
  return open;
}

export async function statementOf(
  context: Context,
  { companyId, startM, endM }: StatementQuery,
): Promise<CompanyStatement> {
  const company = found(await companyById(context.db, context.onlyCompany ?? companyId), '企业');
  const entries = await entriesOf(context, company.id);
  const first = startM ? firstDayOf(startM) : '';
  const last = endM && endOfMonth(firstDayOf(endM));
  const shown = entries.filter(({ date }) => date >= first && (!last || date <= last));
  const opening = sumOf(entries.filter(({ date }) => date < first));
  const unpushed = await billsInScope(context, { companyId: company.id })
    .where('id', 'not in', visibleBills(within(context, company.id)).select('id'))
    .select([sql<number>`count(*)`.as('count'), sql<number>`coalesce(sum(cost), 0)`.as('fen')])
    .executeTakeFirstOrThrow();

  const today = parkDate(context.now);
  const open = openBills(
    entries.filter(({ date }) => !last || date <= last),
    last && last < today ? last : today,
  );
  const sumIn = (part: BalancePart) =>
    fromFen([...open.values()].reduce((sum, bill) => sum + (bill.part === part ? bill.fen : 0), 0));

  let balance = opening;
  const lines = shown.map(({ fen, billId: _billId, payDate: _payDate, ...entry }) => ({
    ...entry,
    part: open.get(entry.id)?.part,
    charged: entry.kind === 'bill' ? fromFen(fen) : null,
    received: entry.kind === 'bill' ? null : fromFen(-fen),
    balance: fromFen((balance += fen)),
  }));
  return {
    companyName: company.name,
    opening: fromFen(opening),
    charged: fromFen(sumOf(shown.filter(({ kind }) => kind === 'bill'))),
    received: fromFen(-sumOf(shown.filter(({ kind }) => kind !== 'bill'))),
    closing: fromFen(balance),
    parts: {
      overdue: sumIn('overdue'),
      notDue: sumIn('notDue'),
      undated: sumIn('undated'),
      refundable: sumIn('refundable'),
    },
    lines,
    unpushed: { count: unpushed.count, amount: fromFen(unpushed.fen) },
  };
}
