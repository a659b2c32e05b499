import { array, number, object, string, type StringSchema } from 'yup';
import { isCalendarDate } from '../../../core/calendar/dates.ts';
import { TOO_MANY_FILES_MESSAGE, uploadRules } from '../../../core/files/uploadRules.ts';
import { toHalfWidth, type Reading } from '../../../core/text/text.ts';
import {
  amountField,
  choiceField,
  chosenOption,
  decimalField,
  idField,
  optionalDate,
  optionalId,
  optionalText,
  pagingFields,
  parsedText,
  requiredText,
  uploadedFiles,
  versionedFields,
  versionField,
} from '../../../core/validation/fields.ts';
import { monthRangeFields } from '../../../core/validation/monthRange.ts';
import { MAX_REJECTION_LENGTH } from '../../../core/workflow/review.ts';
import { BILL_PERIOD_KEYS, type BillPeriodKey } from '../billing/standing.ts';
import {
  CONTRACT_ATTENTIONS,
  CONTRACT_AUDIT_KEYS,
  CONTRACT_STATUS_KEYS,
  contractNoProblem,
  MAX_CONTRACT_NO_LENGTH,
  MAX_PREMISES_LENGTH,
  RENT_CYCLES,
  type RentCycle,
} from './contract.ts';
import { UNIT_PRICE_PLACES } from './leaseRent.ts';
import { MAX_LEASE_ROOMS, MAX_ROOM_TEXT_LENGTH } from './premises.ts';
import { leaseTermProblem, readFreeMonths } from './rentSchedule.ts';

/** As many as a query string holds with ease. */
const MAX_CONTRACTS = 200;

const filterFields = () => ({
  companyName: optionalText('企业名称', 100),
  companyId: optionalId(),
  contractNo: optionalText('合同编号', 100),
  contractStatusKey: choiceField('合同状态', CONTRACT_STATUS_KEYS),
  auditStatusKey: choiceField('审核状态', CONTRACT_AUDIT_KEYS),
  attention: choiceField('待办事项', CONTRACT_ATTENTIONS),
  ...monthRangeFields(),
});

export const contractFiltersSchema = object(filterFields());

export const contractQuerySchema = object({ ...pagingFields(), ...filterFields() });

export const contractDictionarySchema = object({
  code: choiceField('字典', ['contractStatus', 'contractAuditStatus'] as const).required(
    '请指定字典',
  ),
});

function readContractNo(text: string): Reading<string> {
  const value = toHalfWidth(text);
  if (value.length > MAX_CONTRACT_NO_LENGTH)
    return { problem: `不能超过${MAX_CONTRACT_NO_LENGTH}个字` };
  const problem = contractNoProblem(value);
  return problem ? { problem } : { value };
}

const contractNoField = () =>
  parsedText('合同编号', readContractNo, String).required('请输入合同编号');

/** Banks print a number in groups. */
function readAccountNo(text: string): Reading<string> {
  const value = toHalfWidth(text).replace(/[\s-]/g, '');
  return /^\d{8,32}$/.test(value) ? { value } : { problem: '应为 8 至 32 位数字' };
}

const accountNoField = () => parsedText('银行账号', readAccountNo, String);

const contractFields = () => ({
  contractNo: contractNoField(),
  startDate: optionalDate('开始日期').required('请选择开始日期'),
  endDate: optionalDate('结束日期')
    .required('请选择结束日期')
    .test('term', (end, { parent: { startDate: start }, createError }) => {
      const problem =
        isCalendarDate(start) && isCalendarDate(end) && leaseTermProblem({ start, end });
      return problem ? createError({ message: `合同期限${problem}` }) : true;
    }),
  signDate: optionalDate('签订日期'),
  billFrom: optionalDate('出账起始日'),
  portfolioName: optionalText('项目名称', MAX_PREMISES_LENGTH),
  buildingName: optionalText('楼宇', MAX_PREMISES_LENGTH),
  /** Left out, the rooms are those that the text names for certain. */
  roomIds: array(idField()).label('房间').max(MAX_LEASE_ROOMS, `最多选择${MAX_LEASE_ROOMS}个房间`),
  areaSize: decimalField('面积', 2),
  deposit: amountField('押金'),
  accountNo: accountNoField(),
});

const callFields = () => ({
  ...contractFields(),
  /** Not read beside `unitPrice`: the terms then give it. */
  contractAmount: amountField('合同金额').when('unitPrice', ([price], amount) =>
    price ? amount : amount.required('请输入合同金额'),
  ),
  unitPrice: decimalField('租金单价', UNIT_PRICE_PLACES),
  freeMonths: number()
    .label('免租期')
    .integer('免租期应为整数个月')
    .min(0, '免租期不能为负数')
    .max(999, '免租期应短于合同期限'),
  yearlyRise: decimalField('年递增', 2),
  /** With `roomIds` it may be left out, like the building and the area: the rooms give them. */
  roomNumber: optionalText('房间号', MAX_ROOM_TEXT_LENGTH).when('roomIds', ([ids], text) =>
    Array.isArray(ids) && ids.length > 0 ? text : text.required('请输入房间号'),
  ),
  /** The signed contract. Left out, the attached files stay. */
  fileIds: array(idField())
    .label('合同附件')
    .max(uploadRules.attachment.maxFiles, TOO_MANY_FILES_MESSAGE),
  companyId: optionalId(),
  cycleMonths: number<RentCycle>()
    .label('付款周期')
    .oneOf(RENT_CYCLES, '付款周期只能是 1、3、6 或 12 个月')
    .required('请选择付款周期'),
});

/** Asked for under one way of pricing. Under the other the field is hidden, and so not read. */
const onlyUnder = (pricing: 'total' | 'terms', field: StringSchema, missing?: string) =>
  string().when('pricing', ([chosen]) => {
    if (chosen !== pricing) return string().transform(() => undefined);
    return missing ? field.required(missing) : field;
  });

export const contractFormSchema = object({
  ...contractFields(),
  pricing: string(),
  contractAmount: onlyUnder('total', amountField('合同金额'), '请输入合同金额'),
  unitPrice: onlyUnder('terms', decimalField('租金单价', UNIT_PRICE_PLACES), '请输入租金单价'),
  freeMonths: onlyUnder('terms', parsedText('免租期', readFreeMonths, String)),
  yearlyRise: onlyUnder('terms', decimalField('年递增', 2)),
  roomNumber: requiredText('房间号', MAX_ROOM_TEXT_LENGTH),
  files: uploadedFiles(),
  company: chosenOption('请选择企业'),
  cycle: string().required('请选择付款周期'),
});

/** The part of the form that its schedule is worked out from. */
export const contractPricingSchema = contractFormSchema.pick([
  'startDate',
  'endDate',
  'billFrom',
  'cycle',
  'areaSize',
  'pricing',
  'contractAmount',
  'unitPrice',
  'freeMonths',
  'yearlyRise',
  'deposit',
]);

export const contractAddSchema = object({
  ...callFields(),
  /** The lease that this one renews. An edit keeps it. */
  renewsId: optionalId(),
});

export const contractEditSchema = object({
  ...callFields(),
  ...versionedFields(),
});

export const roomOfferSchema = object({
  startDate: optionalDate('开始日期'),
  endDate: optionalDate('结束日期'),
  contractId: optionalId(),
});

export const contractAuditSchema = object({
  id: idField(),
  auditState: number<1 | -1>().oneOf([1, -1]).required('请选择审核结果').label('审核结果'),
  auditOpinion: optionalText('驳回原因', MAX_REJECTION_LENGTH).when(
    'auditState',
    ([state], text) => (state === -1 ? text.required('请输入驳回原因') : text),
  ),
});

export const contractTerminationFormSchema = object({
  terminatedOn: optionalDate('终止日期').required('请选择终止日期'),
  reason: requiredText('终止原因', MAX_REJECTION_LENGTH),
});

export const contractTerminationSchema = contractTerminationFormSchema.shape({ id: idField() });

export const terminationCorrectionSchema = contractTerminationSchema.shape({
  version: versionField(),
});

export const terminationWithdrawalFormSchema = object({
  reason: requiredText('撤销原因', MAX_REJECTION_LENGTH),
});

export const terminationWithdrawalSchema = terminationWithdrawalFormSchema.shape(versionedFields());

export const terminationQuestionSchema = object({
  id: idField(),
  terminatedOn: optionalDate('终止日期'),
});

export const missingBillChoiceSchema = object({
  id: idField(),
  /** The instalments' numbers. @default all that are missing */
  numbers: array(number().label('期数').integer().required())
    .label('期数')
    .min(1, '请选择要补出的账期'),
});

export const payeeAccountSchema = object({
  accountNo: accountNoField().required('请输入银行账号'),
  accountName: requiredText('户名', 60),
  accountBank: requiredText('开户银行', 60),
});

export const contractNoSchema = object({ contractNo: contractNoField() });

export const payeeChoiceSchema = object({ accountNo: accountNoField().required('请选择收款账户') });

export const contractPayeeSchema = payeeChoiceSchema.shape({ contractNo: contractNoField() });

export const contractBillQuerySchema = object({ ...pagingFields(20), ...filterFields() });

/** In a query string, commas join a list. */
const splitText = (value: unknown, raw: unknown) =>
  typeof raw === 'string' ? raw.split(',') : value;

const contractNosField = (verb: string) =>
  array(requiredText('合同编号', MAX_CONTRACT_NO_LENGTH))
    .label('合同编号')
    .transform(splitText)
    .required(`请先选择要${verb}的项`)
    .min(1, `请先选择要${verb}的项`)
    .max(MAX_CONTRACTS, `一次最多${verb}${MAX_CONTRACTS}份合同`);

const periodKeysField = () =>
  array(number<BillPeriodKey>().label('账期').oneOf(BILL_PERIOD_KEYS).required())
    .label('账期')
    .transform(splitText)
    .min(1, '请至少选择一种账期')
    .default([20, 10]);

export const contractBillPushSchema = object({
  contractNos: contractNosField('推送'),
  periodKeys: periodKeysField().test('owed', '已结清的账单不能推送', (keys) => !keys.includes(40)),
});

export const contractBillExportSchema = object({
  contractNos: contractNosField('导出'),
  periodKeys: periodKeysField(),
});

export const noticeZipSchema = object({
  contractNos: contractNosField('导出'),
  billPeriod: periodKeysField(),
});
