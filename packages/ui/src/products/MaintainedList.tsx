import type { Option, ProductRemoval, VersionRead } from '@biopark/domain';
import { Plus } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { useFeedback } from '../feedback/feedback.ts';
import type { ListQuery } from '../list/listTypes.ts';
import { ListView, type ListViewProps } from '../list/ListView.tsx';
import { Button } from '../primitives/Button.tsx';
import { useStable } from '../state/useStable.ts';

/** After each of these the host supplies the new `page`. */
export interface MaintenanceCallbacks<Values> {
  /** Stores a new record. */
  onAdd(values: Values): Promise<unknown>;
  /** Given the version that the form read. */
  onEdit(values: Values & VersionRead): Promise<unknown>;
  /** Answers whether the record was only retired. */
  onDelete(id: string): Promise<ProductRemoval | null>;
}

export interface MaintenanceFormProps<Row, Values> {
  /** Undefined for a new record. */
  record: Row | undefined;
  onSubmit(values: Values): Promise<unknown>;
  onClose(): void;
}

interface MaintainedListProps<Row, Values, Query extends ListQuery> extends ListViewProps<
  Row,
  Query
> {
  callbacks: MaintenanceCallbacks<Values>;
  /** Such as 产品. */
  noun: string;
  nameOf(row: Row): string;
  /** What becomes of a record that others refer to: told before deleting, and after. */
  retirement?: { warning: string; done: string };
  form(props: MaintenanceFormProps<Row, Values>): ReactNode;
}

export const availabilityOptions = (on: string, off: string): Option[] => [
  { value: '1', label: on },
  { value: '0', label: off },
];

/** What the lists of products, banks and categories share: add, edit, and delete or retire. */
export function MaintainedList<Row extends VersionRead, Values, Query extends ListQuery>({
  callbacks: { onAdd, onEdit, onDelete },
  noun,
  nameOf,
  retirement,
  form,
  ...view
}: MaintainedListProps<Row, Values, Query>) {
  const { confirm, attempt, toast } = useFeedback();
  const [editing, setEditing] = useState<{ record?: Row }>();

  const remove = useStable(async (row: Row) => {
    const message = `确定删除“${nameOf(row)}”？`;
    const detail = retirement?.warning;
    if (!(await confirm({ message, detail, danger: true, cancelMessage: '已取消删除' }))) return;
    await attempt(async () => {
      const removal = await onDelete(row.id);
      if (removal?.retired && retirement) toast(retirement.done, { tone: 'info' });
      else toast('删除成功');
    });
  });

  const actions = useCallback(
    (row: Row) => (
      <>
        <Button variant="link" onClick={() => setEditing({ record: row })}>
          编辑
        </Button>
        <Button variant="link" danger onClick={() => remove(row)}>
          删除
        </Button>
      </>
    ),
    [remove],
  );

  const record = editing?.record;
  return (
    <>
      <ListView
        {...view}
        actions={actions}
        toolbar={
          <Button variant="primary" icon={<Plus />} onClick={() => setEditing({})}>
            {`新增${noun}`}
          </Button>
        }
      />
      {editing &&
        form({
          record,
          onSubmit: (values) =>
            record ? onEdit({ ...values, id: record.id, version: record.version }) : onAdd(values),
          onClose: () => setEditing(undefined),
        })}
    </>
  );
}
