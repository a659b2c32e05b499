import { object } from 'yup';
import { choiceField, optionalDate, optionalText, pagingFields } from '../validation/fields.ts';
import { APPLICATION_STAGES } from './application.ts';

export const applicationQuerySchema = object({
  ...pagingFields(),
  stage: choiceField('进度', APPLICATION_STAGES),
  keyword: optionalText('关键词', 100),
});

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
