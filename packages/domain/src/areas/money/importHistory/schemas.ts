import { boolean, object } from 'yup';
import {
  choiceField,
  importOptionsSchema,
  optionalDate,
  optionalText,
  pagingFields,
} from '../../../core/validation/fields.ts';
import { BILL_FAMILIES } from '../billing/families.ts';
import { importKinds } from './importKinds.ts';

export const importHistoryQuerySchema = object({
  ...pagingFields(),
  kind: choiceField('类型', importKinds()),
  family: choiceField('账单类型', BILL_FAMILIES),
  /** Any part of the name. */
  fileName: optionalText('文件名', 200),
  date: optionalDate('导入日期'),
});

export const importConsentSchema = importOptionsSchema.shape({
  allowSimilar: boolean().label('allowSimilar').default(false),
});
