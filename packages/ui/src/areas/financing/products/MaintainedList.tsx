import type {
  Consequence,
  Option,
  ProductRemoval,
  RetirementQuery,
  VersionRead,
} from '@biopark/domain';
import { Plus } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { useStable } from '../../../foundation/state/useStable.ts';
import { Renewable } from '../../../patterns/form/Renewable.tsx';
import type { ListQuery } from '../../../patterns/list/listTypes.ts';
import { ListView, type ListViewProps } from '../../../patterns/list/ListView.tsx';
import { ConsequenceList } from '../../../patterns/workflow/ConsequenceList.tsx';

/** After each of these the host supplies the new `page`. */
export interface MaintenanceCallbacks<Values> {
  /** Stores a new record. */
  onAdd(values: Values): Promise<unknown>;
  /** Given the version that the form read. */
  onEdit(values: Values & VersionRead): Promise<unknown>;
  /** Answers whether the record was only retired. */
  onDelete(id: string): Promise<ProductRemoval | null>;
  /** Fetches the open loans and demands that a retirement would touch. Without it none are listed. */
  foreseeRetirement?(what: RetirementQuery): Promise<Consequence[]>;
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
  retirement?: {
    warning: string;
    done: string;
    /** What an edit to these values retires, or without them a deletion. */
    of(row: Row, values?: Values): RetirementQuery[];
  };
  form(props: MaintenanceFormProps<Row, Values>): ReactNode;
}

export const availabilityOptions = (on: string, off: string): Option[] => [
  { value: '1', label: on },
  { value: '0', label: off },
];

/** What the lists of products, banks and categories share: add, edit, and delete or retire. */
export function MaintainedList<Row extends VersionRead, Values, Query extends ListQuery>({
  callbacks: { onAdd, onEdit, onDelete, foreseeRetirement },
  noun,
  nameOf,
  retirement,
  form,
  ...view
}: MaintainedListProps<Row, Values, Query>) {
  const { confirm, attempt, toast } = useFeedback();
  const [editing, setEditing] = useState<{ record?: Row }>();

  async function consequencesOf(row: Row, values?: Values) {
    const asked = retirement?.of(row, values) ?? [];
    return (
      await Promise.all(asked.map(async (what) => (await foreseeRetirement?.(what)) ?? []))
    ).flat();
  }

  const remove = useStable((row: Row) =>
    attempt(async () => {
      const message = `确定删除“${nameOf(row)}”？`;
      const consequences = await consequencesOf(row);
      const detail = retirement && (
        <>
          {retirement.warning}
          <ConsequenceList consequences={consequences} />
        </>
      );
      if (!(await confirm({ message, detail, danger: true, cancelMessage: '已取消删除' }))) return;
      const removal = await onDelete(row.id);
      if (removal?.retired && retirement) toast(retirement.done, { tone: 'info' });
      else toast('删除成功');
    }),
  );

  async function edit(row: Row, values: Values) {
    const consequences = await consequencesOf(row, values);
    const question = {
      message: '以下申请还在办理中，保存后会通知审核人和企业。确定保存？',
      detail: <ConsequenceList consequences={consequences} />,
      danger: true,
    };
    if (consequences.length > 0 && !(await confirm(question))) throw new Error('修改尚未保存');
    await onEdit({ ...values, id: row.id, version: row.version });
  }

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
      {editing && (
        <Renewable record={editing.record} from={view.list}>
          {(record) =>
            form({
              record,
              onSubmit: (values) => (record ? edit(record, values) : onAdd(values)),
              onClose: () => setEditing(undefined),
            })
          }
        </Renewable>
      )}
    </>
  );
}
