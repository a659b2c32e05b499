import { object } from 'yup';
import { optionalText, requiredText } from '../../../core/validation/fields.ts';
import { MAX_REOPENING_REASON_LENGTH } from './monthTables.ts';
import { monthField } from '../../../core/validation/monthRange.ts';

export const monthQuerySchema = object({ month: monthField() });

export const monthClosingSchema = object({
  month: monthField().required('请选择月份'),
  /** Of the report that the clerk has read. */
  stamp: optionalText('报表标记', 64).required('缺少报表标记，请刷新后重试'),
});

export const monthReopeningSchema = monthClosingSchema.shape({
  reason: requiredText('反结账原因', MAX_REOPENING_REASON_LENGTH),
});
