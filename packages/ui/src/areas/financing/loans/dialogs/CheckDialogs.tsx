import {
  MAX_REJECTION_LENGTH,
  type Loan,
  type LoanDecision,
  type LoanFirstCheck,
  type LoanOfferAmendment,
  type LoanSecondCheck,
} from '@biopark/domain/internal';
import { loanSchemas, MAX_LOAN_REQUESTS } from '@biopark/domain/internal/schemas';
import { Plus, Trash2 } from 'lucide-react';
import { useWatch } from 'react-hook-form';
import { styled } from 'styled-components';
import type { ControlProps } from '../../../../foundation/inputs/control.ts';
import { RadioGroup } from '../../../../foundation/inputs/RadioGroup.tsx';
import { TextArea } from '../../../../foundation/inputs/TextArea.tsx';
import { TextInput } from '../../../../foundation/inputs/TextInput.tsx';
import { Alert } from '../../../../foundation/primitives/Alert.tsx';
import { Button } from '../../../../foundation/primitives/Button.tsx';
import { Inline, Muted, Stack } from '../../../../foundation/primitives/layout.ts';
import { Field } from '../../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../../patterns/form/FormDialog.tsx';
import { textsOf } from '../../../../patterns/form/textsOf.ts';
import { ProductNotices } from '../ProductNotices.tsx';
import { OfferFields } from './OfferFields.tsx';

const Lines = styled(Stack)`
  gap: 8px;
  > button {
    justify-self: start;
  }
`;

function RequestsInput({ value, onValueChange, ...wiring }: ControlProps<string[]>) {
  return (
    <Lines
      role="group"
      aria-labelledby={wiring['aria-labelledby']}
      aria-describedby={wiring['aria-describedby']}
    >
      {value.map((line, place) => (
        <Inline key={place}>
          {place + 1}.
          <TextInput
            aria-label={`第 ${place + 1} 条要求`}
            autoFocus={place > 0 && line === ''}
            value={line}
            onValueChange={(text) =>
              onValueChange(value.map((old, at) => (at === place ? text : old)))
            }
          />
          {value.length > 1 && (
            <Button
              variant="quiet"
              aria-label={`删除第 ${place + 1} 条`}
              icon={<Trash2 />}
              onClick={() => onValueChange(value.filter((_, at) => at !== place))}
            />
          )}
        </Inline>
      ))}
      {value.length < MAX_LOAN_REQUESTS && (
        <Button variant="link" icon={<Plus />} onClick={() => onValueChange([...value, ''])}>
          添加一条
        </Button>
      )}
    </Lines>
  );
}

/** Each round's codes for passing, refusing and sending back. */
function OutcomeFields({ loan, codes }: { loan: Loan; codes: [string, string, string] }) {
  const chosen = useWatch({ name: 'checkState' }) as string;
  const labels = [codes[0] === '1004' ? '同意授信' : '通过', '不通过', '退回补充'];
  return (
    <>
      <Field
        name="checkState"
        label="审核结果"
        required
        input={RadioGroup}
        options={codes.map((value, place) => ({ value, label: labels[place] ?? '' }))}
      />
      {chosen === '1004' && <OfferFields loan={loan} />}
      {chosen === codes[2] && (
        <Field name="requests" label="补充要求" required input={RequestsInput} />
      )}
      <Field
        name="checkRemark"
        label="审核意见"
        required={chosen === codes[1]}
        input={TextArea}
        maxLength={MAX_REJECTION_LENGTH}
        placeholder="申请企业会看到这段说明"
      />
    </>
  );
}

interface CheckDialogProps<Check> {
  loan: Loan;
  onCheck(check: Check): Promise<unknown>;
  onClose(): void;
}

const blankCheck = ({ baseId, revision }: Loan) => ({
  baseId,
  revision,
  checkState: '',
  checkRemark: '',
  requests: [''],
});

const Subject = ({ loan }: { loan: Loan }) => (
  <Muted>
    {loan.enterpriseName} · {loan.orderNumber}
  </Muted>
);

export const FirstCheckDialog = ({ loan, onCheck, onClose }: CheckDialogProps<LoanFirstCheck>) => (
  <FormDialog
    title="贷款初审"
    successMessage="审核成功"
    schema={loanSchemas.firstCheck}
    initial={blankCheck(loan)}
    onSubmit={onCheck}
    onClose={onClose}
  >
    <Subject loan={loan} />
    <ProductNotices loan={loan} />
    <OutcomeFields loan={loan} codes={['1002', '1003', '1006']} />
  </FormDialog>
);

export function SecondCheckDialog({ loan, onCheck, onClose }: CheckDialogProps<LoanSecondCheck>) {
  const products = loan.productList
    .filter(({ bankList }) => bankList.some(({ actions }) => actions.includes('decide')))
    .map(({ id, productName }) => ({ value: id, label: productName }));
  const initial = {
    ...blankCheck(loan),
    productId: products.length === 1 ? products[0]?.value : '',
    creditAmount: '',
    interestRate: '',
    term: '',
    overRequest: false,
    beyondTerms: false,
  };
  return (
    <FormDialog
      title="银行复审"
      successMessage="审核成功"
      schema={loanSchemas.secondCheck}
      initial={initial}
      onSubmit={onCheck}
      onClose={onClose}
    >
      <Subject loan={loan} />
      <ProductNotices loan={loan} />
      <Field name="productId" label="产品" required input={RadioGroup} options={products} />
      <OutcomeFields loan={loan} codes={['1004', '1005', '1008']} />
    </FormDialog>
  );
}

export const AmendOfferDialog = ({
  loan,
  decision: { id, productId, offer, checkRemark, acceptedAt },
  onCheck,
  onClose,
}: CheckDialogProps<LoanOfferAmendment> & { decision: LoanDecision }) => (
  <FormDialog
    title="更正授信方案"
    successMessage="已更正，企业会收到通知"
    schema={loanSchemas.amendOffer}
    initial={{
      ...textsOf(offer, 'creditAmount', 'interestRate', 'term'),
      decisionId: id,
      productId,
      checkRemark: checkRemark ?? '',
      reason: '',
      overRequest: false,
      beyondTerms: false,
    }}
    onSubmit={onCheck}
    onClose={onClose}
  >
    <Subject loan={loan} />
    {acceptedAt && <Alert tone="warning">企业已接受原方案，更正后需要重新接受。</Alert>}
    <OfferFields loan={loan} />
    <Field name="checkRemark" label="审核意见" input={TextArea} maxLength={MAX_REJECTION_LENGTH} />
    <Field name="reason" label="更正原因" required placeholder="申请企业会看到这段说明" />
  </FormDialog>
);
