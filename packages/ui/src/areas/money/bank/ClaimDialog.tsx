import type { BankClaim, BankClaimOutcome, BankLine, Option } from '@biopark/domain/internal';
import { bankClaimFormSchema } from '@biopark/domain/internal/schemas';
import { useWatch } from 'react-hook-form';
import { messageOf } from '../../../foundation/feedback/failure.ts';
import { Checkbox } from '../../../foundation/inputs/Checkbox.tsx';
import type { SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Muted } from '../../../foundation/primitives/layout.ts';
import { useLoad } from '../../../foundation/state/useLoad.ts';
import { CompanyField } from '../../../patterns/form/CompanyField.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { useDoubt } from '../billing/useDoubt.ts';
import type { BankLineActions } from './bankLineActions.ts';
import { ClaimPlan, lineLabel } from './ClaimPlan.tsx';

interface ClaimDialogProps extends Required<Pick<BankLineActions, 'loadPlan'>> {
  line: BankLine;
  searchCompanies: SearchOptions;
  onClaim(claim: BankClaim): Promise<BankClaimOutcome>;
  onClaimed(outcome: BankClaimOutcome, company: Option): void;
  onClose(): void;
}

function ChosenPlan({ line: { id }, loadPlan }: Pick<ClaimDialogProps, 'line' | 'loadPlan'>) {
  const companyId = (useWatch({ name: 'company' }) as Option | null)?.value;
  const { data, loading, error } = useLoad(companyId ?? '', async (signal) =>
    companyId ? loadPlan({ id, companyId }, { signal }) : undefined,
  );
  if (error) return <Alert tone="danger">{messageOf(error)}</Alert>;
  return data && !loading ? <ClaimPlan plan={data} /> : null;
}

/** Books a line for any company, and shows what it will pay as soon as one is chosen. */
export function ClaimDialog({
  line,
  searchCompanies,
  loadPlan,
  onClaim,
  onClaimed,
  onClose,
}: ClaimDialogProps) {
  const claim = useDoubt(onClaim);
  return (
    <FormDialog
      title="认领银行流水"
      successMessage="已认领并入账"
      closeQuestion={null}
      schema={bankClaimFormSchema}
      initial={{ company: null, remember: true }}
      onSubmit={async ({ company, remember }) => {
        if (company)
          onClaimed(await claim({ id: line.id, companyId: company.value, remember }), company);
      }}
      onClose={onClose}
    >
      <Muted>{[lineLabel(line), line.words].filter(Boolean).join('：')}</Muted>
      <CompanyField search={searchCompanies} />
      {line.payerAccount && (
        <Field name="remember" label="付款账号" input={Checkbox}>
          记住 {line.payerAccount}，以后自动入账到这家企业
        </Field>
      )}
      <ChosenPlan line={line} loadPlan={loadPlan} />
    </FormDialog>
  );
}
