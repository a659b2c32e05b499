import type { Article, Option, PolicyPush, PolicyPushReport } from '@biopark/domain/internal';
import { policyPushFormSchema } from '@biopark/domain/internal/schemas';
import { X } from 'lucide-react';
import { useRef } from 'react';
import { useWatch } from 'react-hook-form';
import type { ControlProps } from '../../../foundation/inputs/control.ts';
import { RadioGroup } from '../../../foundation/inputs/RadioGroup.tsx';
import { SearchSelect, type SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Inline, Stack } from '../../../foundation/primitives/layout.ts';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';

interface PolicyPushDialogProps {
  policy: Article;
  searchCompanies: SearchOptions | undefined;
  onPush(push: PolicyPush): Promise<PolicyPushReport>;
  onClose(): void;
}

const audiences = [
  { value: 'all', label: '全部在园企业' },
  { value: 'chosen', label: '指定企业' },
];

const describe = ({ sent, repeated, unreachable }: PolicyPushReport) =>
  [
    `已推送给 ${sent} 家企业`,
    repeated > 0 && `${repeated} 家此前已收到`,
    unreachable > 0 && `${unreachable} 家没有可接收的管理员`,
  ]
    .filter(Boolean)
    .join('，');

function CompaniesInput({
  value,
  onValueChange,
  ...rest
}: ControlProps<Option[]> & { search: SearchOptions }) {
  const without = (company: Option) => value.filter((other) => other.value !== company.value);
  return (
    <Stack>
      <SearchSelect
        {...rest}
        value={null}
        onValueChange={(company) => company && onValueChange([...without(company), company])}
      />
      {value.length > 0 && (
        <Inline>
          {value.map((company) => (
            <Button
              key={company.value}
              icon={<X />}
              aria-label={`移除 ${company.label}`}
              onClick={() => onValueChange(without(company))}
            >
              {company.label}
            </Button>
          ))}
        </Inline>
      )}
    </Stack>
  );
}

const ChosenCompanies = ({ search }: { search: SearchOptions }) =>
  useWatch({ name: 'audience' }) === 'chosen' && (
    <Field name="companies" label="企业" required input={CompaniesInput} search={search} />
  );

export function PolicyPushDialog({
  policy,
  searchCompanies,
  onPush,
  onClose,
}: PolicyPushDialogProps) {
  const outcome = useRef('');
  return (
    <FormDialog
      title="推送政策"
      submitLabel="推送"
      closeQuestion={null}
      successMessage={() => outcome.current}
      schema={policyPushFormSchema}
      initial={{ audience: 'all', companies: [] }}
      onSubmit={async ({ audience, companies }) => {
        const companyIds = audience === 'all' ? undefined : companies.map(({ value }) => value);
        outcome.current = describe(await onPush({ id: policy.id, companyIds }));
      }}
      onClose={onClose}
    >
      <Alert>《{policy.title}》将以站内消息发给企业管理员，每家企业只会收到一次</Alert>
      <Field
        name="audience"
        label="推送范围"
        input={RadioGroup}
        options={searchCompanies ? audiences : audiences.slice(0, 1)}
      />
      {searchCompanies && <ChosenCompanies search={searchCompanies} />}
    </FormDialog>
  );
}
