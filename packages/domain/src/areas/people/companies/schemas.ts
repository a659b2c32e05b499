import { array, boolean, number, object } from 'yup';
import { MAX_REGION_LENGTH } from '../../../core/text/regions.ts';
import { countCharacters, toHalfWidth, type Reading } from '../../../core/text/text.ts';
import {
  choiceField,
  contactPhoneField,
  decimalField,
  idField,
  optionalDate,
  optionalId,
  optionalText,
  pagingFields,
  parsedText,
  requiredText,
  versionedFields,
} from '../../../core/validation/fields.ts';
import { isCreditCode } from './creditCode.ts';
import { MAX_ROOMS_AT_ONCE, roomNumbersIn } from './rooms.ts';

const MAX_NUMBER_LENGTH = 30;

function readCreditCode(text: string): Reading<string> {
  const code = toHalfWidth(text).replace(/\s/g, '').toUpperCase();
  if (code.length !== 18) return { problem: '应为18位' };
  return isCreditCode(code) ? { value: code } : { problem: '校验不通过，请对照营业执照核对' };
}

export const creditCodeField = () => parsedText('统一社会信用代码', readCreditCode, String);

/** A name of nothing but invisible marks would match every search. */
export const companyNameField = () =>
  requiredText('企业名称', 100).test(
    'visible',
    '请输入企业名称',
    (name) => !name || toHalfWidth(name) !== '',
  );

export const roomIdsField = () =>
  array(idField())
    .label('房间')
    .max(MAX_ROOMS_AT_ONCE, `最多选择${MAX_ROOMS_AT_ONCE}个房间`)
    .default([]);

export const companyQuerySchema = object({
  ...pagingFields(),
  /** Any part of the name, or of a former name. */
  name: optionalText('企业名称', 100),
  /** Also finds companies that have never been in the park. @default false */
  withOutside: boolean().label('withOutside'),
});

export const companyRegisterFiltersSchema = object({
  /** Any part of the name or of a former name, or a whole credit code. */
  name: optionalText('企业名称', 100),
  /** `current` is `settled` and `outside`. @default all but `outside` */
  state: choiceField('状态', ['settled', 'movedOut', 'outside', 'current']),
  sourceId: optionalId(),
  /** A user's id, or `'none'` for the companies without an officer who is still on the staff. */
  officerId: optionalId(),
});

export const companyRegisterQuerySchema = companyRegisterFiltersSchema.shape(pagingFields());

export const companyEntrySchema = object({
  name: companyNameField(),
  creditCode: creditCodeField(),
  legalRepresentative: optionalText('法定代表人', 50),
  registerAddr: optionalText('注册地址', 200),
  contactName: requiredText('联系人', 50),
  contactTel: contactPhoneField('请输入联系电话'),
  serviceOfficer: optionalText('企业服务专员', 50),
  sourceId: optionalId(),
  outside: boolean().label('园外企业'),
  roomIds: roomIdsField(),
});

export const companyEditSchema = companyEntrySchema.shape(versionedFields());

export const companyMoveOutSchema = object({
  id: idField(),
  date: optionalDate('迁出日期').required('请选择迁出日期'),
  note: optionalText('备注', 200),
});

export const roomQuerySchema = object({
  ...pagingFields(),
  /** Any part of the building's name or the room's number. */
  keyword: optionalText('楼栋或房号', 60),
  companyName: optionalText('使用企业', 100),
  region: optionalText('区域', MAX_REGION_LENGTH),
  state: choiceField('状态', ['free', 'taken', 'reserved']),
});

const FLOOR_RULE = '楼层应为 -9 至 200 的整数，地下用负数';

export const roomRegionField = (regions: readonly string[]) =>
  choiceField('区域', regions).required('请选择区域');

const regionNameField = () => optionalText('区域', MAX_REGION_LENGTH).required('请选择区域');

const buildingNameField = (label: string) =>
  requiredText(label, 30).test(
    'visible',
    `请输入${label}`,
    (name) => !name || toHalfWidth(name) !== '',
  );

const MAX_AREA = 1_000_000;

/** Square metres. */
export const roomAreaField = () =>
  decimalField('面积', 2)
    .test('positive', '面积应大于 0', (area) => !area || Number(area) !== 0)
    .test('most', '面积过大，请核对', (area) => !(Number(area) > MAX_AREA));

const placeFields = () => ({
  region: regionNameField(),
  building: buildingNameField('楼栋'),
  floor: number()
    .label('楼层')
    .typeError(FLOOR_RULE)
    .required('请输入楼层')
    .integer(FLOOR_RULE)
    .min(-9, FLOOR_RULE)
    .max(200, FLOOR_RULE)
    .test('floor', FLOOR_RULE, (floor) => floor !== 0),
});

const roomNumbers = (most: number) =>
  requiredText('房号', 4000).test('numbers', (text = '', { createError }) => {
    const numbers = roomNumbersIn(text);
    if (numbers.length === 0) return createError({ message: '请输入房号' });
    if (numbers.length > most)
      return createError({
        message: most === 1 ? '房号不能含空格、逗号或顿号' : `一次最多新增${most}个房间`,
      });
    return (
      numbers.every((one) => countCharacters(one) <= MAX_NUMBER_LENGTH) ||
      createError({ message: `房号不能超过${MAX_NUMBER_LENGTH}个字` })
    );
  });

export const newRoomsSchema = object({
  ...placeFields(),
  numbers: roomNumbers(MAX_ROOMS_AT_ONCE),
  area: roomAreaField(),
});

export const roomEditSchema = object({
  ...placeFields(),
  ...versionedFields(),
  number: roomNumbers(1),
  area: roomAreaField().nullable(),
});

export const buildingSchema = object({
  region: regionNameField(),
  name: buildingNameField('楼栋名称'),
});

export const buildingEditSchema = buildingSchema.shape(versionedFields());
