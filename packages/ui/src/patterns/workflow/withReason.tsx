import { onDemand } from '../../foundation/state/onDemand.tsx';
import type { Action } from './action.ts';
import type { ReasonQuestion } from './ReasonDialog.tsx';

export const ReasonDialog = onDemand(async () => (await import('./ReasonDialog.tsx')).ReasonDialog);

/** For an action that needs a reason. */
export const withReason = <Row,>(
  question: (row: Row) => ReasonQuestion,
  write: (row: Row, reason: string) => Promise<unknown>,
): Pick<Action<Row>, 'danger' | 'dialog'> => ({
  danger: true,
  dialog: (row, { onClose, finish }) => (
    <ReasonDialog
      {...question(row)}
      onSubmit={(reason) => finish(write(row, reason))}
      onClose={onClose}
    />
  ),
});
