import {
  priceUnits,
  type Option,
  type Price,
  type PricedFamily,
  type PriceInput,
} from '@biopark/domain/internal';
import { priceFormSchema } from '@biopark/domain/internal/schemas';
import { useWatch } from 'react-hook-form';
import { DateInput } from '../../../foundation/inputs/DateInput.tsx';
import { RadioGroup } from '../../../foundation/inputs/RadioGroup.tsx';
import type { SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { CompanyField } from '../../../patterns/form/CompanyField.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { textsOf } from '../../../patterns/form/textsOf.ts';

interface PriceDialogProps {
  /** Absent for a new one. */
  price?: Price;
  families: Option[];
  searchCompanies: SearchOptions;
  onSave(input: PriceInput): Promise<unknown>;
  onClose(): void;
}

const scopes = [
  { value: 'park', label: '全园区' },
  { value: 'company', label: '单个企业' },
];

function Terms({ searchCompanies }: Pick<PriceDialogProps, 'searchCompanies'>) {
  const [family, scope] = useWatch<{ family: PricedFamily; scope: string }, ['family', 'scope']>({
    name: ['family', 'scope'],
  });
  const own = scope === 'company';
  return (
    <>
      {own && <CompanyField search={searchCompanies} />}
      <Field
        name="unitPrice"
        label="单价"
        required={!own}
        half
        format="decimal"
        suffix={priceUnits[family]}
        hint={own ? '填 0 为免收；留空则从该日起恢复园区标准' : undefined}
      />
      <Field
        name="startDate"
        label="生效日期"
        required
        half
        input={DateInput}
        hint={family === 'propertyManage' ? '月中调价按天分段计算' : '月中调价从下一期起计'}
      />
    </>
  );
}

export const PriceDialog = ({
  price,
  families,
  searchCompanies,
  onSave,
  onClose,
}: PriceDialogProps) => (
  <FormDialog
    title={price ? '编辑收费标准' : '新增收费标准'}
    successMessage={price ? '修改成功' : '添加成功'}
    schema={priceFormSchema}
    initial={{
      ...textsOf(price, 'unitPrice', 'startDate', 'note'),
      family: price?.family ?? 'water',
      scope: price?.companyId ? 'company' : 'park',
      company: price?.companyId ? { value: price.companyId, label: price.companyName } : null,
    }}
    onSubmit={({ scope, company, ...terms }) =>
      onSave({ ...terms, companyId: scope === 'company' ? company?.value : undefined })
    }
    onClose={onClose}
  >
    {price && (
      <Alert tone="info">已出的账单不会改变。调价请新增一条，这里只用来改正录错的内容。</Alert>
    )}
    <Field name="family" label="费用类型" required input={RadioGroup} options={families} />
    <Field name="scope" label="适用范围" required input={RadioGroup} options={scopes} />
    <Terms searchCompanies={searchCompanies} />
    <Field name="note" label="备注" />
  </FormDialog>
);
