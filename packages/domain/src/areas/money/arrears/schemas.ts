import { number, object } from 'yup';
import {
  choiceField,
  idField,
  idsSchema,
  optionalId,
  optionalText,
  pagingFields,
} from '../../../core/validation/fields.ts';
import { monthRangeFields } from '../../../core/validation/monthRange.ts';
import { BILL_FAMILIES } from '../billing/families.ts';
import { AGE_BANDS, MAX_ARREARS_NOTE_LENGTH } from './ageing.ts';

const scopeFields = () => ({
  companyName: optionalText('企业名称', 100),
  companyId: optionalId(),
  family: choiceField('账单类型', BILL_FAMILIES),
});

export const arrearsFiltersSchema = object({
  ...scopeFields(),
  /** Keeps the companies that owe something of this age. */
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

export const collectionFiltersSchema = object({ ...scopeFields(), ...monthRangeFields() });

export const statementQuerySchema = object({
  companyId: optionalId().required('请选择企业'),
  ...monthRangeFields(),
});
