import { object } from 'yup';
import { choiceField, optionalText, pagingFields } from '../validation/fields.ts';
import { APPLICATION_STAGES } from './application.ts';

export const applicationQuerySchema = object({
  ...pagingFields(),
  stage: choiceField('进度', APPLICATION_STAGES),
  keyword: optionalText('关键词', 100),
});
