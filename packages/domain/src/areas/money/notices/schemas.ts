import { object } from 'yup';
import {
  choiceField,
  chosenOption,
  optionalId,
  optionalText,
  pagingFields,
} from '../../../core/validation/fields.ts';
import { paymentNoticeStateLabels, type PaymentNoticeState } from './notice.ts';
import { monthField } from '../../../core/validation/monthRange.ts';

export const noticeQuerySchema = object({
  ...pagingFields(),
  month: monthField(),
  companyName: optionalText('企业名称', 100),
  companyId: optionalId(),
  noticeNo: optionalText('通知单编号', 32),
  state: choiceField('缴费状态', Object.keys(paymentNoticeStateLabels) as PaymentNoticeState[]),
  delivery: choiceField('送达情况', ['unreached', 'unread', 'read'] as const),
});

export const noticeMonthSchema = object({ month: monthField().required('请选择月份') });

export const noticeRequestSchema = noticeMonthSchema.shape({
  companyId: optionalId().required('请选择企业'),
});

export const noticeFormSchema = noticeMonthSchema.shape({ company: chosenOption('请选择企业') });
