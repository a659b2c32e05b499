import { memo, useMemo, type ReactNode } from 'react';
import { orDash } from '../../foundation/primitives/orDash.tsx';
import { useWording } from '../../foundation/theme/wording.tsx';
import type { Identified, RowAction, Selectable } from './listTypes.ts';
import { lookOf, type CellColumns } from './tableColumns.ts';
import { Under } from './Under.tsx';

export interface RowExtras<Row> {
  /** The 序号. */
  number?: number;
  /** The row's links as JSON, so that equal ones render nothing anew. */
  links?: string;
  onAct?(row: Row, position: number): unknown;
  actions?(row: Row): ReactNode;
  selectable?: Selectable<Row>;
  selected?: boolean;
  onToggle?(id: string, selected: boolean): void;
  [mark: `data-${string}`]: unknown;
}

interface BodyRowProps<Row> extends RowExtras<Row> {
  row: Row;
  cells: readonly CellColumns<Row>[];
}

/** The characters that two lines hold in the narrowest column of prose. */
const ALWAYS_FITS = 18;

/** A list's cell. Only what may have to be cut short gets an element of its own. */
function listed<Row>(content: ReactNode, [{ width, kind }, ...under]: CellColumns<Row>, row: Row) {
  const text = typeof content === 'string' ? content : undefined;
  const whole =
    under.length === 0 ? (
      orDash(content)
    ) : (
      <>
        {orDash(content)}
        {under.map(({ id, cell }) => (
          <Under key={id}>{orDash(cell(row))}</Under>
        ))}
      </>
    );
  const fits = kind !== 'prose' || (text && text.length <= ALWAYS_FITS && under.length === 0);
  if (!width && fits) return whole;
  return (
    <div title={text} style={width ? { width } : undefined}>
      {whole}
    </div>
  );
}

/** A record's cells, line by line. A `split` column gives it one line for each of its values. */
function linesOf<Row>(
  { row, number, cells, links, onAct, actions }: BodyRowProps<Row>,
  say: ReturnType<typeof useWording>,
): ReactNode[] {
  const contents = cells.map(([{ cell, split }]): ReactNode[] => {
    const content = cell(row);
    return split && Array.isArray(content) ? content : [content];
  });
  const height = Math.max(1, ...contents.map(({ length }) => length));
  const rowSpan = height > 1 ? height : undefined;

  const cellsOf = (line: number) =>
    cells.map((columns, index) => {
      const [column] = columns;
      if (!column.split && line > 0) return null;
      const content = contents[index]?.[line];
      const Cell = column.rowHeader ? 'th' : 'td';
      return (
        <Cell
          key={column.id}
          scope={column.rowHeader ? 'row' : undefined}
          rowSpan={column.split ? undefined : rowSpan}
          data-label={columns.map(({ header }) => say(header)).join(' / ')}
          {...lookOf(column)}
          {...column.cellProps?.(row)}
        >
          {column.bare
            ? content
            : number === undefined
              ? orDash(content)
              : listed(content, columns, row)}
        </Cell>
      );
    });

  const first = (
    <>
      {number !== undefined && (
        <td data-kind="index" rowSpan={rowSpan}>
          {number}
        </td>
      )}
      {cellsOf(0)}
      {(links ?? actions) && (
        <td data-kind="actions" rowSpan={rowSpan}>
          {(JSON.parse(links ?? '[]') as ((RowAction & { busy: boolean }) | false | null)[]).map(
            (link, position) =>
              link && (
                <button
                  key={position}
                  type="button"
                  data-danger={link.danger || undefined}
                  aria-busy={link.busy || undefined}
                  disabled={Boolean(link.disabled)}
                  title={typeof link.disabled === 'string' ? say(link.disabled) : undefined}
                  onClick={() => onAct?.(row, position)}
                >
                  {say(link.label)}
                </button>
              ),
          )}
          {actions && <div>{actions(row)}</div>}
        </td>
      )}
    </>
  );
  return Array.from({ length: height }, (_, line) => (line === 0 ? first : cellsOf(line)));
}

function RecordRows<Row extends Identified>({
  row,
  number,
  cells,
  links,
  onAct,
  actions,
  selectable,
  selected = false,
  onToggle,
  ...marks
}: BodyRowProps<Row>) {
  const say = useWording();
  const [first, ...further] = useMemo(
    () => linesOf({ row, number, cells, links, onAct, actions }, say),
    [row, number, cells, links, onAct, actions, say],
  );
  const obstacle = selectable?.whyNot?.(row) ?? undefined;
  return (
    <>
      <tr data-selected={selected || undefined} {...marks}>
        {selectable && (
          <td data-kind="select" rowSpan={further.length > 0 ? further.length + 1 : undefined}>
            <input
              type="checkbox"
              aria-label={say('选择 {name}', { name: selectable.labelOf(row) })}
              title={say(obstacle)}
              disabled={obstacle !== undefined}
              checked={selected}
              onChange={() => onToggle?.(row.id, !selected)}
            />
          </td>
        )}
        {first}
      </tr>
      {further.map((content, line) => (
        <tr key={line} data-continued data-selected={selected || undefined}>
          {content}
        </tr>
      ))}
    </>
  );
}

/**
 * Plain elements, which the frame styles: a page has hundreds of them. Ticking a row renders only
 * its checkbox, as long as the columns keep their identity.
 */
export const BodyRow = memo(RecordRows) as typeof RecordRows;
