import { object } from 'yup';
import { parseMonth } from '../../../core/calendar/parseDate.ts';
import { optionalText, parsedText, requiredText } from '../../../core/validation/fields.ts';
import { MAX_REOPENING_REASON_LENGTH, monthOfDay } from './monthTables.ts';

const month = () => parsedText('月份', parseMonth, monthOfDay);

export const monthQuerySchema = object({ month: month() });

export const monthClosingSchema = object({
  month: month().required('请选择月份'),
  /** Of the report that the clerk has read. */
  stamp: optionalText('报表标记', 64).required('缺少报表标记，请刷新后重试'),
});

export const monthReopeningSchema = monthClosingSchema.shape({
  reason: requiredText('反结账原因', MAX_REOPENING_REASON_LENGTH),
});
