import { object } from 'yup';
import {
  choiceField,
  optionalId,
  optionalText,
  pagingFields,
} from '../../../core/validation/fields.ts';
import { ACCOUNT_FIGURES } from './figures.ts';

export const companyAccountFiltersSchema = object({
  companyName: optionalText('企业名称', 100),
  companyId: optionalId(),
  /** Keeps the companies for which this figure is above 0. */
  having: choiceField('账户情况', ACCOUNT_FIGURES),
});

export const companyAccountQuerySchema = companyAccountFiltersSchema.shape(pagingFields());

export const creditUseSchema = object({
  companyId: optionalId().required('请选择企业'),
  /** Limits it to one bill. */
  billId: optionalId(),
});
