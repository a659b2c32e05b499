import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { Action } from '../../../patterns/workflow/action.ts';
import type { LeaseSettling } from './settlementTypes.ts';

const SettleLeaseDialog = onDemand(
  async () => (await import('./SettleLeaseDialog.tsx')).SettleLeaseDialog,
);

/** 结算, for a row whose id is a contract's. */
export const settlementStep = <Row extends { id: string }>(
  settling: LeaseSettling,
  when?: (row: Row) => unknown,
): Action<Row> => ({
  id: 'settle',
  label: '结算',
  when,
  dialog: ({ id }, { onClose }) => (
    <SettleLeaseDialog contractId={id} settling={settling} onClose={onClose} />
  ),
});
