import { object } from 'yup';
import {
  choiceField,
  optionalDate,
  optionalText,
  pagingFields,
} from '../../../core/validation/fields.ts';

export const messageQuerySchema = object({
  ...pagingFields(),
  state: choiceField('状态', ['unread', 'read']),
});

export const logQuerySchema = object({
  ...pagingFields(20),
  actor: optionalText('操作人', 50),
  keyword: optionalText('关键词', 100),
  date: optionalDate('日期'),
});
