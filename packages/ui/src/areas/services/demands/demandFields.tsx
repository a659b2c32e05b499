import {
  demandFilesRule,
  demandGuides,
  demandParticularsOf,
  demandTypes,
  MAX_DEMAND_LENGTH,
  offeredEntries,
  type DemandKind,
  type NewDemand,
  type Option,
} from '@biopark/domain/internal';
import { demandFormSchema } from '@biopark/domain/internal/schemas';
import type { InferType } from 'yup';
import { entryOptions, useParkLists } from '../../../foundation/host/useParkLists.ts';
import { DateInput } from '../../../foundation/inputs/DateInput.tsx';
import type { SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { Select } from '../../../foundation/inputs/Select.tsx';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import type { UploadFile } from '../../../foundation/theme/environment.ts';
import { UploadSlot } from '../../../patterns/files/UploadSlot.tsx';
import { CompanyField } from '../../../patterns/form/CompanyField.tsx';
import { EmptyListNotice } from '../../../patterns/form/EmptyListNotice.tsx';
import { Field } from '../../../patterns/form/Field.tsx';

export interface DemandFormParts {
  kind: DemandKind;
  company: Option | null;
  contact: Partial<Pick<NewDemand, 'contacts' | 'tel'>> | undefined;
  searchCompanies: SearchOptions | undefined;
  upload: UploadFile | undefined;
  onAdd(demand: NewDemand): Promise<unknown>;
}

type Values = InferType<ReturnType<typeof demandFormSchema>>;

/** The rules and first values of a kind's form, in a dialog or on a page. */
export function demandSubmission({ kind, company, contact, onAdd }: DemandFormParts) {
  const types = demandTypes[kind];
  return {
    schema: demandFormSchema(kind),
    initial: {
      ...(types && { [types.field]: '' }),
      ...Object.fromEntries(demandParticularsOf(kind).map(({ name }) => [name, ''])),
      contacts: contact?.contacts ?? '',
      tel: contact?.tel ?? '',
      company,
      serviceDemand: '',
      files: [],
    },
    onSubmit: ({ company: chosen, files, ...demand }: Values) =>
      onAdd({ ...demand, companyId: chosen?.value, fileIds: files.map(({ id }) => id) }),
  };
}

export function DemandFields({ kind, searchCompanies, upload }: DemandFormParts) {
  const types = demandTypes[kind];
  const lists = useParkLists();
  const offered = types && offeredEntries(lists[types.list]);
  return (
    <>
      <EmptyListNotice list="serviceTypes" of={offered} />
      {types && (
        <Field
          name={types.field}
          label="服务类型"
          required
          input={Select}
          options={entryOptions(offered ?? [])}
          emptyLabel="请选择"
        />
      )}
      <Field name="contacts" label="联系人姓名" required half />
      <Field
        name="tel"
        label="联系电话"
        required
        half
        inputMode="tel"
        placeholder="手机号或座机号"
      />
      <CompanyField search={searchCompanies} />
      {demandParticularsOf(kind).map(({ name, label, type }) =>
        type === 'date' ? (
          <Field key={name} name={name} label={label} required half input={DateInput} />
        ) : (
          <Field key={name} name={name} label={label} required />
        ),
      )}
      <Field
        name="serviceDemand"
        label="服务需求"
        required
        input={TextArea}
        maxLength={MAX_DEMAND_LENGTH}
        placeholder={demandGuides[kind].prompt}
      />
      {upload && (
        <Field name="files" {...demandFilesRule(kind)} input={UploadSlot} upload={upload} />
      )}
    </>
  );
}
