import {
  MAX_BILL_NOTE_LENGTH,
  parkDate,
  parseDecimal,
  PAYMENT_METHODS,
  receiptKindLabels,
  toFen,
  type ReceiptKind,
} from '@biopark/domain/internal';
import { DateInput } from '../../../foundation/inputs/DateInput.tsx';
import { optionsOf, Select } from '../../../foundation/inputs/Select.tsx';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { useEnvironment } from '../../../foundation/theme/environment.ts';
import { useWording } from '../../../foundation/theme/wording.tsx';
import { Field } from '../../../patterns/form/Field.tsx';

/** An amount that is being typed, in fen; 0 until it is one. */
export const typedFen = (text: string): number =>
  Math.max(0, toFen(parseDecimal(text).value ?? '0'));

const useToday = () => parkDate(useEnvironment().now());

export const useBlankReceipt = (kind: ReceiptKind) => ({
  kind,
  paidOn: useToday(),
  method: PAYMENT_METHODS[0],
  reference: '',
  note: '',
});

/** How much money moved, when and how. */
export function ReceiptFields({ kind, amountHint }: { kind: ReceiptKind; amountHint: string }) {
  const say = useWording();
  const word = receiptKindLabels[kind];
  return (
    <>
      <Field
        name="amount"
        label={`${word}金额`}
        required
        half
        format="decimal"
        suffix={say('元')}
        hint={amountHint}
      />
      <Field name="paidOn" label={`${word}日期`} required half input={DateInput} max={useToday()} />
      <Field
        name="method"
        label={`${word}方式`}
        required
        half
        input={Select}
        options={optionsOf(PAYMENT_METHODS)}
      />
      <Field name="reference" label="流水号" half />
    </>
  );
}

export const ReceiptNoteField = ({ kind }: { kind: ReceiptKind }) => (
  <Field
    name="note"
    label={kind === 'refund' ? '退款原因' : '备注'}
    required={kind === 'refund'}
    input={TextArea}
    maxLength={MAX_BILL_NOTE_LENGTH}
  />
);
