import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Checkbox } from '../../foundation/inputs/Checkbox.tsx';
import { useRunning } from '../../foundation/state/useRunning.ts';
import { useStable } from '../../foundation/state/useStable.ts';
import type { Density } from '../../foundation/theme/tokens.ts';
import { useWording } from '../../foundation/theme/wording.tsx';
import { columnHead } from './columnHead.tsx';
import type { Column, Identified, RowActions, Selectable } from './listTypes.ts';
import { Table } from './Table.tsx';
import { TableFrame } from './TableFrame.ts';
import type { ListTable } from './useListTable.ts';

interface DataTableProps<Row extends Identified> extends ListTable<Row> {
  label: string;
  /** The 序号 of the first row. */
  firstNumber: number;
  density: Density;
  rowActions: RowActions<Row> | undefined;
  actions: ((row: Row) => ReactNode) | undefined;
  selectable: Selectable<Row> | undefined;
  /** Shown under the header when there are no rows. */
  children: ReactNode;
}

/** More than ten columns do not fit the designed screen. A column of prose takes the room of two. */
const isWide = (columns: readonly Pick<Column<unknown>, 'kind'>[]) =>
  columns.length + columns.filter(({ kind }) => kind === 'prose').length > 10;

/** Each pinned column sticks where those before it end. */
function placePins(frame: HTMLElement | null) {
  let left = 0;
  for (const head of frame?.querySelectorAll<HTMLElement>('th[data-pinned]') ?? []) {
    frame?.style.setProperty(head.style.left.slice('var('.length, -1), `${left}px`);
    left += head.offsetWidth;
  }
}

export function DataTable<Row extends Identified>({
  label,
  table,
  shown,
  rows,
  firstNumber,
  density,
  rowActions,
  actions,
  selectable,
  children,
}: DataTableProps<Row>) {
  const say = useWording();
  const toggle = useStable((id: string, selected: boolean) =>
    table.getRow(id).toggleSelected(selected),
  );

  const [running, start] = useRunning();
  const act = useStable((row: Row, position: number) =>
    start(`${position} ${row.id}`, () => (rowActions?.(row)[position] || undefined)?.onAction()),
  );
  const linksOf = (row: Row) =>
    rowActions?.(row).map(
      (link, position) => link && { ...link, busy: running.includes(`${position} ${row.id}`) },
    );

  // The rows in view keep their numbers until the next page's arrive.
  const [numbered, setNumbered] = useState({ rows, from: firstNumber });
  if (numbered.rows !== rows) setNumbered({ rows, from: firstNumber });

  const frame = useRef<HTMLDivElement>(null);
  const scrolled = useRef(false);
  useEffect(() => {
    // Asked only when needed, since scrolling forces a layout.
    if (numbered.from > 0 && scrolled.current) frame.current?.scrollTo({ top: 0 });
  }, [numbered.from]);

  const pinned = shown[0]?.pin !== undefined;
  useEffect(() => {
    if (pinned) placePins(frame.current);
  });

  return (
    <TableFrame
      ref={frame}
      role="group"
      aria-label={label}
      tabIndex={0}
      data-density={density}
      data-cards
      data-list
      data-wide={isWide(shown) || undefined}
      data-pins={pinned || undefined}
      onScroll={() => (scrolled.current = true)}
    >
      <Table
        aria-label={label}
        columns={shown}
        rows={rows}
        headOf={(columns) => columnHead(table, columns, say)}
        before={
          <>
            {selectable && (
              <th data-kind="select">
                <Checkbox
                  aria-label="选择本页全部"
                  disabled={rows.length === 0}
                  value={
                    table.getIsAllPageRowsSelected() ||
                    (table.getIsSomePageRowsSelected() && 'mixed')
                  }
                  onValueChange={(next) => table.toggleAllPageRowsSelected(next)}
                />
              </th>
            )}
            <th data-kind="index">{say('序号')}</th>
          </>
        }
        after={(rowActions ?? actions) && <th data-kind="actions">{say('操作')}</th>}
        extrasOf={(row, index) => ({
          number: numbered.from + index,
          links: JSON.stringify(linksOf(row)),
          onAct: act,
          actions,
          selectable,
          selected: row.id in table.state.rowSelection,
          onToggle: toggle,
        })}
      />
      {rows.length === 0 && children}
    </TableFrame>
  );
}
