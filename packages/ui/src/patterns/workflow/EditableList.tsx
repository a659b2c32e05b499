import type { ReactNode } from 'react';
import type { ListQuery } from '../list/listTypes.ts';
import type { Action, ActionDialog } from './action.ts';
import { RecordList, type Adding, type RecordListProps } from './RecordList.tsx';

interface Versioned {
  id: string;
  version: number;
}

/** What the one form for a new and a stored record gets. */
export interface RecordFormProps<Row, Values> {
  /** Undefined for a new record. */
  record: Row | undefined;
  onSubmit(values: Values): Promise<unknown>;
  onClose(): void;
}

export interface Editing<Row, Values> {
  onAdd(values: Values): Promise<unknown>;
  /** Given the version that the form read. */
  onEdit(values: NoInfer<Values> & Versioned): Promise<unknown>;
  form(props: RecordFormProps<Row, Values>): ReactNode;
}

export const editDialog =
  <Row extends Versioned, Values>({ onEdit, form }: Omit<Editing<Row, Values>, 'onAdd'>) =>
  (record: Row, { onClose, finish }: ActionDialog) =>
    form({
      record,
      onClose,
      onSubmit: (values) => finish(onEdit({ ...values, id: record.id, version: record.version })),
    });

/** 编辑, for a list that has other actions before it. */
export const editStep = <Row extends Versioned, Values>(
  editing: Omit<Editing<Row, Values>, 'onAdd'>,
): Action<Row> => ({ id: 'edit', label: '编辑', dialog: editDialog(editing) });

export const addDialog =
  <Row, Values>({ onAdd, form }: Omit<Editing<Row, Values>, 'onEdit'>): Adding['dialog'] =>
  (onClose) =>
    form({ record: undefined, onSubmit: onAdd, onClose });

interface EditableListProps<Row, Values, Query extends ListQuery>
  extends Omit<RecordListProps<Row, Row, Query>, 'adding'>, Editing<Row, Values> {
  adding?: Omit<Adding, 'dialog'>;
  /** @default '编辑' */
  editLabel?: string;
}

/** A list whose records are added and edited in one form. `steps` follow 编辑 in each row. */
export const EditableList = <Row extends Versioned, Values, Query extends ListQuery>({
  onAdd,
  onEdit,
  form,
  adding,
  editLabel = '编辑',
  steps = [],
  ...view
}: EditableListProps<Row, Values, Query>) => (
  <RecordList
    {...view}
    adding={{ ...adding, dialog: addDialog({ onAdd, form }) }}
    steps={[{ ...editStep({ onEdit, form }), label: editLabel }, ...steps]}
  />
);
