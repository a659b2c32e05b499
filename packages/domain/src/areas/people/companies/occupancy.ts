import { addDays, type CalendarDate } from '../../../core/calendar/dates.ts';
import { fromFen, toFen } from '../../../core/money/money.ts';
import type { AreaTotals, RoomStanding, RoomTally } from './places.ts';

/** A lease that ends within this many days, and is not renewed, is about to end. */
export const ENDING_SOON_DAYS = 60;

/** `reserved` is empty today, and leased from a later day. */
export type RoomState = 'taken' | 'ending' | 'reserved' | 'free';

export const roomStateLabels: Record<RoomState, string> = {
  taken: '使用中',
  ending: '即将到期',
  reserved: '待入驻',
  free: '空置',
};

/** Whether the holder's next lease follows the present one without a gap. */
export const isRenewed = ({ lease, nextLease }: RoomStanding): boolean =>
  Boolean(
    lease &&
    nextLease &&
    nextLease.company.id === lease.company.id &&
    nextLease.startDate <= addDays(lease.endDate, 1),
  );

export function roomStateOf(room: RoomStanding, today: CalendarDate): RoomState {
  if (!room.company) return room.nextLease ? 'reserved' : 'free';
  const ends = room.lease && room.lease.endDate <= addDays(today, ENDING_SOON_DAYS);
  return ends && !isRenewed(room) ? 'ending' : 'taken';
}

const hundredths = (area: string | null | undefined) => (area ? toFen(area) : 0);

export function tallyOf(rooms: readonly RoomStanding[]): RoomTally {
  const taken = rooms.filter(({ company }) => company);
  const areaOf = (some: readonly RoomStanding[]) =>
    fromFen(some.reduce((sum, { area }) => sum + hundredths(area), 0));
  return {
    rooms: rooms.length,
    taken: taken.length,
    reserved: rooms.filter(({ company, nextLease }) => !company && nextLease).length,
    area: areaOf(rooms),
    takenArea: areaOf(taken),
    unmeasured: rooms.filter(({ area }) => !area).length,
    takenUnmeasured: taken.filter(({ area }) => !area).length,
  };
}

/** Adds tallies up. One that has no areas counts as rooms without an area. */
export function sumOfTallies(
  tallies: readonly (Pick<RoomTally, 'rooms' | 'taken'> & Partial<AreaTotals>)[],
): RoomTally {
  const sum = (of: (tally: (typeof tallies)[number]) => number) =>
    tallies.reduce((total, tally) => total + of(tally), 0);
  return {
    rooms: sum(({ rooms }) => rooms),
    taken: sum(({ taken }) => taken),
    reserved: sum(({ reserved = 0 }) => reserved),
    area: fromFen(sum(({ area }) => hundredths(area))),
    takenArea: fromFen(sum(({ takenArea }) => hundredths(takenArea))),
    unmeasured: sum(({ rooms, unmeasured = rooms }) => unmeasured),
    takenUnmeasured: sum(({ taken, takenUnmeasured = taken }) => takenUnmeasured),
  };
}

export const vacantOf = ({ rooms, taken, reserved }: RoomTally): number => rooms - taken - reserved;

/**
 * The held share of the area, in percent, rounded down to a tenth. A room without an area counts as
 * the average of the others, so that with no areas at all it is the share of the rooms.
 */
export function occupancyOf(tally: RoomTally): number | null {
  const { rooms, taken, unmeasured, takenUnmeasured } = tally;
  if (rooms === 0) return null;
  const [area, measured] = [hundredths(tally.area), rooms - unmeasured];
  // Both sides are multiplied by `measured`, which keeps them whole.
  const [part, whole] =
    area === 0
      ? [taken, rooms]
      : [hundredths(tally.takenArea) * measured + takenUnmeasured * area, area * rooms];
  return Number((BigInt(part) * 1000n) / BigInt(whole)) / 10;
}

/** How `occupancyOf` counted, for the reader. */
export function occupancyBasis({ rooms, unmeasured }: RoomTally): string {
  if (unmeasured === 0) return '按面积';
  return unmeasured === rooms ? '未填面积，按间数' : `${unmeasured} 间未填面积，按平均面积估算`;
}
