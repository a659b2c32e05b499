import type { Option, StaffAssignment } from '@biopark/domain/internal';
import { useState } from 'react';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { useStable } from '../../../foundation/state/useStable.ts';
import type { SelectedRow } from '../../../patterns/list/listTypes.ts';

const AssignDialog = onDemand(async () => (await import('./dialogs.tsx')).AssignDialog);

export interface AssignmentChoice {
  /** Names the buttons and the dialog. */
  title: string;
  label: string;
  options: Option[];
  onAssign(assignment: StaffAssignment): Promise<unknown>;
}

/** Gives one row, or the ticked ones, to a department or an officer. */
export function useAssignment<Row extends { id: string }>(
  list: { selection: SelectedRow[]; setSelection(selection: SelectedRow[]): void },
  labelOf: (row: Row) => string,
  choice: AssignmentChoice,
) {
  const { toast } = useFeedback();
  const [rows, setRows] = useState<SelectedRow[]>();
  const [selectable] = useState({ labelOf });
  const assignOne = useStable((row: Row) => setRows([{ id: row.id, label: labelOf(row) }]));
  const { title } = choice;
  const [actions] = useState(() => (row: Row) => (
    <Button variant="link" onClick={() => assignOne(row)}>
      {title}
    </Button>
  ));
  const assignTicked = () =>
    list.selection.length > 0
      ? setRows(list.selection)
      : toast('请先选择要分配的项', { tone: 'warning' });

  async function onAssign(assignment: StaffAssignment) {
    await choice.onAssign(assignment);
    list.setSelection(list.selection.filter(({ id }) => !assignment.ids.includes(id)));
  }

  return {
    listProps: {
      selectable,
      actions,
      toolbar: <Button onClick={assignTicked}>批量{title}</Button>,
    },
    dialog: rows && (
      <AssignDialog
        {...choice}
        rows={rows}
        onAssign={onAssign}
        onClose={() => setRows(undefined)}
      />
    ),
  };
}
