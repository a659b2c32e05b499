import {
  keptProblem,
  leaseRestLabels,
  MAX_BILL_NOTE_LENGTH,
  parkDate,
  PAYMENT_METHODS,
  settlementSheetOf,
  type LeaseSettlementChoices,
  type LeaseSettlementPreview,
} from '@biopark/domain/internal';
import { leaseSettlementFormSchema as schema } from '@biopark/domain/internal/schemas';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { DateInput } from '../../../foundation/inputs/DateInput.tsx';
import { RadioGroup } from '../../../foundation/inputs/RadioGroup.tsx';
import { optionsOf, Select } from '../../../foundation/inputs/Select.tsx';
import { Dialog } from '../../../foundation/overlays/Dialog.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Muted } from '../../../foundation/primitives/layout.ts';
import { Skeleton } from '../../../foundation/primitives/Skeleton.tsx';
import { FailureView } from '../../../foundation/primitives/StateView.tsx';
import { useLoad } from '../../../foundation/state/useLoad.ts';
import { useEnvironment } from '../../../foundation/theme/environment.ts';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import type { LeaseSettling } from './settlementTypes.ts';
import { SheetLines, SheetResults } from './SheetLines.tsx';

const TITLE = '退租结算';

const restOptions = Object.entries(leaseRestLabels).map(([value, label]) => ({ value, label }));

const amountSchema = schema.pick(['keptAmount']);

/** The sheet follows the fields as they are typed, by the rule that the server books by. */
function Settling({ preview, today }: { preview: LeaseSettlementPreview; today: string }) {
  const { rest, ...typed } = useWatch<LeaseSettlementChoices>();
  const { keptAmount } = amountSchema.isValidSync(typed)
    ? amountSchema.cast(typed)
    : { keptAmount: undefined };
  const problem = keptProblem(preview.sheet, keptAmount);
  const sheet = settlementSheetOf(preview.sheet, { keptAmount, rest });
  const refundable = settlementSheetOf(preview.sheet, { keptAmount }).refunded;
  return (
    <>
      <Muted>
        {preview.companyName}，合同 {preview.contractNo}，{preview.premises}，租期至{' '}
        {preview.lastDay}
      </Muted>
      {preview.warnings.map((warning) => (
        <Alert key={warning} tone="warning">
          {warning}
        </Alert>
      ))}
      <SheetLines sheet={sheet} />
      {(typed.keptAmount || sheet.funds.some(({ kind }) => kind === 'deposit')) && (
        <>
          <Field
            name="keptAmount"
            label="扣留金额"
            half
            format="decimal"
            suffix="元"
            hint={problem ?? '如违约金、修复费，从押金中扣留并计为收入'}
          />
          <Field
            name="keptReason"
            label="扣留原因"
            half
            required={Number(keptAmount) > 0}
            maxLength={MAX_BILL_NOTE_LENGTH}
            hint="印在结算单上，企业可以看到"
          />
        </>
      )}
      {Number(refundable) > 0 && (
        <Field name="rest" label="余款" half input={RadioGroup} options={restOptions} />
      )}
      {Number(sheet.refunded) > 0 && (
        <>
          <Field name="paidOn" label="退款日期" required half input={DateInput} max={today} />
          <Field
            name="method"
            label="退款方式"
            required
            half
            input={Select}
            options={optionsOf(PAYMENT_METHODS)}
          />
          <Field name="reference" label="流水号" half />
        </>
      )}
      <SheetResults sheet={sheet} />
    </>
  );
}

interface SettleLeaseDialogProps {
  contractId: string;
  settling: LeaseSettling;
  onClose(): void;
}

/** Shows every line of one lease's settlement, and books it. */
export function SettleLeaseDialog({ contractId, settling, onClose }: SettleLeaseDialogProps) {
  const today = parkDate(useEnvironment().now());
  const loaded = useLoad(contractId, (signal) => settling.preview({ contractId }, { signal }));
  const { error, reload } = loaded;
  // A second load that fails must not take the form away, with what was typed.
  const [data, setData] = useState<LeaseSettlementPreview>();
  if (loaded.data && loaded.data !== data) setData(loaded.data);
  if (!data)
    return (
      <Dialog title={TITLE} size="large" onClose={onClose}>
        {error ? <FailureView error={error} onRetry={reload} /> : <Skeleton lines={8} />}
      </Dialog>
    );
  return (
    <FormDialog
      title={TITLE}
      size="large"
      submitLabel="确认结算"
      successMessage="已完成退租结算"
      schema={schema}
      initial={{
        keptAmount: '',
        keptReason: '',
        rest: 'refund',
        paidOn: today,
        method: PAYMENT_METHODS[0],
        reference: '',
      }}
      onSubmit={(values) =>
        settling.settle({ ...values, contractId, basis: data.basis }).catch((refusal: unknown) => {
          reload();
          throw refusal;
        })
      }
      onClose={onClose}
    >
      <Settling preview={data} today={today} />
    </FormDialog>
  );
}
