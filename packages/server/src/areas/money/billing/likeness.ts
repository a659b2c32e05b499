import { matchKey } from '@biopark/domain/internal';
import type { BillRow } from './tables.ts';

// When two bills that are not the same bill may still charge for the same thing.

export const COMPARED_COLUMNS = [
  'family',
  'companyId',
  'item',
  'periodStart',
  'periodEnd',
  'useTime',
  'cost',
  'usage',
  'currentReading',
  'contractNo',
  'billType',
  'billTypeName',
] as const;

type Needed = 'family' | 'companyId' | 'item' | 'periodStart' | 'periodEnd' | 'cost';

export type Compared = Pick<BillRow, Needed> &
  Partial<Pick<BillRow, (typeof COMPARED_COLUMNS)[number]>>;

function hoursOverlap(a: Compared, b: Compared): boolean {
  const [[aFrom, aTo] = [], [bFrom, bTo] = []] = [a, b].map(({ useTime }) =>
    useTime?.slice(11).split('-'),
  );
  // Without hours, only the amount can suggest that it is one meeting.
  if (!aFrom || !bFrom) return a.cost === b.cost;
  return aFrom === bFrom || (aFrom < (bTo ?? bFrom) && bFrom < (aTo ?? aFrom));
}

/** Periods from one meter reading to the next share the day of the reading, which is no overlap. */
export function timesOverlap(a: Compared, b: Compared): boolean {
  if (a.periodStart > b.periodEnd || b.periodStart > a.periodEnd) return false;
  if (a.family === 'meetingRoom') return hoursOverlap(a, b);
  const [first, second] = a.periodStart <= b.periodStart ? [a, b] : [b, a];
  const adjoin = first.periodEnd === second.periodStart && first.periodStart < first.periodEnd;
  return !(adjoin && second.periodStart < second.periodEnd);
}

/** True or false when both give it, else undefined. */
const agree = (a?: string | null, b?: string | null) =>
  a && b ? matchKey(a) === matchKey(b) : undefined;

/** Whether two rent-family bills of a company are one kind of charge on one lease. */
export function sameLease(a: Compared, b: Compared): boolean {
  const signs = [agree(a.contractNo, b.contractNo), agree(a.item, b.item)];
  if (a.billType !== b.billType || signs.includes(false)) return false;
  if (a.billType === 'other' && !agree(a.billTypeName, b.billTypeName)) return false;
  return a.cost === b.cost || (a.billType === 'rent' && signs.includes(true));
}

const SHORTEST_NAME = 3;

const bare = (name: string) =>
  matchKey(name)
    .replace(/[-_—#栋号室]/g, '')
    .replace(/^0+/, '');

/**
 * How one name may be a slip for another: `swapped` for two neighbouring characters or mere
 * punctuation, `near` for one character wrong, missing or added.
 */
export function slipBetween(one: string, other: string): 'swapped' | 'near' | null {
  let [a, b] = [bare(one), bare(other)];
  if (a === b) return 'swapped';
  if (Math.max(a.length, b.length) < SHORTEST_NAME) return null;
  while (a && a[0] === b[0]) [a, b] = [a.slice(1), b.slice(1)];
  while (a && a.at(-1) === b.at(-1)) [a, b] = [a.slice(0, -1), b.slice(0, -1)];
  if (a.length === 2 && b === a.charAt(1) + a.charAt(0)) return 'swapped';
  return a.length <= 1 && b.length <= 1 ? 'near' : null;
}

export const sameReading = (a: Compared, b: Compared): boolean =>
  Number(a.currentReading) > 0 && a.currentReading === b.currentReading;

export const sameUsage = (a: Compared, b: Compared): boolean =>
  Number(a.usage) > 0 && a.usage === b.usage;
