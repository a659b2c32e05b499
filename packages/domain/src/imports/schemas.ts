import { object } from 'yup';
import { BILL_FAMILIES } from '../billing/families.ts';
import { choiceField, optionalDate, optionalText, pagingFields } from '../validation/fields.ts';

export const importHistoryQuerySchema = object({
  ...pagingFields(),
  family: choiceField('账单类型', BILL_FAMILIES),
  fileName: optionalText('文件名', 200),
  date: optionalDate('导入日期'),
});
