import {
  demandKinds,
  demandTypes,
  MAX_DEMAND_LENGTH,
  type DemandKind,
  type NewDemand,
  type Option,
} from '@biopark/domain';
import { demandFormSchema } from '@biopark/domain/schemas';
import { CompanyField } from '../companies/CompanyField.tsx';
import { Field } from '../form/Field.tsx';
import { FormDialog } from '../form/FormDialog.tsx';
import type { SearchOptions } from '../inputs/SearchSelect.tsx';
import { Select } from '../inputs/Select.tsx';
import { TextArea } from '../inputs/TextArea.tsx';
import { TextInput } from '../inputs/TextInput.tsx';

interface DemandFormDialogProps {
  kind: DemandKind;
  company: Option | null;
  contact: Partial<Pick<NewDemand, 'contacts' | 'tel'>> | undefined;
  searchCompanies: SearchOptions | undefined;
  onAdd(demand: NewDemand): Promise<unknown>;
  onClose(): void;
}

export function DemandFormDialog(props: DemandFormDialogProps) {
  const { kind, contact, onAdd } = props;
  const types = demandTypes[kind];
  return (
    <FormDialog
      title={`新增${demandKinds[kind].label}需求`}
      successMessage="新增成功"
      submitLabel="提交"
      schema={demandFormSchema(kind)}
      initial={{
        ...(types && { [types.field]: '' }),
        contacts: contact?.contacts ?? '',
        tel: contact?.tel ?? '',
        company: props.company,
        serviceDemand: '',
      }}
      onSubmit={({ company, ...demand }) => onAdd({ ...demand, companyId: company?.value })}
      onClose={props.onClose}
    >
      {types && (
        <Field
          name={types.field}
          label="服务类型"
          required
          input={Select}
          options={Object.entries(types.labels).map(([value, label]) => ({ value, label }))}
          emptyLabel="请选择"
        />
      )}
      <Field name="contacts" label="联系人姓名" required half input={TextInput} />
      <Field
        name="tel"
        label="联系电话"
        required
        half
        input={TextInput}
        inputMode="tel"
        placeholder="手机号或座机号"
      />
      <CompanyField search={props.searchCompanies} />
      <Field
        name="serviceDemand"
        label="服务需求"
        required
        input={TextArea}
        maxLength={MAX_DEMAND_LENGTH}
        placeholder="请说明事项、数量和期望的时间"
      />
    </FormDialog>
  );
}
