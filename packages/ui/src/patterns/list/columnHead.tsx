import type { PointerEvent } from 'react';
import type { Identified } from './listTypes.ts';
import type { CellColumns } from './tableColumns.ts';
import type { ListTable } from './useListTable.ts';
const NARROWEST = 40;

type Held = ListTable<Identified>['table'];

/** Dragging sets a column's width, and a double click gives it back. 表格设置 does the same by keyboard. */
function resizing(table: Held, id: string) {
  let start: { x: number; width: number } | undefined;
  const widthAt = (event: PointerEvent) =>
    start && Math.max(NARROWEST, Math.round(start.width + event.clientX - start.x));
  return {
    onPointerDown(event: PointerEvent<HTMLElement>) {
      const head = event.currentTarget.previousElementSibling;
      start = { x: event.clientX, width: head?.clientWidth ?? NARROWEST };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent<HTMLElement>) {
      if (start) event.currentTarget.style.translate = `${(widthAt(event) ?? 0) - start.width}px`;
    },
    onPointerUp(event: PointerEvent<HTMLElement>) {
      const width = widthAt(event);
      event.currentTarget.style.translate = '';
      if (width && width !== start?.width)
        table.setColumnSizing((old) => ({ ...old, [id]: width }));
      start = undefined;
    },
    onDoubleClick: () => table.getColumn(id)?.resetSize(),
  };
}

/** A list's header cell: each column's name, as a button where it sorts. */
export function columnHead<Row>(
  table: Held,
  columns: CellColumns<Row>,
  say: (text: string) => string,
) {
  const [{ id: first, width }] = columns;
  const direction = columns.map(({ id }) => table.getColumn(id)?.getIsSorted()).find(Boolean);
  return {
    'aria-sort': direction ? (`${direction}ending` as const) : undefined,
    children: (
      <>
        <div style={width ? { width } : undefined}>
          {columns.map(({ id, header }) => {
            const column = table.getColumn(id);
            return column?.getCanSort() ? (
              <button
                key={id}
                type="button"
                data-sort={column.getIsSorted() || ''}
                onClick={() => column.toggleSorting()}
              >
                {say(header)}
              </button>
            ) : (
              <span key={id}>{say(header)}</span>
            );
          })}
        </div>
        <i aria-hidden {...resizing(table, first)} />
      </>
    ),
  };
}
