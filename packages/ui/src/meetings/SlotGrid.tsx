import {
  reservationWords,
  slotHours,
  type BusySlot,
  type MeetingRoom,
  type SlotChoice,
} from '@biopark/domain';
import { useRef, useState, type CSSProperties, type KeyboardEvent, type MouseEvent } from 'react';
import { statusTones } from '../bookings/bookingParts.tsx';
import { ForScreenReaders } from '../primitives/layout.ts';
import { useEnvironment } from '../theme/environment.ts';
import { cellsOf, reach, spanAt, type GridCell, type Lane } from './gridCells.ts';
import { Block, GridFrame } from './gridParts.ts';

interface SlotGridProps {
  label: string;
  describedBy: string;
  lanes: readonly Lane[];
  busy: readonly BusySlot[];
  loading: boolean;
  onPick(room: MeetingRoom, choice: SlotChoice): void;
  onOpen(id: string): void;
}

/** The focused cell. The selection runs from the `anchor` row to it. */
interface Cursor {
  lane: number;
  row: number;
  anchor: number;
}

/** Lanes and rows to move by. */
const MOVES: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  PageUp: [0, -6],
  PageDown: [0, 6],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

const within = (value: number, count: number) => Math.max(0, Math.min(value, count - 1));

const subjectOf = ({ reservation }: BusySlot) => reservation?.subject ?? '已占用';
const timesOf = (busy: BusySlot) =>
  busy.reservation
    ? `${slotHours(busy)} ${reservationWords.statuses[busy.status]}`
    : slotHours(busy);

function stateOf({ state, busy }: GridCell): string {
  if (busy) return `${subjectOf(busy)} ${timesOf(busy)}`;
  return state === 'free' ? '空闲' : '不可预约';
}

const BusyBlock = ({ busy, span }: { busy: BusySlot; span: number }) => (
  <Block
    data-tone={busy.reservation ? statusTones[busy.status] : 'neutral'}
    style={{ '--span': span } as CSSProperties}
  >
    <b>{subjectOf(busy)}</b> {span > 1 && <span>{timesOf(busy)}</span>}
  </Block>
);

/** Half hours down, lanes across. It is one tab stop; dragging or Shift with an arrow selects a stretch. */
export function SlotGrid({
  label,
  describedBy,
  lanes,
  busy,
  loading,
  onPick,
  onOpen,
}: SlotGridProps) {
  const cells = cellsOf(lanes, busy, useEnvironment().now());
  const rows = cells[0] ?? [];
  const body = useRef<HTMLTableSectionElement>(null);
  const dragging = useRef(false);
  const [moved, setMoved] = useState<Cursor>();

  const firstLane = Math.max(
    0,
    cells.findIndex((lane) => lane.some(({ state }) => state === 'free')),
  );
  const firstRow = Math.max(0, cells[firstLane]?.findIndex(({ state }) => state === 'free') ?? 0);
  const cursor =
    moved && cells[moved.lane]?.[moved.row]
      ? moved
      : { lane: firstLane, row: firstRow, anchor: firstRow };
  const [top, bottom] = [Math.min(cursor.anchor, cursor.row), Math.max(cursor.anchor, cursor.row)];

  function moveTo(next: Cursor) {
    setMoved(next);
    body.current?.rows[next.row]?.cells[next.lane + 1]?.focus();
  }
  const extendTo = (row: number) =>
    moveTo({ ...cursor, row: reach(cells[cursor.lane] ?? [], cursor.anchor, row) });

  function activate() {
    const [lane, first, last] = [
      lanes[cursor.lane],
      cells[cursor.lane]?.[top],
      cells[cursor.lane]?.[bottom],
    ];
    if (!lane || !first || !last) return;
    setMoved({ ...cursor, anchor: cursor.row });
    if (first.busy?.reservation) onOpen(first.busy.reservation.id);
    else if (first.state === 'free')
      onPick(lane.room, { date: lane.date, from: first.from, to: last.to });
  }

  function press(event: KeyboardEvent) {
    const [across, down] = MOVES[event.key] ?? [];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (across !== undefined && down !== undefined) {
      const row = within(cursor.row + down, rows.length);
      if (event.shiftKey && across === 0) extendTo(row);
      else moveTo({ lane: within(cursor.lane + across, lanes.length), row, anchor: row });
    } else if (event.key === 'Enter' || event.key === ' ') activate();
    else return;
    event.preventDefault();
  }

  const pointerAt = (lane: number, row: number) => ({
    onMouseDown({ button }: MouseEvent) {
      dragging.current = button === 0;
      setMoved({ lane, row, anchor: row });
    },
    onMouseEnter({ buttons }: MouseEvent) {
      dragging.current &&= buttons === 1;
      if (dragging.current) extendTo(row);
    },
    onMouseUp() {
      if (dragging.current) activate();
      dragging.current = false;
    },
  });

  return (
    <GridFrame data-lanes={lanes.length} style={{ '--lanes': lanes.length } as CSSProperties}>
      <table
        role="grid"
        aria-label={label}
        aria-describedby={describedBy}
        aria-busy={loading}
        aria-multiselectable
        onKeyDown={press}
      >
        <thead>
          <tr>
            <th scope="col">
              <small>时间</small>
            </th>
            {lanes.map(({ room, date, title, remark, current }) => (
              <th
                key={room.id + date}
                scope="col"
                title={`${title} ${remark}`}
                aria-current={current ? 'date' : undefined}
              >
                {title}
                <small>{remark}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody ref={body}>
          {rows.map(({ from, to }, row) => (
            <tr key={from} data-on-hour={from.endsWith(':00') || undefined}>
              <th scope="row">
                {row === 0 || from.endsWith(':00') ? (
                  from
                ) : (
                  <ForScreenReaders>{from}</ForScreenReaders>
                )}
              </th>
              {lanes.map(({ room, date, title }, lane) => {
                const column = cells[lane] ?? [];
                const cell = column[row];
                const span = spanAt(column, row);
                return (
                  cell && (
                    <td
                      key={room.id + date}
                      tabIndex={lane === cursor.lane && row === cursor.row ? 0 : -1}
                      aria-label={`${title} ${from}–${to} ${stateOf(cell)}`}
                      aria-selected={
                        lane === cursor.lane && top < bottom && row >= top && row <= bottom
                      }
                      aria-disabled={cell.state !== 'free' && !cell.busy?.reservation}
                      data-state={cell.state}
                      data-from={from}
                      {...pointerAt(lane, row)}
                    >
                      {cell.busy && span > 0 && <BusyBlock busy={cell.busy} span={span} />}
                    </td>
                  )
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </GridFrame>
  );
}
