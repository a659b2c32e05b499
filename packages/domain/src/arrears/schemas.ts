import { number, object } from 'yup';
import { BILL_FAMILIES } from '../billing/families.ts';
import { parseMonth } from '../calendar/parseDate.ts';
import {
  choiceField,
  idField,
  idsSchema,
  optionalId,
  optionalText,
  pagingFields,
  parsedText,
} from '../validation/fields.ts';
import { AGE_BANDS, MAX_ARREARS_NOTE_LENGTH } from './ageing.ts';

const monthField = (label: string) =>
  parsedText(label, parseMonth, (date) => date.slice(0, 7).replace('-', '.'));

const spanFields = () => ({
  startM: monthField('开始月份'),
  endM: monthField('结束月份').test(
    'order',
    '结束月份不能早于开始月份',
    (end, { parent }) => !(end && parent.startM > end),
  ),
});

const scopeFields = () => ({
  companyName: optionalText('企业名称', 100),
  companyId: optionalId(),
  family: choiceField('账单类型', BILL_FAMILIES),
});

export const arrearsFiltersSchema = object({
  ...scopeFields(),
  band: choiceField('账龄', AGE_BANDS),
});

export const arrearsQuerySchema = arrearsFiltersSchema.shape(pagingFields());

export const arrearsReminderFormSchema = object({
  message: optionalText('附言', MAX_ARREARS_NOTE_LENGTH),
});

export const arrearsReminderSchema = idsSchema('催缴').shape({
  family: choiceField('账单类型', BILL_FAMILIES),
  message: optionalText('附言', MAX_ARREARS_NOTE_LENGTH),
});

export const arrearsNoteSchema = object({
  id: idField(),
  // A company without a note is at version 0.
  version: number().label('备注版本').integer().min(0).required('缺少备注版本，请刷新后重试'),
  note: optionalText('跟进备注', MAX_ARREARS_NOTE_LENGTH),
});

export const collectionFiltersSchema = object({ ...scopeFields(), ...spanFields() });

export const statementQuerySchema = object({
  companyId: optionalId().required('请选择企业'),
  ...spanFields(),
});
