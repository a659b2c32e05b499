import {
  billFamilies,
  MAX_ARREARS_NOTE_LENGTH,
  type ArrearsReminder,
  type BatchOutcome,
  type BillFamily,
} from '@biopark/domain/internal';
import { arrearsReminderFormSchema } from '@biopark/domain/internal/schemas';
import { useState } from 'react';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { Dialog } from '../../../foundation/overlays/Dialog.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Muted, Stack } from '../../../foundation/primitives/layout.ts';
import { Field } from '../../../patterns/form/Field.tsx';
import { Form } from '../../../patterns/form/Form.tsx';
import { useSubmission } from '../../../patterns/form/useSubmission.ts';
import type { Column, SelectedRow } from '../../../patterns/list/listTypes.ts';
import { NamedRows } from '../../../patterns/list/NamedRows.tsx';
import { PlainTable } from '../../../patterns/list/PlainTable.tsx';

interface RemindDialogProps {
  companies: SelectedRow[];
  family: BillFamily | undefined;
  onRemind(reminder: ArrearsReminder): Promise<BatchOutcome>;
  onReminded(ids: string[]): void;
  onClose(): void;
}

const skippedColumns: Column<BatchOutcome['skipped'][number]>[] = [
  { id: 'label', header: '企业名称', kind: 'prose', cell: ({ label }) => label },
  { id: 'reason', header: '未送达原因', kind: 'prose', cell: ({ reason }) => reason },
];

/** Closes by itself when every company was reached, and otherwise says who was not. */
export function RemindDialog({
  companies,
  family,
  onRemind,
  onReminded,
  onClose,
}: RemindDialogProps) {
  const { toast } = useFeedback();
  const [outcome, setOutcome] = useState<BatchOutcome>();
  const submission = useSubmission({
    schema: arrearsReminderFormSchema,
    initial: { message: '' },
    async onSubmit({ message }) {
      const result = await onRemind({ ids: companies.map(({ id }) => id), family, message });
      onReminded(result.done);
      if (result.skipped.length > 0) return setOutcome(result);
      toast(`已催缴 ${result.done.length} 家企业`);
      onClose();
    },
  });

  if (outcome)
    return (
      <Dialog
        key="outcome"
        title="催缴结果"
        footer={<Button onClick={onClose}>关闭</Button>}
        onClose={onClose}
      >
        <Stack>
          <Alert tone="warning">
            已催缴 {outcome.done.length} 家，{outcome.skipped.length} 家未送达。
          </Alert>
          <PlainTable label="未送达的企业" columns={skippedColumns} rows={outcome.skipped} />
        </Stack>
      </Dialog>
    );

  const footer = (
    <>
      <Button disabled={submission.busy} onClick={onClose}>
        取消
      </Button>
      <Button variant="primary" type="submit" form={submission.id} busy={submission.busy}>
        发送催缴
      </Button>
    </>
  );
  return (
    <Dialog title="催缴" footer={footer} onClose={submission.busy ? undefined : onClose}>
      <Form submission={submission}>
        <Muted>
          以下企业每笔逾期的{family && billFamilies[family].label}
          账单，都会以站内消息提醒其管理员和财务；尚未推送的会一并推送。
        </Muted>
        <NamedRows rows={companies} />
        <Field
          name="message"
          label="附言"
          input={TextArea}
          maxLength={MAX_ARREARS_NOTE_LENGTH}
          placeholder="选填，企业会看到这段话"
        />
      </Form>
    </Dialog>
  );
}
