import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../foundation/primitives/Button.tsx';
import type { Identified, ListQuery } from '../list/listTypes.ts';
import { ListView, type ListViewProps } from '../list/ListView.tsx';
import type { Actions } from './action.ts';
import { useActions, type DetailView } from './useActions.tsx';

/** The toolbar's button for a new record. */
export interface Adding {
  /** @default '新增' */
  label?: string;
  /** @default 'primary' */
  variant?: 'primary' | 'default';
  /** @default a plus */
  icon?: ReactNode;
  disabled?: boolean;
  /** @default false */
  defaultOpen?: boolean;
  dialog(onClose: () => void): ReactNode;
}

export interface RecordListProps<Row, Detail, Query extends ListQuery> extends ListViewProps<
  Row,
  Query
> {
  steps?: Actions<Row>;
  detail?: DetailView<Row, Detail>;
  adding?: Adding | false;
  /** In the toolbar, after the button for a new record. */
  toolbarEnd?: ReactNode;
}

/** A list with all that can be done in it: open a record, take its steps, add another. */
export function RecordList<
  Row extends Identified,
  Query extends ListQuery,
  Detail extends Row = Row,
>({
  steps = [],
  detail,
  adding,
  toolbar,
  toolbarEnd,
  ...view
}: RecordListProps<Row, Detail, Query>) {
  const {
    label = '新增',
    variant = 'primary',
    icon = <Plus />,
    disabled,
    defaultOpen,
  } = adding || {};
  const { rowActions, dialogs } = useActions(steps, { list: view.list, detail });
  const [isAdding, setAdding] = useState(defaultOpen);
  const links = [rowActions, view.rowActions].flatMap((some) => some ?? []);
  return (
    <>
      <ListView
        {...view}
        rowActions={links.length > 0 ? (row) => links.flatMap((some) => some(row)) : undefined}
        toolbar={
          <>
            {toolbar}
            {adding && (
              <Button
                variant={variant}
                icon={icon}
                disabled={disabled}
                onClick={() => setAdding(true)}
              >
                {label}
              </Button>
            )}
            {toolbarEnd}
          </>
        }
      />
      {dialogs}
      {adding && isAdding && adding.dialog(() => setAdding(false))}
    </>
  );
}
