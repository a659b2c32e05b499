import { array, boolean, number, object, string, type Schema } from 'yup';
import {
  decimalField,
  fileIds,
  idField,
  optionalId,
  optionalText,
  pagingFields,
  uploadedFiles,
  versionField,
} from '../../../core/validation/fields.ts';
import { MAX_REJECTION_LENGTH } from '../../../core/workflow/review.ts';
import { loanAmountField, withLoanForm } from './formSchemas.ts';
import { loanPages, MAX_LOAN_PROSE_LENGTH } from './pages.ts';
import { LOAN_FILTER, loanStateLabels } from './states.ts';

export const MAX_LOAN_REQUESTS = 10;
const MAX_EXPORTED = 200;
const MAX_TERM_MONTHS = 360;
const NOTHING_TICKED = '导出失败，您未选择任何数据';

const { pageNum, pageSize } = pagingFields();
const baseId = idField();

const remark = (label: string) => optionalText(label, MAX_LOAN_PROSE_LENGTH);
const supplementRemark = remark('补充说明').required('请输入补充说明');

/** The field counts only for one decision, and is dropped for the others. */
const onlyFor = <Field extends Schema>(state: number, field: Field, rule: (own: Field) => Schema) =>
  field.when('checkState', ([chosen], own) =>
    chosen === state ? rule(own as Field) : own.transform(() => undefined),
  );

const decisionFields = <State extends number>(states: [State, State, State]) => {
  const [, refused, sentBack] = states;
  const missing = '请选择审核结果';
  return {
    checkState: number<State>().typeError(missing).required(missing).oneOf(states, missing),
    checkRemark: optionalText('审核意见', MAX_REJECTION_LENGTH).when(
      'checkState',
      ([chosen], own) => (chosen === refused ? own.required('请填写不通过的原因') : own),
    ),
    requests: onlyFor(sentBack, array(string().defined()).label('补充要求'), (own) =>
      own
        .transform((lines: unknown) =>
          Array.isArray(lines)
            ? lines.map((line) => String(line).replaceAll('\0', '').trim()).filter(Boolean)
            : lines,
        )
        .required('请至少填写一条补充要求')
        .min(1, '请至少填写一条补充要求')
        .max(MAX_LOAN_REQUESTS, `补充要求最多${MAX_LOAN_REQUESTS}条`)
        .test('length', `每条补充要求不能超过${MAX_REJECTION_LENGTH}个字`, (lines = []) =>
          lines.every((line) => optionalText('', MAX_REJECTION_LENGTH).isValidSync(line)),
        ),
    ),
    baseId,
    revision: number().label('资料版本').integer(),
  };
};

const termMessage = `授信期限应为1到${MAX_TERM_MONTHS}个月`;
const wholeMonths = '授信期限应为整数个月，如一年半填18';

const offerFields = {
  creditAmount: loanAmountField('授信金额')
    .required('请输入授信金额')
    .notOneOf(['0'], '授信金额应大于0'),
  interestRate: decimalField('年利率', 4)
    .required('请输入年利率')
    .test('percent', '年利率应小于100%', (rate) => !(Number(rate) >= 100)),
  term: number()
    .label('授信期限')
    .transform((months: unknown, typed: unknown) => (typed === '' ? undefined : months))
    .typeError(wholeMonths)
    .required('请输入授信期限')
    .integer(wholeMonths)
    .min(1, termMessage)
    .max(MAX_TERM_MONTHS, termMessage),
};

const confirmations = {
  overRequest: boolean().label('overRequest'),
  beyondTerms: boolean().label('beyondTerms'),
};

export const loanSchemas = {
  ref: object({ baseId }),
  company: object({ companyId: optionalId() }),
  detail: object({ baseId, decisionId: optionalId() }),
  query: object({
    pageNumber: pageNum,
    pageSize,
    qryCheckState: number()
      .label('审核状态')
      .oneOf([...Object.values(LOAN_FILTER), ...Object.keys(loanStateLabels).map(Number)])
      .default(LOAN_FILTER.all),
    keyword: optionalText('企业名称或订单号', 100),
    companyId: optionalId(),
  }),
  export: object({
    // A parameter that is given once arrives as text.
    baseIds: array(idField())
      .label('所选项')
      .transform((_ids: unknown, sent: unknown) => (typeof sent === 'string' ? [sent] : sent))
      .required(NOTHING_TICKED)
      .min(1, NOTHING_TICKED)
      .max(MAX_EXPORTED, `一次最多导出${MAX_EXPORTED}项`),
  }),
  draft: withLoanForm(
    object({
      baseId: optionalId(),
      version: versionField().optional(),
      page: number().label('页码').integer().min(1).max(loanPages.length),
      companyId: optionalId(),
    }),
  ),
  add: withLoanForm(object({ companyId: optionalId() })),
  update: withLoanForm(object({ baseId, version: versionField() })),
  supplement: withLoanForm(
    object({
      baseId,
      bankId: optionalId(),
      checkRemark: supplementRemark,
      fileIds: fileIds('补充材料'),
    }),
  ),
  supplementForm: object({
    decisionId: idField(),
    checkRemark: supplementRemark,
    files: uploadedFiles(),
  }),
  transfer: object({ baseId, userId: optionalId() }),
  transferForm: object({ userId: optionalId().required('请选择同事') }),
  accept: object({
    decisionId: idField(),
    offer: object(offerFields).label('授信方案').optional().default(undefined),
  }),
  afterFiles: object({
    decisionId: idField(),
    fileIds: fileIds('贷后资料').min(1, '请上传贷后资料'),
    remark: remark('说明'),
  }),
  afterFilesForm: object({
    files: uploadedFiles().min(1, '请上传贷后资料'),
    remark: remark('说明'),
  }),
  firstCheck: object(decisionFields([1002, 1003, 1006])),
  secondCheck: object({
    ...decisionFields([1004, 1005, 1008]),
    productId: optionalId().required('请选择产品'),
    creditAmount: onlyFor(1004, loanAmountField('授信金额'), () => offerFields.creditAmount),
    interestRate: onlyFor(1004, decimalField('年利率', 4), () => offerFields.interestRate),
    term: onlyFor(1004, number().label('授信期限'), () => offerFields.term),
    ...confirmations,
  }),
  amendOffer: object({
    ...offerFields,
    ...confirmations,
    decisionId: idField(),
    checkRemark: optionalText('审核意见', MAX_REJECTION_LENGTH),
    reason: optionalText('更正原因', MAX_REJECTION_LENGTH).required('请输入更正原因'),
  }),
};
