import { MAX_REJECTION_LENGTH, type Contract, type ContractTermination } from '@biopark/domain';
import { contractTerminationFormSchema } from '@biopark/domain/schemas';
import { Field } from '../form/Field.tsx';
import { FormDialog } from '../form/FormDialog.tsx';
import { DateInput } from '../inputs/DateInput.tsx';
import { TextArea } from '../inputs/TextArea.tsx';
import { Alert } from '../primitives/Alert.tsx';
import { Muted } from '../primitives/layout.ts';
import { contractLabel, termOf } from './contractParts.tsx';

interface TerminationDialogProps {
  contract: Contract;
  onTerminate(termination: ContractTermination): Promise<unknown>;
  onClose(): void;
}

export const TerminationDialog = ({ contract, onTerminate, onClose }: TerminationDialogProps) => (
  <FormDialog
    title="终止合同"
    successMessage="已登记终止"
    schema={contractTerminationFormSchema}
    initial={{ terminatedOn: '', reason: '' }}
    onSubmit={(values) => onTerminate({ ...values, id: contract.id })}
    onClose={onClose}
  >
    <Muted>
      {contractLabel(contract)}（{termOf(contract)}）
    </Muted>
    <Alert tone="warning">
      终止后不能恢复。终止日期之后开始且未收款的账单将被删除；跨终止日期或已收款的账单保持不变，请到租金账单中调整。
    </Alert>
    <Field
      name="terminatedOn"
      label="终止日期"
      required
      input={DateInput}
      max={contract.endDate}
      hint="租赁的最后一天"
    />
    <Field
      name="reason"
      label="终止原因"
      required
      input={TextArea}
      maxLength={MAX_REJECTION_LENGTH}
    />
  </FormDialog>
);
