import { lastDayOf, monthAfter, type MonthLease } from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { insertAll } from '../../../platform/db/queries.ts';
import { insertRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { rentRollOf } from '../contracts/rentRoll.ts';
import { flowsThrough, standingsOn } from './datedSums.ts';
import { linesOf, negated, type Line } from './lines.ts';
import { stateOf } from './months.ts';
import type { BookPart, ClosedMonthRow } from './tables.ts';

/**
 * All that a month's report is made from. `opening` and `closing` are sums since the park began, so
 * the month's own figures are their difference, and nothing can fall between two months.
 */
export interface Book extends Record<BookPart, Line[]> {
  rentRoll: MonthLease<number>[];
}

const storedLines = (db: Db, month: string, part: BookPart): Promise<Line[]> =>
  db
    .selectFrom('closedFigures')
    .selectAll()
    .where('month', '=', month)
    .where('part', '=', part)
    .execute();

/** Reads nothing that can change while the month is closed, not even a company's name. */
async function storedBook(db: Db, month: string, isFirst: boolean): Promise<Book> {
  const leases = await db
    .selectFrom('closedLeases')
    .selectAll()
    .where('month', '=', month)
    .orderBy('place')
    .execute();
  return {
    opening: await (isFirst
      ? storedLines(db, month, 'opening')
      : storedLines(db, monthAfter(month, -1), 'closing')),
    corrections: await storedLines(db, month, 'corrections'),
    closing: await storedLines(db, month, 'closing'),
    rentRoll: leases.map(({ month: _month, place: _place, contractId: id, ...lease }) => ({
      id,
      ...lease,
    })),
  };
}

async function liveBook(
  context: WorkContext,
  month: string,
  followsClosed: boolean,
): Promise<Book> {
  const { db } = context;
  const [previous, day] = [monthAfter(month, -1), lastDayOf(month)];
  const companies = await db.selectFrom('companies').select(['id', 'name']).execute();
  const names = new Map(companies.map(({ id, name }) => [id, name]));
  const before = await flowsThrough(db, lastDayOf(previous));
  const frozen = followsClosed ? await storedLines(db, previous, 'closing') : null;
  const leases = await rentRollOf(context, month);
  return {
    opening: linesOf(frozen ?? before, names),
    corrections: frozen ? linesOf([...before, ...negated(frozen)], names) : [],
    closing: linesOf([...(await flowsThrough(db, day)), ...(await standingsOn(db, day))], names),
    rentRoll: leases.map((lease) => ({
      id: lease.contractId,
      contractNo: lease.contractNo,
      companyName: lease.companyName,
      premises: lease.premises,
      areaSize: lease.areaSize,
      startDate: lease.startDate,
      endDate: lease.endDate,
      unitPrice: lease.unitPrice,
      rent: lease.rent,
    })),
  };
}

export const bookOf = (
  context: WorkContext,
  month: string,
  closed: readonly ClosedMonthRow[],
): Promise<Book> =>
  stateOf(month, closed) === 'closed'
    ? storedBook(context.db, month, month === closed[0]?.month)
    : liveBook(context, month, monthAfter(month, -1) === closed.at(-1)?.month);

export async function storeBook(
  db: Db,
  row: ClosedMonthRow,
  book: Book,
  isFirst: boolean,
): Promise<void> {
  const { month } = row;
  await insertRow(db, 'closedMonths', row);
  for (const part of [isFirst ? 'opening' : 'corrections', 'closing'] as const)
    await insertAll(
      db,
      'closedFigures',
      book[part].map((line) => ({ ...line, month, part })),
    );
  await insertAll(
    db,
    'closedLeases',
    book.rentRoll.map(({ id, ...lease }, place) => ({ ...lease, contractId: id, month, place })),
  );
}

export async function discardBook(db: Db, month: string): Promise<void> {
  for (const table of ['closedFigures', 'closedLeases', 'closedMonths'] as const)
    await db.deleteFrom(table).where('month', '=', month).execute();
}
