import {
  halfHoursOf,
  slotOf,
  slotProblem,
  slotsOverlap,
  type BusySlot,
  type CalendarDate,
  type MeetingRoom,
  type SlotChoice,
} from '@biopark/domain';

/** One room on one day. */
export interface Lane {
  room: MeetingRoom;
  date: CalendarDate;
  title: string;
  remark: string;
  /** Today, among the days of a week. */
  current?: boolean;
}

export interface GridCell extends SlotChoice {
  state: 'free' | 'busy' | 'closed';
  busy?: BusySlot;
}

/** For each lane, its half hours from the earliest opening of any lane to the latest closing. */
export function cellsOf(
  lanes: readonly Lane[],
  busySlots: readonly BusySlot[],
  now: Date,
): GridCell[][] {
  const times = lanes.flatMap(({ room }) => [room.opensAt, room.closesAt]).sort();
  const hours = { opensAt: times[0] ?? '00:00', closesAt: times.at(-1) ?? '00:00' };
  return lanes.map(({ room, date }) => {
    const taken = busySlots.filter(({ roomId }) => roomId === room.id);
    return halfHoursOf(date, hours).map((choice): GridCell => {
      const busy = taken.find((slot) => slotsOverlap(slot, slotOf(choice)));
      return {
        ...choice,
        busy,
        state: busy ? 'busy' : slotProblem(choice, now, room) ? 'closed' : 'free',
      };
    });
  });
}

/** How far a selection gets from `anchor` towards `target` over free cells alone. */
export function reach(cells: readonly GridCell[], anchor: number, target: number): number {
  const step = Math.sign(target - anchor);
  let row = anchor;
  while (row !== target && cells[row]?.state === 'free' && cells[row + step]?.state === 'free')
    row += step;
  return row;
}

/** The rows that a reservation covers, on the first of them; otherwise 0. */
export function spanAt(cells: readonly GridCell[], row: number): number {
  const busy = cells[row]?.busy;
  return busy && cells[row - 1]?.busy !== busy
    ? cells.map((cell) => cell.busy).lastIndexOf(busy) - row + 1
    : 0;
}
