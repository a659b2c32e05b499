import type { LabBooking, LabReportChange } from '@biopark/domain/internal';
import { labReportFormSchema } from '@biopark/domain/internal/schemas';
import { Muted } from '../../../foundation/primitives/layout.ts';
import type { UploadFile } from '../../../foundation/theme/environment.ts';
import { UploadSlot } from '../../../patterns/files/UploadSlot.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';

interface LabReportDialogProps {
  booking: LabBooking;
  upload: UploadFile | undefined;
  onSave(change: LabReportChange): Promise<unknown>;
  onClose(): void;
}

export const LabReportDialog = ({ booking, upload, onSave, onClose }: LabReportDialogProps) => (
  <FormDialog
    title="实验报告"
    successMessage="保存成功"
    schema={labReportFormSchema}
    initial={{ files: booking.report ? [booking.report] : [] }}
    onSubmit={({ files }) =>
      onSave({ id: booking.id, version: booking.version, fileId: files[0]?.id })
    }
    onClose={onClose}
  >
    <Muted>
      {booking.companyName}，{booking.usagePeriod}
    </Muted>
    <Field
      name="files"
      label="报告文件"
      input={UploadSlot}
      upload={upload}
      maxFiles={1}
      hint={
        booking.report
          ? '先移除原文件再上传新文件；只移除不上传，即撤回报告'
          : '保存后企业会收到通知，并可下载'
      }
    />
  </FormDialog>
);
