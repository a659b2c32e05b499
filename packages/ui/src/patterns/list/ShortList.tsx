import type { ReactNode } from 'react';
import { Muted } from '../../foundation/primitives/layout.ts';
import { ListCard, ListPlaceholder, ListStrip } from './listParts.tsx';
import type { Column } from './listTypes.ts';
import { PlainTable } from './PlainTable.tsx';

/** What a list takes that is short enough to come whole. */
export interface ShortListProps<Row> {
  /** Undefined until the first answer. */
  rows: Row[] | undefined;
  /** Shown in place of the rows, with 重试. @default none */
  error?: unknown;
  /** Asks for the rows again. */
  onReload?(): void;
}

export function ShortList<Row extends { id: string }>({
  label,
  note,
  columns,
  toolbar,
  rows,
  error,
  onReload,
}: ShortListProps<Row> & {
  label: string;
  note?: string;
  columns: Column<Row>[];
  toolbar?: ReactNode;
}) {
  return (
    <ListCard>
      <ListStrip>
        <h2>{label}</h2>
        {note && <Muted>{note}</Muted>}
        {toolbar}
      </ListStrip>
      {rows?.length && !error ? (
        <PlainTable label={label} columns={columns} rows={rows} />
      ) : (
        <ListPlaceholder list={{ page: rows && { total: rows.length }, error, reload: onReload }} />
      )}
    </ListCard>
  );
}
