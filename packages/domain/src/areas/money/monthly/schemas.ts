import { array, object } from 'yup';
import {
  choiceField,
  idField,
  optionalText,
  requiredText,
} from '../../../core/validation/fields.ts';
import { monthField } from '../../../core/validation/monthRange.ts';
import { BILL_FAMILIES, MAX_BILL_NOTE_LENGTH } from '../billing/families.ts';

const family = () => choiceField('账单类型', BILL_FAMILIES).required('请选择账单类型');

export const billingMonthQuerySchema = object({
  /** @default the month that is being billed today */
  month: monthField('月份'),
});

export const billingLinesQuerySchema = billingMonthQuerySchema.shape({ family: family() });

export const billingIssueSchema = object({
  month: monthField('月份').required('请选择月份'),
  /** That of the preview which the clerk confirmed. */
  stamp: optionalText('预览编号', 64).required('缺少预览编号，请刷新后重试'),
});

export const runWithdrawalFormSchema = object({
  families: array(family())
    .label('账单类型')
    .min(1, '请选择要撤回的账单类型')
    .required('请选择要撤回的账单类型'),
  reason: requiredText('撤回原因', MAX_BILL_NOTE_LENGTH),
});

export const runWithdrawalSchema = runWithdrawalFormSchema.shape({ id: idField() });
