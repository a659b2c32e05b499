import { AGE_BANDS, MONTH_FLOWS, type MonthFamily } from '@biopark/domain/internal';

/** How things stand on a day, where the flows are sums up to it. */
const STANDINGS = [
  'owed',
  'surplus',
  'credit',
  'paidAhead',
  'depositOwed',
  ...AGE_BANDS,
  'undated',
  'unpushedOverdue',
] as const;

export const AMOUNTS = [...MONTH_FLOWS, ...STANDINGS];

/** In fen. */
export type Amounts = Record<(typeof AMOUNTS)[number], number>;

/** One company's figures in one family. */
export interface Line extends Amounts {
  companyId: string;
  companyName: string;
  family: MonthFamily;
}

type Part = Pick<Line, 'companyId' | 'family'> & Partial<Line>;

export const noAmounts = () => Object.fromEntries(AMOUNTS.map((name) => [name, 0])) as Amounts;

export function addTo<Sum extends Amounts>(sum: Sum, more: Partial<Amounts>): Sum {
  const amounts: Amounts = sum;
  for (const name of AMOUNTS) amounts[name] += more[name] ?? 0;
  return sum;
}

/** What the flows leave a company owing; negative when it is ahead. */
export const netOf = ({ billed, waived, lateFees, received, refunded }: Amounts): number =>
  billed - waived + lateFees - received + refunded;

/** Adds up the parts of each company and family, in a fixed order. A line of zeros is left out. */
export function linesOf(parts: readonly Part[], names: ReadonlyMap<string, string>): Line[] {
  const lines = new Map<string, Line>();
  for (const part of parts) {
    const { companyId, family } = part;
    const key = `${companyId} ${family}`;
    const companyName = names.get(companyId) ?? '';
    lines.set(
      key,
      addTo(lines.get(key) ?? { companyId, companyName, family, ...noAmounts() }, part),
    );
  }
  return [...lines]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([, line]) => (AMOUNTS.some((name) => line[name] !== 0) ? line : []));
}

/** To take one set of lines from another: its flows, the other way round. */
export const negated = (lines: readonly Line[]): Part[] =>
  lines.map((line) => ({
    companyId: line.companyId,
    family: line.family,
    ...Object.fromEntries(MONTH_FLOWS.map((name) => [name, -line[name]])),
  }));
