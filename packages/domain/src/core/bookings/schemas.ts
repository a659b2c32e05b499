import { number, object } from 'yup';
import { parseClockTime } from '../calendar/clockTime.ts';
import {
  chosenOption,
  contactPhoneField,
  idField,
  optionalDate,
  optionalId,
  optionalText,
  parsedText,
  requiredText,
} from '../validation/fields.ts';
import { MAX_REJECTION_LENGTH } from '../workflow/review.ts';
import type { BookingStatus } from './booking.ts';

/** `HH:mm`. */
export const clockField = (label: string) =>
  parsedText(label, parseClockTime, (time) => time.slice(0, 5)).required(`请选择${label}`);

export const hoursFields = () => ({
  from: clockField('开始时间'),
  to: clockField('结束时间').test('order', '结束时间须晚于开始时间', (to, { parent }) => {
    const { from } = parent as { from?: string };
    return !from || !to || from < to;
  }),
});

export const slotFields = () => ({
  date: optionalDate('预约日期').required('请选择预约日期'),
  ...hoursFields(),
});

export const contactFields = () => ({
  companyId: optionalId(),
  contactName: requiredText('申请人', 50),
  contactNum: contactPhoneField('请输入联系电话'),
  backup: optionalText('备注', 200),
});

/** What a form holds in place of `companyId`. */
export const applicantCompanyField = () => ({ company: chosenOption('请选择申请企业') });

export const statusField = () =>
  number<BookingStatus>()
    .transform((value: unknown, sent: unknown) => (sent === '' ? undefined : value))
    .oneOf([0, 1, 2, 3, 4, 5])
    .label('状态');

/** For a form that says 拒绝 or another verb where a review says 驳回. */
export const reasonSchemaFor = (verb: string, maxLength = MAX_REJECTION_LENGTH) =>
  object({ reason: requiredText(`${verb}原因`, maxLength) });

export const bookingAuditSchema = object({
  id: idField(),
  status: number<1 | 2>().oneOf([1, 2]).required('请选择处理结果').label('处理结果'),
  reason: optionalText('原因', MAX_REJECTION_LENGTH).when('status', ([status], reason) =>
    status === 2 ? reason.required('请输入原因') : reason.strip(),
  ),
});
