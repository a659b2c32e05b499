import {
  AGE_BANDS,
  BILL_FAMILIES,
  compareText,
  fromFen,
  MONTH_FLOWS,
  type MonthFamily,
  type MonthFigures,
  type MonthFlows,
  type MonthReport,
} from '@biopark/domain/internal';
import type { Book } from './books.ts';
import { addTo, AMOUNTS, netOf, noAmounts, type Amounts, type Line } from './lines.ts';
import type { BookPart } from './tables.ts';

type Sums = Record<BookPart, Amounts>;

/** In this order the month's own name for a company replaces the last month's. */
const PARTS = ['opening', 'corrections', 'closing'] as const;
const FAMILIES: readonly MonthFamily[] = [...BILL_FAMILIES, 'credit'];

const noSums = (): Sums => ({
  opening: noAmounts(),
  corrections: noAmounts(),
  closing: noAmounts(),
});

const flowsOf = (fenOf: (flow: keyof MonthFlows) => number) =>
  Object.fromEntries(MONTH_FLOWS.map((flow) => [flow, fromFen(fenOf(flow))])) as Record<
    keyof MonthFlows,
    string
  >;

const heldOf = ({ depositIn, depositOut }: Amounts) => fromFen(depositIn - depositOut);

const figuresOf = ({ opening, corrections, closing }: Sums): MonthFigures => ({
  ...(Object.fromEntries(AMOUNTS.map((name) => [name, fromFen(closing[name])])) as Record<
    keyof Amounts,
    string
  >),
  ...flowsOf((flow) => closing[flow] - opening[flow]),
  opening: fromFen(netOf(opening)),
  closing: fromFen(netOf(closing)),
  corrected: fromFen(netOf(corrections)),
  depositOpening: heldOf(opening),
  depositHeld: heldOf(closing),
  overdue: fromFen(AGE_BANDS.reduce((sum, band) => sum + closing[band], 0)),
});

function sumsBy<Key>(book: Book, keyOf: (line: Line) => Key): Map<Key, Sums> {
  const groups = new Map<Key, Sums>();
  for (const part of PARTS)
    for (const line of book[part]) {
      const sums = groups.get(keyOf(line)) ?? noSums();
      addTo(sums[part], line);
      groups.set(keyOf(line), sums);
    }
  return groups;
}

/** Leaves out those with no balance and no movement, such as a company that left long ago. */
const rowsBy = <Key>(book: Book, keyOf: (line: Line) => Key) =>
  [...sumsBy(book, keyOf)].flatMap(([id, sums]) => {
    const figures = figuresOf(sums);
    return Object.values(figures).some((amount) => Number(amount) !== 0) ? { id, ...figures } : [];
  });

export const totalOf = (book: Book): MonthFigures =>
  figuresOf(sumsBy(book, () => 'all').get('all') ?? noSums());

const byName = (a: { id: string; companyName: string }, b: typeof a) =>
  compareText(a.companyName, b.companyName) || (a.id < b.id ? -1 : 1);

export type BookTables = Pick<MonthReport, 'families' | 'companies' | 'corrections' | 'rentRoll'>;

export function tablesOf(book: Book): BookTables {
  const names = new Map(
    PARTS.flatMap((part) => book[part].map((line) => [line.companyId, line.companyName] as const)),
  );
  return {
    families: rowsBy(book, (line) => line.family).sort(
      (a, b) => FAMILIES.indexOf(a.id) - FAMILIES.indexOf(b.id),
    ),
    companies: rowsBy(book, (line) => line.companyId)
      .map((row) => ({ ...row, companyName: names.get(row.id) ?? '' }))
      .sort(byName),
    corrections: book.corrections
      .map((line) => ({
        id: `${line.companyId} ${line.family}`,
        companyName: line.companyName,
        family: line.family,
        ...flowsOf((flow) => line[flow]),
        corrected: fromFen(netOf(line)),
      }))
      .sort(byName),
    rentRoll: book.rentRoll.map((lease) => ({ ...lease, rent: fromFen(lease.rent) })),
  };
}
