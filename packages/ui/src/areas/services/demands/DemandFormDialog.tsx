import { demandKinds } from '@biopark/domain/internal';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { DemandFields, demandSubmission, type DemandFormParts } from './demandFields.tsx';

export const DemandFormDialog = ({ onClose, ...parts }: DemandFormParts & { onClose(): void }) => (
  <FormDialog
    title={`新增${demandKinds[parts.kind].label}需求`}
    successMessage="新增成功"
    submitLabel="提交"
    {...demandSubmission(parts)}
    onClose={onClose}
  >
    <DemandFields {...parts} />
  </FormDialog>
);
