import { number, object, string } from 'yup';
import { parseMonth } from '../calendar/parseDate.ts';
import { formatPeriod, parsePeriod } from '../calendar/period.ts';
import { REGIONS } from '../companies/regions.ts';
import {
  amountField,
  choiceField,
  decimalField,
  idField,
  optionalDate,
  optionalId,
  optionalText,
  pagingFields,
  parsedText,
  requiredText,
} from '../validation/fields.ts';
import { BILL_STATES } from './bill.ts';
import { MAX_ROOM_LENGTH, USAGE_DECIMALS } from './families.ts';

const month = (label: string) =>
  parsedText(label, parseMonth, (date) => date.slice(0, 7).replace('-', '.'));

const filterFields = () => ({
  companyName: optionalText('企业名称', 100),
  companyId: optionalId(),
  state: choiceField('缴费状态', BILL_STATES),
  startM: month('开始月份'),
  endM: month('结束月份').test(
    'order',
    '结束月份不能早于开始月份',
    (end, { parent }) => !end || !parent.startM || end >= parent.startM,
  ),
  region: choiceField('区域', REGIONS),
});

export const billFiltersSchema = object(filterFields());

export const billQuerySchema = object({ ...pagingFields(), ...filterFields() });

const editableFields = () => ({
  roomNum: requiredText('房间号', MAX_ROOM_LENGTH),
  region: choiceField('区域', REGIONS).nullable(),
  usage: decimalField('用量', USAGE_DECIMALS).nullable(),
  cost: amountField('费用').required('请输入费用'),
  payDate: optionalDate('缴费日期').nullable(),
  state: choiceField('缴费状态', BILL_STATES).required('请选择缴费状态'),
});

export const billEditSchema = object({
  ...editableFields(),
  id: idField(),
  version: number()
    .integer()
    .min(1)
    .max(2 ** 31 - 1)
    .required('缺少账单版本，请刷新后重试')
    .label('账单版本'),
  companyId: optionalId(),
  period: parsedText('账期', parsePeriod, formatPeriod).required('请选择账期'),
});

/** The edit dialog holds the company as a choice and the period as two dates. */
export const billFormSchema = object({
  ...editableFields(),
  company: object({ value: string().required(), label: string().required() })
    .nullable()
    .defined()
    .test('chosen', '请选择企业', (company) => company !== null),
  periodStart: optionalDate('账期开始').required('请选择账期开始日期'),
  periodEnd: optionalDate('账期结束')
    .required('请选择账期结束日期')
    .test(
      'order',
      '结束日期不能早于开始日期',
      (end, { parent }) => !end || !parent.periodStart || end >= parent.periodStart,
    ),
});
