import { array, number, object, type AnyObjectSchema, type Schema } from 'yup';
import { decimalPlaces, parseDecimal } from '../../../core/money/decimal.ts';
import { toHalfWidth, type Reading } from '../../../core/text/text.ts';
import {
  choiceField,
  fileIds,
  mobileField,
  optionalText,
  parsedText,
} from '../../../core/validation/fields.ts';
import { validate } from '../../../core/validation/validate.ts';
import { creditCodeField } from '../../people/schemas.ts';
import type { WireLoanForm } from './calls.ts';
import type { LoanField, LoanForm, LoanGroupField, LoanProblem, LoanValueField } from './form.ts';
import { loanFields, loanPages, MAX_LOAN_PROSE_LENGTH } from './pages.ts';
import { isLoanGroupAsked, loanRowsOf } from './values.ts';

/** In 万元. Sums of such amounts stay exact as integer fen. */
const MAX_LOAN_AMOUNT = 9_999_999;
const MAX_DRAFT_TEXT = 5000;
const MAX_SCHOOLS = 10;
const MAX_YEARS_BACK = 10;
const MAX_YEARS_AHEAD = 5;

export const loanAmountField = (label: string, signed = false) =>
  parsedText(
    label,
    (text): Reading<string> => {
      const reading = parseDecimal(text);
      if (reading.value === undefined) return reading;
      if (!signed && reading.value.startsWith('-')) return { problem: '不能为负数' };
      if (decimalPlaces(reading.value) > 4) return { problem: '最多保留4位小数' };
      return Math.abs(Number(reading.value)) > MAX_LOAN_AMOUNT
        ? { problem: '过大，请核对（单位是万元）' }
        : reading;
    },
    String,
  );

const digits = (label: string, pattern: RegExp, problem: string) =>
  parsedText(
    label,
    (text) =>
      pattern.test(toHalfWidth(text)) ? { value: Number(toHalfWidth(text)) } : { problem },
    String,
  );

const textRules: Partial<Record<LoanValueField['kind'], (field: LoanValueField) => Schema>> = {
  text: ({ label }) => optionalText(label, 100),
  prose: ({ label }) => optionalText(label, MAX_LOAN_PROSE_LENGTH),
  creditCode: creditCodeField,
  mobile: ({ label }) => mobileField(`请输入${label}`),
  count: ({ label }) => digits(label, /^\d{1,6}$/, '应为不超过6位的整数'),
  year: ({ label }) => digits(label, /^(19|20)\d\d$/, '应为4位数字，如2025'),
  amount: ({ label }) => loanAmountField(label),
  signedAmount: ({ label }) => loanAmountField(label, true),
  choice: ({ label, options = [] }) => choiceField(label, options),
  schools: ({ label }) => array(object({ schoolName: optionalText(label, 100) })),
};

const verbs: Partial<Record<LoanValueField['kind'], string>> = {
  choice: '选择',
  products: '选择',
  files: '上传',
};

type Report = (path: string, message: string, place?: string) => void;

/** The tidied value, or the value as it was typed when it is faulty. */
function checkValue(field: LoanValueField, typed: unknown, report: (message: string) => void) {
  const rule = textRules[field.kind]?.(field);
  const { value = '', fieldErrors } = rule ? validate<unknown>(rule, typed) : { value: typed };
  const blank = value === '' || (Array.isArray(value) && value.length === 0);
  const problem = fieldErrors
    ? Object.values(fieldErrors)[0]
    : field.required && blank && `请${verbs[field.kind] ?? '输入'}${field.label}`;
  if (problem) report(problem);
  return problem ? typed : value;
}

/** This year, and the one in which the application was first submitted. */
interface Years {
  thisYear: number;
  since: number;
}

function yearProblem(kind: 'actual' | 'forecast', year: number, { thisYear, since }: Years) {
  if (kind === 'actual') {
    if (year > thisYear) return '年份不能晚于今年';
    return year < since - MAX_YEARS_BACK ? `年份不能早于${since - MAX_YEARS_BACK}年` : null;
  }
  if (year < since) return `预测年份不能早于${since}年`;
  return year > thisYear + MAX_YEARS_AHEAD
    ? `预测年份不能晚于${thisYear + MAX_YEARS_AHEAD}年`
    : null;
}

function checkGroup(group: LoanGroupField, form: LoanForm<unknown>, span: Years, report: Report) {
  if (group.countedBy && !isLoanGroupAsked(form[group.countedBy])) return [];
  const rows = loanRowsOf(form, group);
  if (rows.length < group.minRows) report(group.name, `请至少填写一项${group.label}`);
  const years = new Set<unknown>();

  return rows.map((row, index) => {
    const place = `${group.years ? group.label : group.rowLabel} ${index + 1}`;
    const at = (name: string) => (message: string) =>
      report(`${group.name}.${index}.${name}`, message, place);
    const tidy = Object.fromEntries(
      group.columns.map((column) => [
        column.name,
        checkValue(column, row[column.name], at(column.name)),
      ]),
    );
    if (group.years && years.has(tidy.yearNum)) at('yearNum')('年份不能重复');
    const problem = group.years && yearProblem(group.years, Number(tidy.yearNum), span);
    if (problem) at('yearNum')(problem);
    years.add(tidy.yearNum);
    return tidy;
  });
}

function checkAcrossFields(form: LoanForm<unknown>, report: Report) {
  if (form.intendedFinancingAmountClaims === '0' && form.intendedFinancingAmountStockRight === '0')
    report('intendedFinancingAmountClaims', '债权和股权融资金额不能都为0');
  if (form.employeeNum && Number(form.rdemployeeNum) > Number(form.employeeNum))
    report('rdemployeeNum', '研发人员人数不能多于员工人数');
}

/** A fault at a path, with the page that holds its field. */
export function loanProblemAt(path: string, message: string, place = ''): LoanProblem {
  const [name] = path.split(/[.[]/);
  const page = loanPages.findIndex(({ fields }) => fields.some((field) => field.name === name));
  return { path, page, place, message };
}

/**
 * Applies every rule of the six pages. Gives the tidied form, and each field's first fault. A
 * supplement keeps the forecasts of the year `since` which the banks have had the application.
 */
export function checkLoanForm<File>(
  typed: LoanForm<File>,
  thisYear: number,
  since = thisYear,
): { form: LoanForm<File>; problems: LoanProblem[] } {
  const problems = new Map<string, LoanProblem>();
  const report: Report = (path, message, place) => {
    if (!problems.has(path)) problems.set(path, loanProblemAt(path, message, place));
  };
  const form = Object.fromEntries(
    loanFields.map((field) => [
      field.name,
      field.kind === 'group'
        ? checkGroup(field, typed, { thisYear, since }, report)
        : checkValue(field, typed[field.name], (message) => report(field.name, message)),
    ]),
  ) as unknown as LoanForm<File>;
  checkAcrossFields(form, report);
  return { form, problems: [...problems.values()].sort((a, b) => a.page - b.page) };
}

/** Only the shape and the size: a draft may hold anything that can be typed. */
function shapeOf(field: LoanField | LoanValueField): Schema {
  const { label } = field;
  switch (field.kind) {
    case 'group': {
      const cells = field.columns.map((column) => [
        column.name,
        shapeOf(column).default(column.kind === 'schools' ? [] : ''),
      ]);
      return array(object(Object.fromEntries(cells)))
        .label(label)
        .max(field.maxRows, `${label}最多${field.maxRows}行`);
    }
    case 'schools':
      return array(object({ schoolName: optionalText(label, MAX_DRAFT_TEXT).required() }))
        .label(label)
        .max(MAX_SCHOOLS, `${label}最多${MAX_SCHOOLS}所`);
    case 'files':
      return fileIds(label).default(undefined);
    case 'yesNo':
      return number().label(label).oneOf([1, 2]);
    default:
      // An emptied field must stay distinct from one that was not sent.
      return optionalText(label, MAX_DRAFT_TEXT).transform((text: unknown) => text ?? '');
  }
}

/** A request's form fields, with further ones beside them. */
export const withLoanForm = <Own>(own: Schema<Own>) =>
  object(Object.fromEntries(loanFields.map((field) => [field.name, shapeOf(field)]))).concat(
    own as AnyObjectSchema,
  ) as Schema as Schema<WireLoanForm & Own>;
