import { object } from 'yup';
import { optionalText, pagingFields } from '../validation/fields.ts';

export const companyQuerySchema = object({
  ...pagingFields(),
  name: optionalText('企业名称', 100),
});
