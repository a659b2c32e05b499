import {
  addDays,
  controlMark,
  formatInstant,
  MAX_PASS_THINGS,
  PASS_TYPES,
  passTypes,
  transferTypeLabel,
  type Chemical,
  type Company,
  type GatePass,
  type NewGatePass,
  type PassType,
} from '@biopark/domain/internal';
import { gatePassFormSchema } from '@biopark/domain/internal/schemas';
import { Plus, Trash2 } from 'lucide-react';
import { useFieldArray, useWatch } from 'react-hook-form';
import { styled } from 'styled-components';
import { DateInput } from '../../../foundation/inputs/DateInput.tsx';
import { RadioGroup } from '../../../foundation/inputs/RadioGroup.tsx';
import { SearchSelect, type SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { TimeInput } from '../../../foundation/inputs/TimeInput.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Inline, Muted, Stack } from '../../../foundation/primitives/layout.ts';
import { useEnvironment } from '../../../foundation/theme/environment.ts';
import { CompanyField } from '../../../patterns/form/CompanyField.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { textsOf } from '../../../patterns/form/textsOf.ts';

export interface PassRequestProps {
  /** The company of a tenant. @default staff, who choose one */
  ownCompany?: Pick<Company, 'id' | 'name'>;
  /** For staff, who request in a company's name. */
  searchCompanies?: SearchOptions;
  /** Finds the chemicals that a delivery may list. */
  searchChemicals(name: string, options: { signal: AbortSignal }): Promise<Chemical[]>;
  /** Takes a new request. Without it none can be made. */
  onAdd?(pass: NewGatePass): Promise<unknown>;
}

interface PassFormDialogProps {
  request: PassRequestProps;
  formType: PassType;
  /** An earlier pass, of which all but the times is taken over. */
  copied: GatePass | undefined;
  onClose(): void;
}

const NEW_LINE = { chemical: null, thingsNum: '1' };
const typeOptions = PASS_TYPES.map((value) => ({ value, label: passTypes[value].label }));
const transferOptions = [1, 2].map((code) => ({
  value: String(code),
  label: transferTypeLabel(code),
}));

const chemicalOption = (
  chemical: Pick<Chemical, 'id' | 'name' | 'specification'> & { category?: string },
) => ({
  value: chemical.id,
  label: `${chemical.name}（${chemical.specification}）${controlMark([chemical])}`,
});

const Line = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr) 80px auto;
  align-items: start;
  gap: 8px;

  > button {
    margin-top: 26px;
  }
`;

function ThingLines({ searchChemicals }: Pick<PassRequestProps, 'searchChemicals'>) {
  const { fields, append, remove } = useFieldArray({ name: 'things' });
  const search: SearchOptions = async (text, options) =>
    (await searchChemicals(text, options)).map(chemicalOption);
  const full = fields.length >= MAX_PASS_THINGS;
  return (
    <Stack role="group" aria-label="配送物品">
      {fields.map(({ id }, index) => (
        <Line key={id}>
          <Field
            name={`things.${index}.chemical`}
            label={`物品${index + 1}`}
            required
            input={SearchSelect}
            search={search}
            placeholder="输入名称或CAS号"
          />
          <Field
            name={`things.${index}.thingsNum`}
            label={`数量${index + 1}`}
            required
            format="digits"
          />
          <Button
            variant="quiet"
            aria-label={`移除物品${index + 1}`}
            icon={<Trash2 />}
            disabled={fields.length === 1}
            onClick={() => remove(index)}
          />
        </Line>
      ))}
      <Inline>
        <Button
          icon={<Plus />}
          disabled={full}
          onClick={() => append(NEW_LINE, { shouldFocus: false })}
        >
          添加物品
        </Button>
        {full && <Muted role="status">最多添加{MAX_PASS_THINGS}种物品，其余请另行申请</Muted>}
      </Inline>
    </Stack>
  );
}

function PassFields({ request, today }: { request: PassRequestProps; today: string }) {
  const formType = useWatch<{ formType: PassType }>({ name: 'formType' });
  const { person, goods } = passTypes[formType];
  return (
    <>
      <Field name="formType" label="通行类型" required input={RadioGroup} options={typeOptions} />
      {!request.ownCompany && <CompanyField search={request.searchCompanies} />}
      <Field name="contacts" label={`${person}姓名`} required half />
      <Field name="tel" label={`${person}电话`} required half inputMode="tel" />
      <Field
        name="plateNumber"
        label="车牌号"
        required={formType !== 'cmt'}
        half={formType === 'wf'}
        placeholder={formType === 'cmt' ? '不用车可不填' : '如 川A12345'}
      />
      {formType === 'wf' && (
        <Field
          name="transferType"
          label="转运方式"
          required
          half
          input={RadioGroup}
          options={transferOptions}
        />
      )}
      <Field name="startDate" label="开始日期" required half input={DateInput} min={today} />
      <Field name="startTime" label="开始时间" required half input={TimeInput} />
      <Field name="endDate" label="结束日期" required half input={DateInput} min={today} />
      <Field name="endTime" label="结束时间" required half input={TimeInput} />
      {formType === 'wht' ? (
        <ThingLines searchChemicals={request.searchChemicals} />
      ) : (
        <Field
          name="goods"
          label={goods}
          required
          input={TextArea}
          maxLength={200}
          placeholder="写明名称和数量，门岗将据此核对"
        />
      )}
    </>
  );
}

export function PassFormDialog({ request, formType, copied, onClose }: PassFormDialogProps) {
  const [today = '', clock = ''] = formatInstant(useEnvironment().now().toISOString()).split(' ');
  const company =
    request.ownCompany ?? (copied && { id: copied.companyId, name: copied.companyName });
  const lines = copied?.things.map(
    ({ thingsDetail, thingsSpecification, thingsNum, category }) => ({
      chemical: chemicalOption({ ...thingsDetail, specification: thingsSpecification, category }),
      thingsNum: String(thingsNum),
    }),
  );
  return (
    <FormDialog
      title="申请通行"
      successMessage="已提交，审核通过后即可通行"
      submitLabel="提交"
      schema={gatePassFormSchema}
      initial={{
        ...textsOf(copied, 'contacts', 'tel', 'plateNumber', 'goods'),
        formType: copied?.formType ?? formType,
        company: company ? { value: company.id, label: company.name } : null,
        transferType: String(copied?.transferType ?? 2),
        startDate: today,
        startTime: `${clock.slice(0, 2)}:00`,
        endDate: clock < '17:00' ? today : addDays(today, 1),
        endTime: '18:00',
        things: lines?.length ? lines : [NEW_LINE],
      }}
      onSubmit={async ({ company: chosen, things, ...pass }) =>
        request.onAdd?.({
          ...pass,
          companyId: chosen?.value,
          things: things?.map(({ chemical, thingsNum }) => ({
            chemicalId: chemical?.value ?? '',
            thingsNum,
          })),
        })
      }
      onClose={onClose}
    >
      {copied?.rejectionReasons && (
        <Alert tone="warning">驳回原因：{copied.rejectionReasons}</Alert>
      )}
      <PassFields request={request} today={today} />
    </FormDialog>
  );
}
