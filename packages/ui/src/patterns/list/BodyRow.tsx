import { memo, useMemo, type ReactNode } from 'react';
import { Checkbox } from '../../foundation/inputs/Checkbox.tsx';
import { Button } from '../../foundation/primitives/Button.tsx';
import { orDash } from '../../foundation/primitives/orDash.tsx';
import { useWording } from '../../foundation/theme/wording.tsx';
import type { Column, Identified, RowAction, Selectable } from './listTypes.ts';

interface BodyRowProps<Row> {
  row: Row;
  number: number;
  columns: readonly Column<Row>[];
  /** The row's links as JSON, so that equal ones render nothing anew. */
  links: string | undefined;
  onAct(row: Row, position: number): unknown;
  actions: ((row: Row) => ReactNode) | undefined;
  selectable: Selectable<Row> | undefined;
  selected: boolean;
  onToggle(id: string, selected: boolean): void;
}

/** A record's cells, line by line. A `split` column gives it one line for each of its values. */
function linesOf<Row>(
  {
    row,
    number,
    columns,
    links,
    onAct,
    actions,
  }: Omit<BodyRowProps<Row>, 'selectable' | 'selected' | 'onToggle'>,
  say: ReturnType<typeof useWording>,
): ReactNode[] {
  const contents = columns.map(({ cell, split }): ReactNode[] => {
    const content = cell(row);
    return split && Array.isArray(content) ? content : [content];
  });
  const height = Math.max(1, ...contents.map(({ length }) => length));
  const rowSpan = height > 1 ? height : undefined;
  const cellsOf = (line: number) =>
    columns.map(
      ({ id, kind, header, split }, index) =>
        (split || line === 0) && (
          <td
            key={id}
            rowSpan={split ? undefined : rowSpan}
            data-kind={kind}
            data-label={say(header)}
          >
            <div>{orDash(contents[index]?.[line])}</div>
          </td>
        ),
    );
  const first = (
    <>
      <td data-kind="index" rowSpan={rowSpan}>
        {number}
      </td>
      {cellsOf(0)}
      {(links ?? actions) && (
        <td data-kind="actions" rowSpan={rowSpan}>
          {(JSON.parse(links ?? '[]') as (RowAction | false | null)[]).map(
            (link, position) =>
              link && (
                <Button
                  key={position}
                  variant="link"
                  danger={link.danger}
                  disabled={Boolean(link.disabled)}
                  title={typeof link.disabled === 'string' ? link.disabled : undefined}
                  onClick={() => onAct(row, position)}
                >
                  {link.label}
                </Button>
              ),
          )}
          {actions?.(row)}
        </td>
      )}
    </>
  );
  return Array.from({ length: height }, (_, line) => (line === 0 ? first : cellsOf(line)));
}

function RecordRows<Row extends Identified>({
  row,
  number,
  columns,
  links,
  onAct,
  actions,
  selectable,
  selected,
  onToggle,
}: BodyRowProps<Row>) {
  const say = useWording();
  const [first, ...further] = useMemo(
    () => linesOf({ row, number, columns, links, onAct, actions }, say),
    [row, number, columns, links, onAct, actions, say],
  );
  const obstacle = selectable?.whyNot?.(row) ?? undefined;
  return (
    <>
      <tr data-selected={selected || undefined}>
        {selectable && (
          <td data-kind="select" rowSpan={further.length > 0 ? further.length + 1 : undefined}>
            <Checkbox
              aria-label={`选择 ${selectable.labelOf(row)}`}
              title={obstacle}
              disabled={obstacle !== undefined}
              value={selected}
              onValueChange={(next) => onToggle(row.id, next)}
            />
          </td>
        )}
        {first}
      </tr>
      {further.map((cells, line) => (
        <tr key={line} data-continued data-selected={selected || undefined}>
          {cells}
        </tr>
      ))}
    </>
  );
}

/** Ticking a row renders only its checkbox, as long as the columns keep their identity. */
export const BodyRow = memo(RecordRows) as typeof RecordRows;
