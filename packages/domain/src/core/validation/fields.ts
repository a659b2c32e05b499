import { array, boolean, number, object, string } from 'yup';
import { parseDate } from '../calendar/parseDate.ts';
import { TOO_MANY_FILES_MESSAGE, uploadRules } from '../files/uploadRules.ts';
import { decimalPlaces, parseDecimal } from '../money/decimal.ts';
import { MAX_AMOUNT } from '../money/money.ts';
import { isMobile, normalizeMobile } from '../text/phone.ts';
import { countCharacters, toHalfWidth, type Reading } from '../text/text.ts';
import { MAX_BATCH_SIZE, MAX_PAGE_SIZE } from '../wire/page.ts';

// Messages are given per field: yup's setLocale is global and would change a host's own schemas.

/** Trimmed, without the NUL that PostgreSQL cannot store, and absent when nothing is left. */
const trimmed = <Value extends string>(label: string) =>
  string<Value>()
    .label(label)
    .transform((value: unknown) =>
      typeof value === 'string' ? value.replaceAll('\0', '').trim() || undefined : value,
    );

export const optionalText = (label: string, maxLength: number) =>
  trimmed(label)
    .meta({ jsonSchema: { maxLength } })
    .test(
      'length',
      `${label}不能超过${maxLength}个字`,
      (value) => countCharacters(value ?? '') <= maxLength,
    );

export const requiredText = (label: string, maxLength: number) =>
  optionalText(label, maxLength).required(`请输入${label}`);

export const choiceField = <Value extends string>(label: string, values: readonly Value[]) =>
  trimmed<Value>(label).oneOf(values, `${label}只能是：${values.join('、')}`);

/** Text in any spelling that `parse` reads, rewritten in the one that `format` gives. */
export const parsedText = <Value>(
  label: string,
  parse: (text: string) => Reading<Value>,
  format: (value: Value) => string,
) =>
  trimmed(label)
    .transform((text: unknown) => {
      const value = typeof text === 'string' ? parse(text).value : undefined;
      return value === undefined ? text : format(value);
    })
    .test('readable', (text, { createError }) => {
      const problem = text ? parse(text).problem : undefined;
      return problem ? createError({ message: label + problem }) : true;
    });

export const optionalDate = (label: string) => parsedText(label, parseDate, String);

/** Not negative, with at most `places` decimals. */
export const decimalField = (label: string, places: number) =>
  parsedText(
    label,
    (text): Reading<string> => {
      const reading = parseDecimal(text);
      if (reading.value === undefined) return reading;
      if (reading.value.startsWith('-')) return { problem: '不能为负数' };
      if (decimalPlaces(reading.value) > places) return { problem: `最多保留${places}位小数` };
      return Number(reading.value) > MAX_AMOUNT ? { problem: '过大，请核对' } : reading;
    },
    String,
  );

export const amountField = (label: string) => decimalField(label, 2);

export const optionalId = () => optionalText('编号', 64);

export const idField = () => optionalId().required('缺少记录编号');

export const pagingFields = (defaultSize = 10) => ({
  pageNum: number().label('页码').integer().min(1).max(10_000_000).default(1),
  pageSize: number()
    .label('每页条数')
    .integer()
    .min(1)
    .max(MAX_PAGE_SIZE, `每页最多${MAX_PAGE_SIZE}条`)
    .default(defaultSize),
});

export const noInputSchema = object({});

export const idSchema = object({ id: idField() });

/** The ids of a batch action. `verb` completes 请先选择要…的项. */
export const idsSchema = (verb: string) =>
  object({
    ids: array(idField())
      .label('所选项')
      .required(`请先选择要${verb}的项`)
      .min(1, `请先选择要${verb}的项`)
      .max(MAX_BATCH_SIZE, `一次最多${verb}${MAX_BATCH_SIZE}项`),
  });

export const importOptionsSchema = object({
  dryRun: boolean().label('dryRun').default(false),
  skipFaulty: boolean().label('skipFaulty').default(false),
  overwrite: boolean().label('overwrite').default(false),
});

export const pagingSchema = object(pagingFields());

/** The version that an edit read. */
export const versionField = () =>
  number()
    .label('版本')
    .integer()
    .min(1)
    .max(2 ** 31 - 1)
    .required('缺少记录版本，请刷新后重试');

const phoneText = (tidy: (text: string) => string) =>
  trimmed('电话').transform((text: unknown) => (typeof text === 'string' ? tidy(text) : text));

export const mobileField = (missing: string, malformed = '请输入正确的手机号') =>
  phoneText(normalizeMobile)
    .required(missing)
    .test('mobile', malformed, (text) => !text || isMobile(text));

/** A mobile number or a landline, with or without area code and extension. */
export const contactPhoneField = (missing: string) =>
  phoneText((text) => (isMobile(text) ? normalizeMobile(text) : toHalfWidth(text)))
    .required(missing)
    .test(
      'phone',
      '请输入正确的手机号或座机号',
      (text) =>
        !text || isMobile(text) || /^(\(?0\d{2,3}\)?[- ]?)?[2-9]\d{6,7}([-转]\d{1,6})?$/.test(text),
    );

/** What a `SearchSelect` holds. A form has this where the call has an id. */
export const chosenOption = (missing: string) =>
  object({ value: string().required(), label: string().required() })
    .nullable()
    .default(null)
    .test('chosen', missing, (option) => option !== null);

/** What an `UploadSlot` holds. A form has this where the call has `fileIds`. */
export const uploadedFiles = () =>
  array(object({ id: idField(), name: string().defined(), size: number().defined() })).default([]);

export const fileIds = (label: string) =>
  array(idField())
    .label(label)
    .max(uploadRules.attachment.maxFiles, TOO_MANY_FILES_MESSAGE)
    .default([]);

/** HTML from a `RichTextInput`. The server cleans it before storing it. */
export const richTextField = (label: string) => optionalText(label, 100_000);

/** What an edit sends beside its fields. */
export const versionedFields = () => ({ id: idField(), version: versionField() });
