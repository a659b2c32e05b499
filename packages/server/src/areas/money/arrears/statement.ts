import {
  creditMoveLabels,
  firstDayOf,
  fromFen,
  lastDayOf,
  parkDate,
  statementKindLabels,
  toFen,
  type BalancePart,
  type CalendarDate,
  type CompanyStatement,
  type StatementLedger,
  type StatementQuery,
} from '@biopark/domain/internal';
import { sql } from 'kysely';
import { companyById } from '../../../platform/backend/companyScope.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { found } from '../../../platform/backend/refusal.ts';
import { creditLedgerOf } from '../account/creditLedger.ts';
import { owing, seen } from '../billing/billQueries.ts';
import { billsInScope } from './scope.ts';
import { entriesOf, isAdjustment, type Entry } from './statementEntries.ts';

const sumOf = (entries: { fen: number }[]) => entries.reduce((sum, { fen }) => sum + fen, 0);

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

function partsOf(open: ReturnType<typeof openBills>) {
  const sumIn = (part: BalancePart) =>
    sumOf([...open.values()].filter((bill) => bill.part === part));
  return {
    overdue: sumIn('overdue'),
    notDue: sumIn('notDue'),
    undated: sumIn('undated'),
    refundable: sumIn('refundable'),
  };
}

type Held = Pick<StatementLedger['lines'][number], 'id' | 'date' | 'label' | 'subject'> & {
  fen: number;
};

/** Of moves up to the statement's end. Those before its `first` day make the opening balance. */
function ledgerOf(moves: Held[], first: CalendarDate): StatementLedger {
  let held = sumOf(moves.filter(({ date }) => date < first));
  return {
    opening: fromFen(held),
    closing: fromFen(sumOf(moves)),
    lines: moves
      .filter(({ date }) => date >= first)
      .map(({ fen, ...move }) => ({
        ...move,
        amount: fromFen(fen),
        balance: fromFen((held += fen)),
      })),
  };
}

function depositOf(entries: Entry[], first: CalendarDate, day: CalendarDate) {
  const moves = entries
    .filter(({ kind }) => kind !== 'bill')
    .map(({ id, date, kind, label = statementKindLabels[kind], subject, fen }) => ({
      id,
      date,
      label,
      subject,
      fen: -fen,
    }));
  // What has left a deposit is not asked for again.
  const { overdue, notDue, undated } = partsOf(
    openBills(
      entries.filter(({ kind }) => kind !== 'refund'),
      day,
    ),
  );
  return {
    ...ledgerOf(moves, first),
    owed: fromFen(overdue + notDue + undated),
    overdue: fromFen(overdue),
  };
}

export async function statementOf(
  context: Context,
  { companyId, startM, endM }: StatementQuery,
): Promise<CompanyStatement> {
  const company = found(await companyById(context.db, context.onlyCompany ?? companyId), '企业');
  const first = startM ? firstDayOf(startM) : '';
  const last = endM && lastDayOf(endM);
  const today = parkDate(context.now);
  const day = last && last < today ? last : today;
  const isPast = ({ date }: { date: CalendarDate }) => !last || date <= last;

  const all = (await entriesOf(context, company.id)).filter(isPast);
  const entries = all.filter(({ isDeposit }) => !isDeposit);
  const deposits = all.filter(({ isDeposit }) => isDeposit);
  const credits = (await creditLedgerOf(context.db, company.id))
    .filter(({ reversed }) => !reversed)
    .map(({ id, kind, movedOn, subject, amount }) => ({
      id,
      date: movedOn,
      label: creditMoveLabels[kind],
      subject,
      fen: toFen(amount),
    }))
    .filter(isPast);
  const unpushed = await billsInScope(context, { companyId: company.id })
    .where(sql<boolean>`not ${seen}`)
    .where(owing)
    .select([sql<number>`count(*)`.as('count'), sql<number>`coalesce(sum(cost), 0)`.as('fen')])
    .executeTakeFirstOrThrow();

  const shown = entries.filter(({ date }) => date >= first);
  const adjustments = shown.filter(isAdjustment);
  const opening = sumOf(entries) - sumOf(shown);
  const open = openBills(entries, day);
  const parts = partsOf(open);
  let balance = opening;
  const lines = shown.map((entry) => {
    const { id, date, kind, label, family, subject, fen } = entry;
    return {
      id,
      date,
      kind,
      label,
      family,
      subject,
      part: open.get(id)?.part,
      charged: kind === 'bill' && !isAdjustment(entry) ? fromFen(fen) : null,
      ...(isAdjustment(entry) && { adjusted: fromFen(fen) }),
      received: kind === 'bill' ? null : fromFen(-fen),
      balance: fromFen((balance += fen)),
    };
  });
  return {
    companyName: company.name,
    opening: fromFen(opening),
    charged: fromFen(sumOf(shown.filter(({ kind }) => kind === 'bill')) - sumOf(adjustments)),
    ...(adjustments.length > 0 && { adjusted: fromFen(sumOf(adjustments)) }),
    received: fromFen(-sumOf(shown.filter(({ kind }) => kind !== 'bill'))),
    closing: fromFen(balance),
    parts: {
      overdue: fromFen(parts.overdue),
      notDue: fromFen(parts.notDue),
      undated: fromFen(parts.undated),
      refundable: fromFen(parts.refundable),
    },
    lines,
    ...(credits.length > 0 && {
      credit: { ...ledgerOf(credits, first), net: fromFen(balance - sumOf(credits)) },
    }),
    ...(deposits.length > 0 && { deposit: depositOf(deposits, first, day) }),
    unpushed: { count: unpushed.count, amount: fromFen(unpushed.fen) },
  };
}
