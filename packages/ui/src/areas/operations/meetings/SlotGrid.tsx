import {
  reservationWords,
  slotHours,
  type BusySlot,
  type MeetingRoom,
  type SlotChoice,
} from '@biopark/domain/internal';
import { useRef, useState, type CSSProperties, type KeyboardEvent, type MouseEvent } from 'react';
import { ForScreenReaders } from '../../../foundation/primitives/layout.ts';
import { useEnvironment } from '../../../foundation/theme/environment.ts';
import { statusTones } from '../../../patterns/bookings/bookingParts.tsx';
import { Table } from '../../../patterns/list/Table.tsx';
import type { TableColumn } from '../../../patterns/list/tableColumns.ts';
import { blocksOf, cellsOf, reach, type GridBlock, type GridCell, type Lane } from './gridCells.ts';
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
  if (busy.length > 0) return busy.map((slot) => `${subjectOf(slot)} ${timesOf(slot)}`).join('，');
  return state === 'free' ? '空闲' : '不可预约';
}

const BusyBlock = ({ busy, span, column, columns }: GridBlock) => (
  <Block
    data-tone={busy.reservation ? statusTones[busy.status] : 'neutral'}
    data-reservation={columns > 1 ? busy.reservation?.id : undefined}
    title={`${subjectOf(busy)} ${timesOf(busy)}`}
    style={{ '--span': span, '--column': column, '--columns': columns } as CSSProperties}
  >
    <b>{subjectOf(busy)}</b> {span > 1 && <span>{timesOf(busy)}</span>}
  </Block>
);

interface TimeRow {
  id: string;
  from: string;
  to: string;
  row: number;
}

const timeColumn: TableColumn<TimeRow> = {
  id: 'time',
  header: '时间',
  heading: <small>时间</small>,
  rowHeader: true,
  bare: true,
  cell: ({ from, row }) =>
    row === 0 || from.endsWith(':00') ? from : <ForScreenReaders>{from}</ForScreenReaders>,
};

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
  const blocks = cells.map((lane) => blocksOf(lane));
  const lastOpened = useRef('');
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

  /** Of reservations that share a cell, the pointer names one, and Enter takes each in turn. */
  function activate(pointed?: string) {
    const [lane, first, last] = [
      lanes[cursor.lane],
      cells[cursor.lane]?.[top],
      cells[cursor.lane]?.[bottom],
    ];
    if (!lane || !first || !last) return;
    setMoved({ ...cursor, anchor: cursor.row });
    const ids = first.busy.flatMap(({ reservation }) => reservation?.id ?? []);
    const id = pointed ?? ids[ids.indexOf(lastOpened.current) + 1] ?? ids[0];
    lastOpened.current = id ?? '';
    if (id) onOpen(id);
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
    onMouseUp({ target }: MouseEvent) {
      const block = (target as Element).closest<HTMLElement>('[data-reservation]');
      if (dragging.current) activate(top === bottom ? block?.dataset.reservation : undefined);
      dragging.current = false;
    },
  });

  const laneColumn = (
    { room, date, title, remark, current }: Lane,
    lane: number,
  ): TableColumn<TimeRow> => ({
    id: room.id + date,
    header: title,
    heading: (
      <>
        {title}
        <small>{remark}</small>
      </>
    ),
    headProps: { title: `${title} ${remark}`, 'aria-current': current ? 'date' : undefined },
    bare: true,
    cell: ({ row }) =>
      blocks[lane]
        ?.filter((block) => block.row === row)
        .map((block) => <BusyBlock key={block.column} {...block} />),
    cellProps({ row, from, to }) {
      const cell = cells[lane]?.[row];
      if (!cell) return {};
      return {
        tabIndex: lane === cursor.lane && row === cursor.row ? 0 : -1,
        'aria-label': `${title} ${from}–${to} ${stateOf(cell)}`,
        'aria-selected': lane === cursor.lane && top < bottom && row >= top && row <= bottom,
        'aria-disabled': cell.state !== 'free' && !cell.busy.some(({ reservation }) => reservation),
        'data-state': cell.state,
        'data-from': from,
        ...pointerAt(lane, row),
      };
    },
  });

  return (
    <GridFrame data-lanes={lanes.length} style={{ '--lanes': lanes.length } as CSSProperties}>
      <Table
        role="grid"
        aria-label={label}
        aria-describedby={describedBy}
        aria-busy={loading}
        aria-multiselectable
        onKeyDown={press}
        bodyRef={body}
        columns={[timeColumn, ...lanes.map(laneColumn)]}
        rows={rows.map(({ from, to }, row) => ({ id: from, from, to, row }))}
        extrasOf={({ from }) => ({ 'data-on-hour': from.endsWith(':00') || undefined })}
      />
    </GridFrame>
  );
}
