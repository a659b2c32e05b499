import {
  billFamilies,
  MAX_BILL_NOTE_LENGTH,
  type BillingRun,
  type RunWithdrawal,
  type RunWithdrawalOutcome,
} from '@biopark/domain/internal';
import { runWithdrawalFormSchema } from '@biopark/domain/internal/schemas';
import { useState } from 'react';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { CheckboxRows } from '../../../foundation/inputs/CheckboxRows.tsx';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { Dialog } from '../../../foundation/overlays/Dialog.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Stack } from '../../../foundation/primitives/layout.ts';
import { Progress } from '../../../foundation/primitives/Progress.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { Form } from '../../../patterns/form/Form.tsx';
import { useSubmission } from '../../../patterns/form/useSubmission.ts';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { PlainTable } from '../../../patterns/list/PlainTable.tsx';
import { describeTally } from './monthlyParts.tsx';

interface WithdrawRunDialogProps {
  run: BillingRun;
  onWithdraw(
    withdrawal: RunWithdrawal,
    options: { onWork(fraction: number): void },
  ): Promise<RunWithdrawalOutcome>;
  onClose(): void;
}

const skippedColumns: Column<RunWithdrawalOutcome['skipped'][number]>[] = [
  { id: 'label', header: '账单', kind: 'prose', cell: ({ label }) => label },
  { id: 'reason', header: '未撤回原因', kind: 'prose', cell: ({ reason }) => reason },
];

/** Closes by itself when every bill was withdrawn, and otherwise says which stay. */
export function WithdrawRunDialog({ run, onWithdraw, onClose }: WithdrawRunDialogProps) {
  const { toast } = useFeedback();
  const [done, setDone] = useState<number>();
  const [outcome, setOutcome] = useState<RunWithdrawalOutcome>();
  const submission = useSubmission({
    schema: runWithdrawalFormSchema,
    initial: { families: [], reason: '' },
    async onSubmit(values) {
      setDone(undefined);
      const result = await onWithdraw({ id: run.id, ...values }, { onWork: setDone });
      if (result.left > 0) return setOutcome(result);
      toast(`已撤回 ${describeTally(result)}`);
      onClose();
    },
  });

  if (outcome)
    return (
      <Dialog
        key="outcome"
        title="撤回结果"
        size="large"
        footer={<Button onClick={onClose}>关闭</Button>}
        onClose={onClose}
      >
        <Stack>
          <Alert tone="warning">{`已撤回 ${describeTally(outcome)}。另有 ${outcome.left} 张未撤回，请在账单中逐张更正。`}</Alert>
          <PlainTable label="未撤回的账单" columns={skippedColumns} rows={outcome.skipped} />
        </Stack>
      </Dialog>
    );

  const groups = run.standing.map(({ family, ...tally }) => ({
    id: family,
    name: billFamilies[family].label,
    children: [{ id: family, name: `撤回${billFamilies[family].label} ${describeTally(tally)}` }],
  }));
  const footer = (
    <>
      <Button disabled={submission.busy} onClick={onClose}>
        取消
      </Button>
      <Button variant="primary" danger type="submit" form={submission.id} busy={submission.busy}>
        确认撤回
      </Button>
    </>
  );
  return (
    <Dialog title="撤回出账" footer={footer} onClose={submission.busy ? undefined : onClose}>
      <Form submission={submission}>
        <Alert>
          自动计算的账单将删除，改正读数或单价后可重新出账；其他账单退回未推送。抵扣的预收款退回企业账户，已收款或改动过的账单保留。
        </Alert>
        <Field name="families" label="账单类型" required input={CheckboxRows} groups={groups} />
        <Field
          name="reason"
          label="撤回原因"
          required
          input={TextArea}
          maxLength={MAX_BILL_NOTE_LENGTH}
          placeholder="每家企业会收到一条消息，其中有这段话"
        />
        {submission.busy && <Progress label="正在撤回" value={done} />}
      </Form>
    </Dialog>
  );
}
