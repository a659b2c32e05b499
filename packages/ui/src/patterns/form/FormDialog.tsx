import {
  forwardRef,
  useState,
  type ForwardedRef,
  type ReactElement,
  type ReactNode,
  type RefAttributes,
} from 'react';
import type { FieldValues } from 'react-hook-form';
import { useFeedback } from '../../foundation/feedback/feedback.ts';
import { rootOf, type RootProps } from '../../foundation/host/rootProps.ts';
import { Dialog, type DialogProps } from '../../foundation/overlays/Dialog.tsx';
import { Button } from '../../foundation/primitives/Button.tsx';
import { Form } from './Form.tsx';
import { PendingUploads } from './pendingUploads.ts';
import { useSubmission, type SubmissionOptions } from './useSubmission.ts';

export interface FormDialogProps<Values>
  extends RootProps, SubmissionOptions<Values>, Pick<DialogProps, 'title' | 'size'> {
  /** The toast after a successful submission. A function is asked once it has succeeded. */
  successMessage: string | (() => string);
  /** @default '确定' */
  submitLabel?: string;
  /** Asked before closing; null closes at once. @default '确认关闭？' */
  closeQuestion?: string | null;
  /** The toast after closing without submitting. @default none */
  cancelMessage?: string;
  /** Gets the fields as they are, unchecked. Without it there is no 保存草稿. */
  onSaveDraft?(fields: FieldValues): Promise<unknown>;
  /** Called after a successful submission too. */
  onClose(): void;
  /** The `Field`s. */
  children: ReactNode;
}

function FormDialogWithRef<Values extends FieldValues>(
  {
    title,
    size,
    schema,
    initial,
    onSubmit,
    successMessage,
    submitLabel = '确定',
    closeQuestion = '确认关闭？',
    cancelMessage,
    onSaveDraft,
    onClose,
    children,
    ...root
  }: FormDialogProps<Values>,
  ref: ForwardedRef<HTMLDivElement>,
) {
  const { toast, confirm, attempt } = useFeedback();
  const [uploads] = useState(() => new Set<string>());
  const submission = useSubmission<Values>({
    schema,
    initial,
    async onSubmit(values) {
      if (uploads.size > 0) throw new Error('还有文件未上传完成，请等待、重试或移除后再提交');
      await onSubmit(values);
      if (successMessage)
        toast(typeof successMessage === 'string' ? successMessage : successMessage());
      onClose();
    },
  });

  async function close() {
    if (submission.busy || (closeQuestion && !(await confirm({ message: closeQuestion })))) return;
    if (cancelMessage) toast(cancelMessage, { tone: 'info' });
    onClose();
  }

  async function saveDraft() {
    if (uploads.size > 0)
      return toast('还有文件未上传完成，请等待、重试或移除后再保存', { tone: 'warning' });
    if (!(await attempt(async () => onSaveDraft?.(submission.form.getValues())))) return;
    toast('草稿已保存');
    onClose();
  }

  const footer = (
    <>
      <Button onClick={close}>取消</Button>
      {onSaveDraft && (
        <Button disabled={submission.busy} onClick={saveDraft}>
          保存草稿
        </Button>
      )}
      <Button variant="primary" type="submit" form={submission.id} busy={submission.busy}>
        {submitLabel}
      </Button>
    </>
  );
  return (
    <Dialog {...rootOf(root)} ref={ref} title={title} size={size} footer={footer} onClose={close}>
      <PendingUploads.Provider value={uploads}>
        <Form submission={submission}>{children}</Form>
      </PendingUploads.Provider>
    </Dialog>
  );
}

/** The one add or edit dialog. Render it anew for each record, and it starts afresh. */
export const FormDialog = forwardRef(FormDialogWithRef) as <Values extends FieldValues>(
  props: FormDialogProps<Values> & RefAttributes<HTMLDivElement>,
) => ReactElement;
