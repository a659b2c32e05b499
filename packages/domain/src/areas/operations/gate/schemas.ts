import { array, number, object, string } from 'yup';
import { parseClockTime } from '../../../core/calendar/clockTime.ts';
import { isCalendarDate } from '../../../core/calendar/dates.ts';
import { toHalfWidth } from '../../../core/text/text.ts';
import {
  choiceField,
  chosenOption,
  contactPhoneField,
  fileIds,
  idField,
  mobileField,
  optionalDate,
  optionalId,
  optionalText,
  pagingFields,
  parsedText,
  requiredText,
  uploadedFiles,
  versionedFields,
} from '../../../core/validation/fields.ts';
import { MAX_REJECTION_LENGTH } from '../../../core/workflow/review.ts';
import { isValidPassword, PASSWORD_RULE_MESSAGE } from '../../people/index.ts';
import type { PassState, PassType } from './calls.ts';
import { CHEMICAL_CATEGORIES, MAX_PASS_THINGS, PASS_TYPES, passStateLabels } from './labels.ts';
import { parsePlate } from './plate.ts';
import { passInstant } from './rules.ts';

const MAX_PASS_DAYS = 7;
const TOO_MANY_THINGS = `最多添加${MAX_PASS_THINGS}种物品`;
const QUANTITY_MESSAGE = '数量须为1至9999的整数';
const THINGS_MESSAGE = '请至少添加一种物品';
const PHOTO_MESSAGE = '请至少拍摄一张照片';
const PHONE_MESSAGE = '请输入11位手机号';

function numberedPaging() {
  const { pageNum, pageSize } = pagingFields();
  return { pageNumber: pageNum, pageSize };
}

const formType = () => choiceField('通行类型', PASS_TYPES).required('请选择通行类型');

const keyword = () => optionalText('车牌号、通行证号或姓名', 30);

const clock = (label: string) =>
  parsedText(label, parseClockTime, (time) => time.slice(0, 5)).required(`请选择${label}`);

function windowProblem(fields: Record<string, string | undefined>): string | null {
  const [from, until] = ['start', 'end'].map((end) => {
    const [date = '', time = ''] = [fields[`${end}Date`], fields[`${end}Time`]];
    return isCalendarDate(date) && parseClockTime(time).value
      ? Date.parse(passInstant(date, time))
      : NaN;
  }) as [number, number];
  if (until <= from) return '结束时间须晚于开始时间';
  return until - from > MAX_PASS_DAYS * 86_400_000 ? `通行时段不能超过${MAX_PASS_DAYS}天` : null;
}

const isType = ([type]: unknown[], wanted: PassType) => type === wanted;

const quantity = () =>
  number()
    .typeError(QUANTITY_MESSAGE)
    .required(QUANTITY_MESSAGE)
    .integer(QUANTITY_MESSAGE)
    .min(1, QUANTITY_MESSAGE)
    .max(9999, QUANTITY_MESSAGE);

const passFields = () => ({
  formType: formType(),
  contacts: requiredText('姓名', 30),
  tel: contactPhoneField('请输入联系电话'),
  plateNumber: parsedText('车牌号', parsePlate, String).when('formType', (type, plate) =>
    isType(type, 'cmt') ? plate : plate.required('请输入车牌号'),
  ),
  startDate: optionalDate('开始日期').required('请选择开始日期'),
  /** `HH:mm` on the park's clock. */
  startTime: clock('开始时间'),
  endDate: optionalDate('结束日期').required('请选择结束日期'),
  endTime: clock('结束时间').test('window', (_, { parent, createError }) => {
    const message = windowProblem(parent);
    return message ? createError({ message }) : true;
  }),
  goods: optionalText('物品说明', 200).when('formType', (type, goods) =>
    isType(type, 'wht') ? goods.strip() : goods.required('请填写物品的名称和数量'),
  ),
  transferType: number<1 | 2>()
    .typeError('请选择转运方式')
    .oneOf([1, 2], '请选择转运方式')
    .when('formType', (type, code) =>
      isType(type, 'wf') ? code.required('请选择转运方式') : code.strip(),
    ),
});

export const newGatePassSchema = object({
  ...passFields(),
  /** Ignored for a company's user. */
  companyId: optionalId(),
  things: array(object({ chemicalId: idField(), thingsNum: quantity() }))
    .label('配送物品')
    .max(MAX_PASS_THINGS, TOO_MANY_THINGS)
    .when('formType', (type, things) =>
      isType(type, 'wht') ? things.required(THINGS_MESSAGE).min(1, THINGS_MESSAGE) : things.strip(),
    ),
});

export const gatePassFormSchema = object({
  ...passFields(),
  company: chosenOption('请选择企业'),
  things: array(object({ chemical: chosenOption('请选择物品'), thingsNum: quantity() })).when(
    'formType',
    (type, things) =>
      isType(type, 'wht') ? things.max(MAX_PASS_THINGS, TOO_MANY_THINGS) : things.strip(),
  ),
});

export const gatePassQuerySchema = object({
  ...pagingFields(),
  formType: choiceField('通行类型', [...PASS_TYPES, 'all' as const]),
  state: choiceField('状态', Object.keys(passStateLabels) as PassState[]),
  /** Any part of the plate, the pass's number or the name of its person. */
  keyword: keyword(),
  companyName: optionalText('企业名称', 100),
});

export const gateDeskQuerySchema = object({
  ...pagingFields(),
  /** @default 'today' */
  show: choiceField('范围', ['today', 'inside'] as const),
  /** A plate, number or name. It looks past `show`, at every pass of the last 30 days. */
  keyword: keyword(),
});

const fenceName = () => requiredText('岗亭名称', 20);

export const gateVerificationSchema = object({
  id: idField(),
  direction: choiceField('方向', ['in', 'out'] as const).required('请选择入园或出园'),
  fenceName: fenceName(),
  fileIds: fileIds('照片').min(1, PHOTO_MESSAGE),
});

export const gateVerificationFormSchema = object({
  photos: uploadedFiles().min(1, PHOTO_MESSAGE),
  fenceName: fenceName(),
});

export const gateRefusalSchema = object({
  id: idField(),
  reason: requiredText('拒绝原因', MAX_REJECTION_LENGTH),
});

const historyFilters = () => ({
  formType: formType(),
  keyword: keyword(),
  verifyName: optionalText('核验人', 30),
  companyName: optionalText('企业名称', 100),
});

export const gateHistoryQuerySchema = object({
  ...numberedPaging(),
  ...historyFilters(),
  verifyDate: optionalDate('核验日期'),
});

export const gateHistoryExportSchema = object({
  ...historyFilters(),
  startDate: optionalDate('开始日期').required('请选择时间'),
  endDate: optionalDate('结束日期')
    .required('请选择时间')
    .test(
      'order',
      '结束日期不能早于开始日期',
      (end, { parent }) => !end || !parent.startDate || end >= parent.startDate,
    ),
});

export const guardQuerySchema = object({
  ...numberedPaging(),
  name: optionalText('姓名', 30),
  phone: optionalText('手机号', 20),
});

const guardFields = () => ({
  name: requiredText('姓名', 30),
  phone: mobileField(PHONE_MESSAGE, PHONE_MESSAGE),
});

const password = () =>
  string()
    .required('请输入密码')
    .test('password', PASSWORD_RULE_MESSAGE, (text) => !text || isValidPassword(text));

export const newGuardSchema = object({ ...guardFields(), password: password() });
export const guardEditSchema = object({ ...guardFields(), ...versionedFields() });
export const guardPasswordSchema = object({ id: idField(), password: password() });

export const guardStatusSchema = object({
  id: idField(),
  status: number<1 | 2>().label('状态').oneOf([1, 2], '状态只能是1或2').required('请选择状态'),
});

export const chemicalQuerySchema = object({
  ...pagingFields(),
  name: optionalText('名称', 50),
  category: choiceField('管制类别', CHEMICAL_CATEGORIES),
});

export const chemicalSchema = object({
  name: requiredText('名称', 50),
  specification: requiredText('规格', 50),
  category: choiceField('管制类别', CHEMICAL_CATEGORIES).required('请选择管制类别'),
  casNumber: parsedText(
    'CAS号',
    (text) =>
      /^\d{2,7}-\d\d-\d$/.test(toHalfWidth(text))
        ? { value: toHalfWidth(text) }
        : { problem: '格式不正确，应如 7664-93-9' },
    String,
  ),
});

export const chemicalStatusSchema = object({
  id: idField(),
  available: number<0 | 1>().label('状态').oneOf([0, 1], '状态只能是0或1').required('请选择状态'),
});
