import {
  lastDayOf,
  monthAfter,
  monthOfDay,
  type CalendarDate,
  type MonthReport,
  type MonthState,
} from '@biopark/domain/internal';
import type { Db } from '../../../platform/db/store.ts';
import type { ClosedMonthRow } from './tables.ts';

// Months are `yyyy.MM`. The closed ones follow each other without a gap.

type Closed = readonly ClosedMonthRow[];

const MONTHS_OFFERED = 36;

/** Oldest first. */
export const closedMonths = (db: Db): Promise<ClosedMonthRow[]> =>
  db.selectFrom('closedMonths').selectAll().orderBy('month').execute();

export function stateOf(month: string, closed: Closed): MonthState {
  if (month < (closed[0]?.month ?? '')) return 'earlier';
  return month <= (closed.at(-1)?.month ?? '') ? 'closed' : 'open';
}

/** Why a closed month cannot be reopened, or any other closed. */
export function obstacleOf(month: string, closed: Closed, today: CalendarDate): string | null {
  const last = closed.at(-1)?.month;
  switch (stateOf(month, closed)) {
    case 'earlier':
      return `月结从 ${closed[0]?.month} 开始，更早的月份已计入它的期初余额，不再单独结账`;
    case 'closed':
      return month === last ? null : `只能反结账最近结账的月份（${last}）`;
    case 'open':
      if (last && month !== monthAfter(last)) return `请先为 ${monthAfter(last)} 结账`;
      return today < lastDayOf(month) ? `${month} 尚未结束，${lastDayOf(month)} 起可以结账` : null;
  }
}

export function monthInHand(closed: Closed, today: CalendarDate): string {
  const last = closed.at(-1)?.month;
  if (!last) return monthAfter(monthOfDay(today), -1);
  return lastDayOf(monthAfter(last)) <= today ? monthAfter(last) : last;
}

/** Up to this month, or to the first open one, where corrections show. */
export function monthsOnOffer(closed: Closed, today: CalendarDate): MonthReport['months'] {
  const current = monthOfDay(today);
  const oldest = closed[0]?.month ?? monthAfter(current, -MONTHS_OFFERED);
  const months: MonthReport['months'] = [];
  const newest = stateOf(current, closed) === 'closed' ? monthAfter(current) : current;
  for (let id = newest; id >= oldest; id = monthAfter(id, -1))
    months.push({ id, state: stateOf(id, closed) });
  return months;
}
