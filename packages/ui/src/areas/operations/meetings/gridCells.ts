import {
  halfHoursOf,
  slotChoiceOf,
  slotMinutes,
  slotOf,
  slotProblem,
  slotsOverlap,
  type BusySlot,
  type CalendarDate,
  type MeetingRoom,
  type SlotChoice,
} from '@biopark/domain/internal';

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
  /** Every reservation that takes some of this half hour, in order of time. */
  busy: BusySlot[];
}

/** Where a reservation is drawn. Those that share a half hour stand side by side. */
export interface GridBlock {
  busy: BusySlot;
  row: number;
  span: number;
  column: number;
  columns: number;
}

/** The start of the half hour that a time lies in, or with `Math.ceil` its end. */
function toHalfHour(clock: string, round: (halves: number) => number): string {
  const halves = round(slotMinutes({ from: '00:00', to: clock }) / 30);
  return `${String(Math.floor(halves / 2)).padStart(2, '0')}:${halves % 2 ? '30' : '00'}`;
}

/** For each lane, its half hours over the opening hours of all lanes, and over all that is reserved. */
export function cellsOf(
  lanes: readonly Lane[],
  busySlots: readonly BusySlot[],
  now: Date,
): GridCell[][] {
  const inView = busySlots
    .filter(({ roomId, startTime }) =>
      lanes.some(({ room, date }) => room.id === roomId && startTime.startsWith(date)),
    )
    .map((slot) => slotChoiceOf(slot));
  const times = [
    ...lanes.flatMap(({ room }) => [room.opensAt, room.closesAt]),
    ...inView.flatMap(({ from, to }) => [toHalfHour(from, Math.floor), toHalfHour(to, Math.ceil)]),
  ].sort();
  const hours = { opensAt: times[0] ?? '00:00', closesAt: times.at(-1) ?? '00:00' };
  return lanes.map(({ room, date }) => {
    const taken = busySlots.filter(({ roomId }) => roomId === room.id);
    return halfHoursOf(date, hours).map((choice): GridCell => {
      const busy = taken.filter((slot) => slotsOverlap(slot, slotOf(choice)));
      return {
        ...choice,
        busy,
        state: busy.length > 0 ? 'busy' : slotProblem(choice, now, room) ? 'closed' : 'free',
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

export function blocksOf(cells: readonly GridCell[]): GridBlock[] {
  // A run is a stretch of rows tied together by reservations that reach from one into the next.
  const runs: Omit<GridBlock, 'columns'>[][] = [];
  for (const busy of new Set(cells.flatMap((cell) => cell.busy))) {
    const rows = cells.flatMap((cell, row) => (cell.busy.includes(busy) ? row : []));
    const [row = 0] = rows;
    const taken = (runs.at(-1) ?? [])
      .filter((other) => other.row + other.span > row)
      .map(({ column }) => column);
    let column = 0;
    while (taken.includes(column)) column += 1;
    if (taken.length === 0) runs.push([]);
    runs.at(-1)?.push({ busy, row, span: rows.length, column });
  }
  return runs.flatMap((run) => {
    const columns = Math.max(...run.map(({ column }) => column)) + 1;
    return run.map((block) => ({ ...block, columns }));
  });
}
