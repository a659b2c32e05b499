import {
  MAX_BILL_NOTE_LENGTH,
  type MeterMonth,
  type MeterMonthKey,
  type ReadingInput,
} from '@biopark/domain/internal';
import { readingFormSchema } from '@biopark/domain/internal/schemas';
import { useWatch } from 'react-hook-form';
import { RadioGroup } from '../../../foundation/inputs/RadioGroup.tsx';
import type { SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Muted } from '../../../foundation/primitives/layout.ts';
import { CompanyField } from '../../../patterns/form/CompanyField.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { textsOf } from '../../../patterns/form/textsOf.ts';
import { meterLabel } from './meterColumns.tsx';

interface ReadingDialogProps {
  meter: MeterMonth;
  searchCompanies: SearchOptions;
  onSave(reading: Omit<ReadingInput, keyof MeterMonthKey>): Promise<unknown>;
  onClose(): void;
}

const payers = [
  { value: 'holder', label: '房间的使用方' },
  { value: 'company', label: '指定企业' },
  { value: 'park', label: '园区承担' },
];

function NamedPayer({ search }: { search: SearchOptions }) {
  const paidBy = useWatch<{ paidBy: string }, 'paidBy'>({ name: 'paidBy' });
  return paidBy === 'company' ? <CompanyField label="缴费企业" search={search} /> : null;
}

export function ReadingDialog({ meter, searchCompanies, onSave, onClose }: ReadingDialogProps) {
  const { currentReading, paidBy, companyId, companyName, hasBill, problem } = meter;
  return (
    <FormDialog
      title={currentReading ? '更正读数' : '抄表'}
      successMessage="保存成功"
      schema={readingFormSchema}
      initial={{
        ...textsOf(meter, 'currentReading', 'oldReading', 'newReading', 'paidBy'),
        company: paidBy === 'company' ? { value: companyId, label: companyName } : null,
        reason: '',
      }}
      onSubmit={({ company, ...reading }) => onSave({ ...reading, companyId: company?.value })}
      onClose={onClose}
    >
      <Muted>
        {meterLabel(meter)}，{meter.month}，上期读数 {meter.previousReading}，倍率{' '}
        {meter.multiplier}
      </Muted>
      {problem && <Alert tone="warning">{problem}</Alert>}
      {hasBill && (
        <Alert tone="warning">
          该读数已出账。账单将按原单价随之更正，下一期的账单也是；已推送的会通知企业。手工改过的费用不变。
        </Alert>
      )}
      <Field name="currentReading" label="本期读数" required format="decimal" />
      <Field name="oldReading" label="旧表止数" half format="decimal" hint="本期换过表才填" />
      <Field name="newReading" label="新表起数" half format="decimal" hint="留空为 0" />
      <Field name="paidBy" label="由谁缴费" input={RadioGroup} options={payers} />
      <NamedPayer search={searchCompanies} />
      {(currentReading !== null || meter.state === 'carried') && (
        <Field
          name="reason"
          label="更正原因"
          required={hasBill}
          input={TextArea}
          maxLength={MAX_BILL_NOTE_LENGTH}
          hint="本期或下一期已出账时必填"
        />
      )}
    </FormDialog>
  );
}
