import type { Decision } from '@biopark/domain/internal';
import { Alert } from '../../foundation/primitives/Alert.tsx';
import type { Identified } from '../list/listTypes.ts';
import type { Action } from './action.ts';
import { withReason } from './withReason.tsx';

interface Review<Row> {
  /** Names the record in the question. */
  labelOf(row: Row): string;
  when(row: Row): unknown;
  onDecide(id: string, decision: Decision): Promise<unknown>;
}

/** 通过, after a confirmation that repeats the record's warnings. */
export const approval = <Row extends Identified>({
  labelOf,
  when,
  onDecide,
  warningsOf,
}: Review<Row> & { warningsOf?(row: Row): Promise<string[]> }): Action<Row> => ({
  id: 'approve',
  label: '通过',
  place: 'both',
  when,
  bulk: { labelOf, warningsOf, run: ({ id }) => onDecide(id, { state: 1 }) },
  confirm: async (row) => ({
    message: '是否确认通过审核?',
    cancelMessage: '已取消',
    detail: (
      <>
        {labelOf(row)}
        {(await warningsOf?.(row))?.map((warning) => (
          <Alert key={warning} tone="warning">
            {warning}
          </Alert>
        ))}
      </>
    ),
  }),
  run: ({ id }) => onDecide(id, { state: 1 }),
  done: '审批成功',
});

/** 驳回, or another verb for it, with a reason for the applicant. */
export const rejection = <Row extends Identified>(
  { labelOf, when, onDecide }: Review<Row>,
  verb = '驳回',
): Action<Row> => ({
  id: 'reject',
  label: verb,
  place: 'both',
  when,
  bulk: {
    labelOf,
    needsReason: true,
    run: ({ id }, reason) => onDecide(id, { state: -1, reason }),
  },
  ...withReason<Row>(
    (row) => ({
      verb,
      title: `是否确认${verb}该申请?`,
      about: labelOf(row),
      placeholder: '申请人会看到这段说明',
      cancelMessage: '已取消',
    }),
    ({ id }, reason) => onDecide(id, { state: -1, reason }),
  ),
});
