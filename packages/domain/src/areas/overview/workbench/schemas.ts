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
  /** Any part of the actor's name. */
  actor: optionalText('操作人', 50),
  /** Any part of the action, the note, or the record's name or id. */
  keyword: optionalText('关键词', 100),
  date: optionalDate('日期'),
});
