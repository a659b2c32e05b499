import {
  FINANCE_PURPOSES,
  MAX_FINANCE_NOTE_LENGTH,
  productTermsText,
  type LoanProduct,
  type NewFinanceDemand,
} from '@biopark/domain/internal';
import { financeDemandFormSchema } from '@biopark/domain/internal/schemas';
import { useWatch } from 'react-hook-form';
import { optionsOf, Select } from '../../../foundation/inputs/Select.tsx';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { TextInput } from '../../../foundation/inputs/TextInput.tsx';
import { Muted } from '../../../foundation/primitives/layout.ts';
import { applicantOf, type ApplicantProps } from '../../../patterns/form/applicant.ts';
import { CompanyField } from '../../../patterns/form/CompanyField.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';

interface FinanceDemandFormProps {
  applicant: ApplicantProps;
  products: readonly LoanProduct[];
  productId: string | undefined;
  onSubmit(demand: NewFinanceDemand): Promise<unknown>;
  onClose(): void;
}

/** A form's `productId`, with the chosen product's terms below it. */
export function ProductField({
  products,
  ...field
}: {
  products: readonly LoanProduct[];
  label: string;
  emptyLabel: string;
  required?: boolean;
}) {
  const productId: unknown = useWatch({ name: 'productId' });
  const chosen = products.find(({ id }) => id === productId);
  return (
    <Field
      name="productId"
      {...field}
      input={Select}
      options={[
        ...products.map(({ id, productName }) => ({ value: id, label: productName })),
        ...(productId && !chosen
          ? [{ value: String(productId), label: '已下架的产品（请改选）' }]
          : []),
      ]}
      hint={chosen && productTermsText(chosen)}
    />
  );
}

export function FinanceDemandForm(props: FinanceDemandFormProps) {
  const { applicant, products, productId = '', onSubmit, onClose } = props;
  const { company, name, tel } = applicantOf(applicant);
  const typed = { required: true, half: true, input: TextInput };
  return (
    <FormDialog
      title="提交融资需求"
      successMessage="已提交，园区会为您推荐银行"
      submitLabel="提交"
      schema={financeDemandFormSchema}
      initial={{
        company,
        amount: '',
        termMonths: '',
        purpose: '',
        productId,
        remark: '',
        contacts: name,
        tel,
      }}
      onSubmit={({ company: chosen, ...demand }) =>
        onSubmit({ ...demand, companyId: chosen?.value })
      }
      onClose={onClose}
    >
      {!company && <CompanyField search={applicant.searchCompanies} />}
      <Field name="amount" label="融资金额" {...typed} format="decimal" suffix="万元" />
      <Field name="termMonths" label="融资期限" {...typed} format="decimal" suffix="个月" />
      <Field
        name="purpose"
        label="资金用途"
        required
        input={Select}
        options={optionsOf(FINANCE_PURPOSES)}
        emptyLabel="请选择"
      />
      <ProductField products={products} label="意向产品" emptyLabel="请园区推荐" />
      <Field name="remark" label="补充说明" input={TextArea} maxLength={MAX_FINANCE_NOTE_LENGTH} />
      <Field name="contacts" label="联系人" {...typed} />
      <Field name="tel" label="联系电话" {...typed} inputMode="tel" />
      <Muted>园区推荐时，会把企业名称、金额、期限、用途和联系方式告知该银行。</Muted>
    </FormDialog>
  );
}
