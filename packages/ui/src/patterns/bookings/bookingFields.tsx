import {
  isCalendarDate,
  parkDate,
  slotHours,
  type BookingSlot,
  type CalendarDate,
} from '@biopark/domain/internal';
import { useWatch } from 'react-hook-form';
import { DateInput } from '../../foundation/inputs/DateInput.tsx';
import { TextArea } from '../../foundation/inputs/TextArea.tsx';
import { TimeInput } from '../../foundation/inputs/TimeInput.tsx';
import { useLoad } from '../../foundation/state/useLoad.ts';
import { useEnvironment } from '../../foundation/theme/environment.ts';
import { CompanyField } from '../form/CompanyField.tsx';
import { Field } from '../form/Field.tsx';
import type { BookingApplicantProps } from './applicant.ts';

type LoadTaken = (date: CalendarDate, signal: AbortSignal) => Promise<BookingSlot[]>;

function useTakenHint(loadTaken: LoadTaken): string | undefined {
  const date = useWatch({ name: 'date' }) as string;
  const { data, loading, error } = useLoad(date, async (signal) =>
    isCalendarDate(date) ? loadTaken(date, signal) : null,
  );
  if (error) return '未能查询当天的预约，提交时仍会核对';
  if (!data || loading) return '选择日期后显示已被预约的时段';
  return data.length > 0
    ? `已被预约：${data.map((slot) => slotHours(slot)).join('、')}`
    : '当天还没有预约';
}

/** A form's `date`, `from` and `to`, with what is already taken on that date. */
export function SlotFields({ loadTaken }: { loadTaken: LoadTaken }) {
  const today = parkDate(useEnvironment().now());
  return (
    <>
      <Field
        name="date"
        label="预约日期"
        required
        input={DateInput}
        min={today}
        hint={useTakenHint(loadTaken)}
      />
      <Field name="from" label="开始时间" required half input={TimeInput} />
      <Field name="to" label="结束时间" required half input={TimeInput} />
    </>
  );
}

export const ApplicantFields = ({ searchCompanies }: BookingApplicantProps) => (
  <>
    <CompanyField label="申请企业" search={searchCompanies} />
    <Field name="contactName" label="申请人" required half />
    <Field name="contactNum" label="联系电话" required half inputMode="tel" />
    <Field name="backup" label="备注" input={TextArea} maxLength={200} />
  </>
);
