import { object, string } from 'yup';
import {
  choiceField,
  decimalField,
  optionalDate,
  optionalId,
  optionalText,
  pagingFields,
  requiredText,
  versionedFields,
} from '../../../core/validation/fields.ts';
import { MAX_BILL_NAME_LENGTH, MAX_BILL_NOTE_LENGTH, USAGE_DECIMALS } from '../billing/families.ts';
import {
  MAX_METER_NO_LENGTH,
  METERED_FAMILIES,
  PRICED_FAMILIES,
  readingStateLabels,
  type ReadingState,
} from './charge.ts';
import { monthField } from '../../../core/validation/monthRange.ts';

const figure = (label: string) => decimalField(label, USAGE_DECIMALS);

export const priceQuerySchema = object({
  ...pagingFields(),
  family: choiceField('费用类型', PRICED_FAMILIES),
  companyName: optionalText('企业名称', 100),
});

const priceFields = () => ({
  family: choiceField('费用类型', PRICED_FAMILIES).required('请选择费用类型'),
  startDate: optionalDate('生效日期').required('请选择生效日期'),
  note: optionalText('备注', MAX_BILL_NOTE_LENGTH),
});

export const priceSchema = object({
  ...priceFields(),
  /** Without it the price is the park's. */
  companyId: optionalId(),
  /** A company's may be left out, which returns it to the park's price. */
  unitPrice: figure('单价').test('needed', '请输入单价', (price, { parent }) =>
    Boolean(price ?? parent.companyId),
  ),
});

/** A `SearchSelect`'s choice that only one answer of the form asks for. */
const companyIf = (field: string) =>
  object({ value: string().required(), label: string().required() })
    .nullable()
    .default(null)
    .test(
      'chosen',
      '请选择企业',
      (option, { parent }) => option !== null || parent[field] !== 'company',
    );

export const priceFormSchema = object({
  ...priceFields(),
  scope: choiceField('适用范围', ['park', 'company']).required('请选择适用范围'),
  company: companyIf('scope'),
  unitPrice: figure('单价').test(
    'needed',
    '请输入单价',
    (price, { parent }) => Boolean(price) || parent.scope === 'company',
  ),
});

export const meterQuerySchema = object({
  ...pagingFields(20),
  month: monthField(),
  family: choiceField('类型', METERED_FAMILIES),
  /** Any part of the room, the meter's number or the company's name. */
  keyword: optionalText('房间或企业', 100),
  state: choiceField('状态', Object.keys(readingStateLabels) as ReadingState[]),
});

export const readingSheetSchema = object({ month: monthField() });

export const meterSchema = object({
  family: choiceField('类型', METERED_FAMILIES).required('请选择类型'),
  /** A registered room, with its building where the number is not unique. */
  room: requiredText('房间号', 2 * MAX_BILL_NAME_LENGTH),
  meterNo: optionalText('表号', MAX_METER_NO_LENGTH),
  multiplier: figure('倍率').test('positive', '倍率必须大于 0', (value) => Number(value) !== 0),
  firstMonth: monthField('起用月份').required('请选择起用月份'),
  initialReading: figure('起始读数').required('请输入起始读数'),
  lastMonth: monthField('最后月份').test(
    'order',
    '最后月份不能早于起用月份',
    (last, { parent }) => !last || !parent.firstMonth || last >= parent.firstMonth,
  ),
});

const readingFields = () => ({
  currentReading: figure('本期读数').required('请输入本期读数'),
  oldReading: figure('旧表止数'),
  newReading: figure('新表起数'),
  paidBy: choiceField('由谁缴费', ['holder', 'company', 'park']),
  /** Needed when the change alters a bill. Its company is told. */
  reason: optionalText('更正原因', MAX_BILL_NOTE_LENGTH),
});

/** A meter's id and version, and one of its months. */
export const meterMonthSchema = object({
  ...versionedFields(),
  month: monthField().required('请选择月份'),
});

export const readingSchema = meterMonthSchema.shape({
  ...readingFields(),
  companyId: optionalId(),
});

export const readingFormSchema = object({ ...readingFields(), company: companyIf('paidBy') });
