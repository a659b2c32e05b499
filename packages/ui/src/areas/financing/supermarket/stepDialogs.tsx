import {
  financeDemandFlow,
  financeDemandStateLabels,
  financeDemandSummary,
  MAX_FINANCE_NOTE_LENGTH,
  mayTake,
  productCovers,
  type FinanceDemand,
  type FinanceOutcome,
  type FinanceReferral,
  type LoanProduct,
} from '@biopark/domain/internal';
import { financeOutcomeSchema, financeReferralSchema } from '@biopark/domain/internal/schemas';
import { useEffect } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { RadioGroup } from '../../../foundation/inputs/RadioGroup.tsx';
import { Select } from '../../../foundation/inputs/Select.tsx';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Muted } from '../../../foundation/primitives/layout.ts';
import { EmptyListNotice } from '../../../patterns/form/EmptyListNotice.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { ProductField } from './FinanceDemandForm.tsx';

interface StepProps<Values> {
  demand: FinanceDemand;
  onSubmit(values: Values): Promise<unknown>;
  onClose(): void;
}

const note = {
  input: TextArea,
  maxLength: MAX_FINANCE_NOTE_LENGTH,
  placeholder: '企业会看到这段说明',
};

const Subject = ({ demand }: { demand: FinanceDemand }) => (
  <Muted>
    {demand.companyName}：{financeDemandSummary(demand)}
  </Muted>
);

function BankField({
  demand,
  products,
}: {
  demand: FinanceDemand;
  products: readonly LoanProduct[];
}) {
  const { setValue } = useFormContext();
  const productId: unknown = useWatch({ name: 'productId' });
  const product = products.find(({ id }) => id === productId);
  const banks = product?.bankList ?? [];
  const onlyBank = banks.length === 1 ? banks[0]?.id : undefined;
  useEffect(() => setValue('bankId', onlyBank ?? ''), [productId, onlyBank, setValue]);
  return (
    <>
      {product && !productCovers(product, demand) && (
        <Alert tone="warning">需求的金额或期限不在该产品的范围内。</Alert>
      )}
      <Field
        name="bankId"
        label="对接银行"
        required
        input={Select}
        options={banks.map(({ id, bankName }) => ({ value: id, label: bankName }))}
        emptyLabel={product ? '请选择' : '请先选择产品'}
      />
    </>
  );
}

export function ReferralDialog(
  props: StepProps<FinanceReferral> & { products: readonly LoanProduct[] },
) {
  const { demand, products, ...dialog } = props;
  const wanted = products.find(({ id }) => id === (demand.referredProductId ?? demand.productId));
  return (
    <FormDialog
      {...dialog}
      title="推荐给银行"
      successMessage="已推荐，企业和银行都会收到消息"
      schema={financeReferralSchema}
      initial={{
        id: demand.id,
        version: demand.version,
        productId: wanted?.id ?? '',
        bankId: '',
        note: '',
      }}
    >
      <Subject demand={demand} />
      <EmptyListNotice list="products" of={products} />
      <ProductField products={products} label="推荐产品" required emptyLabel="请选择" />
      <BankField demand={demand} products={products} />
      <Field name="note" label="对接说明" {...note} />
    </FormDialog>
  );
}

function OutcomeFields() {
  const funded = useWatch({ name: 'state' }) === 'funded';
  return (
    <>
      {funded && (
        <Field name="fundedAmount" label="获得融资" required format="decimal" suffix="万元" />
      )}
      <Field name="note" label="结果说明" required={!funded} {...note} />
    </>
  );
}

export function OutcomeDialog({ demand, ...dialog }: StepProps<FinanceOutcome>) {
  const states = (['funded', 'closed'] as const).filter(
    (state) =>
      demand.state === state ||
      mayTake(financeDemandFlow, state === 'funded' ? 'fund' : 'close', demand.state),
  );
  return (
    <FormDialog
      {...dialog}
      title="登记结果"
      successMessage="已登记"
      schema={financeOutcomeSchema}
      initial={{
        id: demand.id,
        version: demand.version,
        state: states[0],
        fundedAmount: demand.fundedAmount ?? '',
        note: demand.fundedAmount ? (demand.note ?? '') : '',
      }}
    >
      <Subject demand={demand} />
      <Field
        name="state"
        label="对接结果"
        required
        input={RadioGroup}
        options={states.map((value) => ({ value, label: financeDemandStateLabels[value] }))}
      />
      <OutcomeFields />
    </FormDialog>
  );
}
