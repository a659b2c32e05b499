import { fromFen, toFen, type Option, type ReceiptDraft } from '@biopark/domain/internal';
import { receiptFormSchema } from '@biopark/domain/internal/schemas';
import { useState } from 'react';
import { detailsOf } from '../../../foundation/feedback/failure.ts';
import type { SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { CompanyField } from '../../../patterns/form/CompanyField.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import type { LoadOwingBills } from './ledgerTypes.ts';
import { ReceiptFields, ReceiptNoteField, useBlankReceipt } from './ReceiptFields.tsx';
import { ShareInputs } from './ShareInputs.tsx';
import { useDoubt } from './useDoubt.ts';

interface ReceiptDialogProps {
  /** Without a search, the company is fixed. */
  searchCompanies?: SearchOptions;
  company?: Option;
  loadOwing: LoadOwingBills;
  onRecord(draft: ReceiptDraft): Promise<unknown>;
  onClose(): void;
}

/** One payment over any of a company's open bills, whatever their families. The rest is credit. */
export function ReceiptDialog({
  searchCompanies,
  company: given,
  loadOwing,
  onRecord,
  onClose,
}: ReceiptDialogProps) {
  const record = useDoubt(onRecord);
  const [round, setRound] = useState(0);
  return (
    <FormDialog
      title="登记收款"
      size="large"
      successMessage="已登记收款"
      schema={receiptFormSchema}
      initial={{
        ...useBlankReceipt('payment'),
        company: given ?? null,
        amount: '',
        billsLoaded: false,
        shares: [],
      }}
      onSubmit={({ kind, paidOn, method, reference, note, company, amount, shares }) => {
        const lines = shares.filter((share) => Number(share.amount) > 0);
        const credit = lines.reduce((left, line) => left - toFen(line.amount), toFen(amount));
        return record({
          kind,
          paidOn,
          method,
          reference,
          note,
          companyId: company?.value,
          lines,
          ...(credit > 0 && { credit: fromFen(credit) }),
        }).catch((error: unknown) => {
          if (detailsOf(error).storedVersion !== undefined) setRound(round + 1);
          throw error;
        });
      }}
      onClose={onClose}
    >
      <CompanyField search={searchCompanies} />
      <ReceiptFields
        kind="payment"
        amountHint="按缴费日期从早到晚分配，余下的记为预收款，可在下方调整"
      />
      <Field
        name="shares"
        label="分配到账单"
        input={ShareInputs}
        loadOwing={loadOwing}
        round={round}
      />
      <ReceiptNoteField kind="payment" />
    </FormDialog>
  );
}
