import {
  isCalendarDate,
  MAX_REJECTION_LENGTH,
  type Contract,
  type ContractTermination,
} from '@biopark/domain/internal';
import {
  contractTerminationFormSchema,
  terminationWithdrawalFormSchema,
} from '@biopark/domain/internal/schemas';
import { useWatch } from 'react-hook-form';
import { DateInput } from '../../../foundation/inputs/DateInput.tsx';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Muted } from '../../../foundation/primitives/layout.ts';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { contractLabel, termOf } from './contractParts.tsx';
import { BillEffects, type PreviewTermination } from './BillEffects.tsx';

interface DialogProps<Values> {
  contract: Contract;
  preview: PreviewTermination | undefined;
  onSubmit(values: Values): Promise<unknown>;
  onClose(): void;
}

const Heading = ({ contract }: { contract: Contract }) => (
  <Muted>
    {contractLabel(contract)}（{termOf(contract)}
    {contract.terminatedOn && `，已登记于 ${contract.terminatedOn} 终止`}）
  </Muted>
);

const ReasonField = ({ label }: { label: string }) => (
  <Field name="reason" label={label} required input={TextArea} maxLength={MAX_REJECTION_LENGTH} />
);

function EffectsOfDate({ id, preview }: { id: string; preview: PreviewTermination | undefined }) {
  const terminatedOn = useWatch<{ terminatedOn: string }>({ name: 'terminatedOn' });
  return preview && isCalendarDate(terminatedOn) ? (
    <BillEffects question={{ id, terminatedOn }} load={preview} />
  ) : (
    <Alert>租金计至终止日期：当期按天结算，之后的账单撤回，多收的款项转为待退。</Alert>
  );
}

/** Ends a lease, or corrects the termination that it has. */
export function TerminationDialog({
  contract,
  preview,
  onSubmit,
  onClose,
}: DialogProps<ContractTermination>) {
  const { id, terminatedOn } = contract;
  return (
    <FormDialog
      title={terminatedOn ? '更正终止' : '终止合同'}
      size="large"
      successMessage={terminatedOn ? '已更正终止' : '已登记终止'}
      schema={contractTerminationFormSchema}
      initial={{ terminatedOn: terminatedOn ?? '', reason: '' }}
      onSubmit={(values) => onSubmit({ ...values, id })}
      onClose={onClose}
    >
      <Heading contract={contract} />
      <Field
        name="terminatedOn"
        label="终止日期"
        required
        input={DateInput}
        max={contract.endDate}
        hint="租赁的最后一天"
      />
      <ReasonField label="终止原因" />
      <EffectsOfDate id={id} preview={preview} />
    </FormDialog>
  );
}

export const WithdrawalDialog = ({
  contract,
  preview,
  onSubmit,
  onClose,
}: DialogProps<{ reason: string }>) => (
  <FormDialog
    title="撤销终止"
    size="large"
    successMessage="已撤销终止"
    schema={terminationWithdrawalFormSchema}
    initial={{ reason: '' }}
    onSubmit={(values) => onSubmit(values)}
    onClose={onClose}
  >
    <Heading contract={contract} />
    <ReasonField label="撤销原因" />
    {preview && <BillEffects question={{ id: contract.id }} load={preview} />}
  </FormDialog>
);
