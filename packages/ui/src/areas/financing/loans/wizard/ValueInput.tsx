import { loanUnitOf, type LoanValueField } from '@biopark/domain/internal';
import { createContext, useContext, type ContextType } from 'react';
import { optionsOf, Select } from '../../../../foundation/inputs/Select.tsx';
import type { TextFormat } from '../../../../foundation/inputs/TextInput.tsx';
import type { UploadFile } from '../../../../foundation/theme/environment.ts';
import { UploadSlot } from '../../../../patterns/files/UploadSlot.tsx';
import { Field } from '../../../../patterns/form/Field.tsx';
import {
  ProductsInput,
  ProseInput,
  SchoolsInput,
  YesNoInput,
  type LoanProductChoice,
} from './loanInputs.tsx';

/** What some fields need from the host. Keep its identity, or every field renders anew. */
export const FieldSupplies = createContext<{
  upload?: UploadFile;
  products?: readonly LoanProductChoice[];
}>({});

const formats: Partial<Record<LoanValueField['kind'], TextFormat>> = {
  mobile: 'mobile',
  count: 'digits',
  year: 'digits',
  amount: 'decimal',
  signedAmount: 'decimal',
};

function inputFor(
  field: LoanValueField,
  name: string,
  supplies: ContextType<typeof FieldSupplies>,
) {
  const { kind, label, required, hint, placeholder } = field;
  const look = { name, label, required, hint };
  switch (kind) {
    case 'products':
      return <Field {...look} input={ProductsInput} products={supplies.products ?? []} />;
    case 'files':
      return <Field {...look} input={UploadSlot} upload={supplies.upload} />;
    case 'schools':
      return <Field {...look} input={SchoolsInput} placeholder={placeholder} />;
    case 'yesNo':
      return <Field {...look} input={YesNoInput} />;
    case 'prose':
      return (
        <Field
          {...look}
          input={ProseInput}
          noneLabel={field.offersNone ? `${label}填“无”` : undefined}
        />
      );
    case 'choice':
      return (
        <Field
          {...look}
          input={Select}
          emptyLabel="请选择"
          options={optionsOf(field.options ?? [])}
        />
      );
    default:
      return (
        <Field
          {...look}
          format={formats[kind]}
          suffix={loanUnitOf(field)}
          placeholder={placeholder}
          // A phone's decimal keypad has no minus.
          {...(kind === 'signedAmount' && { inputMode: 'text' })}
        />
      );
  }
}

/** The input that a definition calls for. `data-path` is how a fault's link finds it. */
export const ValueInput = ({
  field,
  path = field.name,
}: {
  field: LoanValueField;
  path?: string;
}) => (
  <div data-path={path} data-kind={field.kind}>
    {inputFor(field, path, useContext(FieldSupplies))}
  </div>
);
