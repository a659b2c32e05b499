import {
  MAX_LOAN_PROSE_LENGTH,
  type LoanAfterFiles,
  type LoanDecision,
} from '@biopark/domain/internal';
import { loanSchemas } from '@biopark/domain/internal/schemas';
import { TextArea } from '../../../../foundation/inputs/TextArea.tsx';
import { Muted } from '../../../../foundation/primitives/layout.ts';
import type { UploadFile } from '../../../../foundation/theme/environment.ts';
import { UploadSlot } from '../../../../patterns/files/UploadSlot.tsx';
import { Field } from '../../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../../patterns/form/FormDialog.tsx';

interface AfterFilesDialogProps {
  decision: LoanDecision;
  upload: UploadFile;
  onAdd(files: LoanAfterFiles): Promise<unknown>;
  onClose(): void;
}

export const AfterFilesDialog = ({ decision, upload, onAdd, onClose }: AfterFilesDialogProps) => (
  <FormDialog
    title="上传贷后资料"
    successMessage="提交成功"
    schema={loanSchemas.afterFilesForm}
    initial={{ files: [], remark: '' }}
    onSubmit={({ files, remark }) =>
      onAdd({ decisionId: decision.id, fileIds: files.map(({ id }) => id), remark })
    }
    onClose={onClose}
  >
    <Muted>
      {decision.bankName} · {decision.productName}
    </Muted>
    <Field name="files" label="贷后资料" required input={UploadSlot} upload={upload} />
    <Field
      name="remark"
      label="说明"
      input={TextArea}
      maxLength={MAX_LOAN_PROSE_LENGTH}
      placeholder="如：借款合同、资金用途证明、季度报表"
    />
  </FormDialog>
);
