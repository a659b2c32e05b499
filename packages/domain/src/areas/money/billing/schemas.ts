import { array, boolean, number, object, string } from 'yup';
import { formatPeriod, parsePeriod } from '../../../core/calendar/period.ts';
import { groupDigits, parseDecimal } from '../../../core/money/decimal.ts';
import { fromFen, toFen } from '../../../core/money/money.ts';
import { MAX_REGION_LENGTH } from '../../../core/text/regions.ts';
import {
  amountField,
  choiceField,
  chosenOption,
  decimalField,
  idField,
  idsSchema,
  optionalDate,
  optionalId,
  optionalText,
  pagingFields,
  parsedText,
  requiredText,
  versionedFields,
  versionField,
} from '../../../core/validation/fields.ts';
import { monthRangeFields } from '../../../core/validation/monthRange.ts';
import { MAX_BATCH_SIZE } from '../../../core/wire/page.ts';
import { BILL_TYPES } from './billType.ts';
import {
  BILL_FAMILIES,
  billFamilies,
  MAX_BILL_NAME_LENGTH,
  MAX_BILL_NOTE_LENGTH,
  USAGE_DECIMALS,
  type BillFamily,
  type BillItemKey,
} from './families.ts';
import { byMeterField, meterLabels, type Meter } from './meter.ts';
import { PAYMENT_METHODS } from './receipt.ts';
import { BILL_PERIOD_KEYS, billStatesOf, type BillPeriodKey } from './standing.ts';
import { parseUseHours, parseUseTime } from './useTime.ts';

/** A test for a field that only some families or kinds require. */
const neededIf = (needed: boolean, message: string) => ({
  name: 'needed',
  message,
  test: (value: unknown) => !needed || Boolean(value),
});

const name = (label: string) => optionalText(label, MAX_BILL_NAME_LENGTH).nullable();

const companyAndMonths = () => ({
  companyName: optionalText('企业名称', 100),
  companyId: optionalId(),
  ...monthRangeFields(),
});

const filterFields = (family: BillFamily) => ({
  ...companyAndMonths(),
  state: choiceField('缴费状态', billStatesOf(family)),
  region: optionalText('区域', MAX_REGION_LENGTH),
  item: optionalText(billFamilies[family].itemLabel, MAX_BILL_NAME_LENGTH),
  day: optionalDate('使用日期'),
  periodKey: number<BillPeriodKey>()
    .label('账单期次')
    .transform((value: unknown, sent: unknown) => (sent === '' ? undefined : value))
    .oneOf(BILL_PERIOD_KEYS, `账单期次只能是：${BILL_PERIOD_KEYS.join('、')}`),
  contractNo: optionalText('合同编号', MAX_BILL_NAME_LENGTH),
  pushState: choiceField('推送状态', ['unpushed', 'sent', 'read']),
});

export const billFiltersSchema = (family: BillFamily) => object(filterFields(family));

export const billQuerySchema = (family: BillFamily) =>
  object({ ...pagingFields(family === 'rent' ? 20 : 10), ...filterFields(family) });

export const myBillQuerySchema = object({
  ...pagingFields(),
  family: choiceField('费用类型', BILL_FAMILIES),
  standing: choiceField('缴费状态', ['owing', 'settled']),
});

export const owingBillsSchema = object({ companyId: optionalId().required('请选择企业') });

/** Where a host's bills differ from this program's. */
interface BillFormRules {
  /** Without them any name passes, for the server to check. */
  regions?: readonly string[];
  needsItem?: boolean;
}

/** What the form and the call have in common. */
function enteredFields(family: BillFamily, { regions, needsItem = true }: BillFormRules = {}) {
  const { itemKey, itemLabel } = billFamilies[family];
  const item = (key: BillItemKey) =>
    name(itemLabel).test(
      neededIf(needsItem && key === itemKey && family !== 'rent', `请输入${itemLabel}`),
    );
  return {
    roomNum: item('roomNum'),
    carrier: item('carrier'),
    roomName: item('roomName'),
    leaseDeviceName: item('leaseDeviceName'),
    region: (regions
      ? choiceField('区域', regions)
      : optionalText('区域', MAX_REGION_LENGTH)
    ).nullable(),
    usage: decimalField('用量', USAGE_DECIMALS).nullable(),
    ...byMeterField((field) => decimalField(meterLabels[field], USAGE_DECIMALS).nullable()),
    extraService: optionalText('附加服务', MAX_BILL_NOTE_LENGTH).nullable(),
    billNo: name('账单编号'),
    contractNo: name('合同编号'),
    billTypeName: name('账单类型'),
    billType: choiceField('费用性质', BILL_TYPES).nullable(),
    payDate: optionalDate('缴费日期').nullable(),
    state: choiceField('缴费状态', billStatesOf(family)).required('请选择缴费状态'),
  };
}

/** Whether a bill's cost can be worked out, and so may be left out. */
const hasReadings = (family: BillFamily, { previousReading, currentReading }: Meter) =>
  Boolean(billFamilies[family].usageUnit && previousReading && currentReading);

const correctionReason = () => optionalText('更正原因', MAX_BILL_NOTE_LENGTH);

export const billAddSchema = (family: BillFamily) =>
  object({
    ...enteredFields(family),
    companyId: optionalId(),
    confirmed: boolean().label('confirmed'),
    theoryAmount: amountField('应收金额'),
    cost: amountField('费用').test('needed', '请输入费用', (cost, { parent }) =>
      Boolean(cost ?? (family === 'rent' ? parent.theoryAmount : hasReadings(family, parent))),
    ),
    period: parsedText('账期', parsePeriod, formatPeriod)
      .nullable()
      .test(neededIf(family !== 'meetingRoom', '请选择账期')),
    useTime: parsedText('使用时间', parseUseTime, String)
      .nullable()
      .test(neededIf(family === 'meetingRoom', '请选择使用时间')),
  });

export const billEditSchema = (family: BillFamily) =>
  billAddSchema(family).shape({
    ...versionedFields(),
    reason: correctionReason(),
    paymentFollows: boolean().label('paymentFollows'),
  });

export const billDeletionSchema = idsSchema('删除').shape({
  reason: optionalText('撤回原因', MAX_BILL_NOTE_LENGTH),
});

/** The dialog holds the company as a choice, the period as two dates, and a use as day and hours. */
export function billFormSchema(family: BillFamily, rules?: BillFormRules) {
  const byPeriod = family !== 'meetingRoom';
  const costLabel = family === 'rent' ? '应收金额' : '费用';
  return object({
    ...enteredFields(family, rules),
    company: chosenOption('请选择企业'),
    cost: amountField(costLabel).test(
      'needed',
      `请输入${costLabel}`,
      (cost, { parent }) => Boolean(cost) || hasReadings(family, parent),
    ),
    periodStart: optionalDate('账期开始').test(neededIf(byPeriod, '请选择账期开始日期')),
    periodEnd: optionalDate('账期结束')
      .test(neededIf(byPeriod, '请选择账期结束日期'))
      .test(
        'order',
        '结束日期不能早于开始日期',
        (end, { parent }) => !end || !parent.periodStart || end >= parent.periodStart,
      ),
    useDay: optionalDate('使用日期').test(neededIf(!byPeriod, '请选择使用日期')),
    useHours: parsedText('使用时段', parseUseHours, String),
    reason: correctionReason(),
    importedPayment: choiceField('导入的收款', ['follows', 'stays']),
  });
}

const receiptFilterFields = () => ({
  ...companyAndMonths(),
  keyword: optionalText('单号', MAX_BILL_NAME_LENGTH),
  state: choiceField('类型', ['payment', 'refund', 'reversed']),
});

export const receiptFiltersSchema = object(receiptFilterFields());

export const receiptQuerySchema = object({ ...pagingFields(), ...receiptFilterFields() });

const positiveAmount = () =>
  amountField('金额')
    .required('请输入金额')
    .test('positive', '金额必须大于 0', (amount) => Number(amount) !== 0);

const receiptFields = () => ({
  kind: choiceField('类型', ['payment', 'refund']).required('请选择收款或退款'),
  paidOn: optionalDate('日期').required('请选择日期'),
  method: choiceField('方式', PAYMENT_METHODS).required('请选择方式'),
  reference: optionalText('流水号', MAX_BILL_NAME_LENGTH),
  /** A refund needs one. */
  note: optionalText('备注', MAX_BILL_NOTE_LENGTH).test(
    'needed',
    '请输入退款原因',
    (note, { parent }) => parent.kind !== 'refund' || Boolean(note),
  ),
});

export const receiptDraftSchema = object({
  ...receiptFields(),
  /** Bills of one company. With its `version`, a bill that has changed since is refused. */
  lines: array(
    object({ billId: idField(), amount: positiveAmount(), version: versionField().optional() }),
  )
    .label('账单')
    .required('请选择账单')
    .test(
      'needed',
      '请选择账单',
      (lines, { parent }) => lines?.length !== 0 || Number(parent.credit) > 0,
    )
    .max(MAX_BATCH_SIZE, `一次最多${MAX_BATCH_SIZE}张账单`),
  /** Beside the lines: what goes into the company's credit, or is refunded from it. With it `lines` may be empty. */
  credit: amountField('预收款'),
  /** Needed without lines. A receipt that names it is a whole movement, and shares its reference with no other. */
  companyId: optionalId(),
  /** Consents to a payment that looks like one that a bank statement has booked. */
  confirmed: boolean().label('confirmed'),
});

/** A payment or refund of one bill, or a refund of credit. */
export const billPaymentFormSchema = object({ ...receiptFields(), amount: positiveAmount() });

function sharesProblem(total: string | undefined, shares: string[]): string | null {
  const isAmount = (text: string) => /^\d+(\.\d\d?)?$/.test(text);
  if (!shares.every(isAmount)) return '分配的金额须是不小于 0 的数字，最多保留2位小数';
  const shared = shares.reduce((fen, amount) => fen + toFen(amount), 0);
  if (!total || !isAmount(total) || shared <= toFen(total)) return null;
  return `已分配 ${groupDigits(fromFen(shared))} 元，超过了收款金额`;
}

/** A payment over several bills. A bill whose share is empty gets nothing, and the rest is credit. */
export const receiptFormSchema = object({
  ...receiptFields(),
  company: chosenOption('请选择企业'),
  amount: positiveAmount(),
  /** Until the company's bills are there, all of the amount would pass for credit. */
  billsLoaded: boolean().defined(),
  shares: array(
    object({
      billId: string().defined(),
      version: number().defined(),
      amount: string()
        .defined()
        .transform((text: string) => parseDecimal(text).value ?? text.trim()),
    }),
  )
    .defined()
    .test('shared', (shares, { parent, createError }) => {
      if (parent.company && !parent.billsLoaded)
        return createError({ message: '该企业的账单尚未加载，请稍候或重试' });
      const message = sharesProblem(
        parent.amount,
        shares.map(({ amount }) => amount || '0'),
      );
      return message ? createError({ message }) : true;
    }),
});

export const adjustmentFormSchema = object({
  kind: choiceField('调整类型', ['waiver', 'lateFee']).required('请选择减免或滞纳金'),
  /** Positive for both kinds. */
  amount: positiveAmount(),
  /** The company reads it. */
  reason: requiredText('调整原因', MAX_BILL_NOTE_LENGTH),
});

export const adjustmentDraftSchema = adjustmentFormSchema.shape({
  billId: idField(),
  /** With it, a bill that has changed since is refused. */
  version: versionField().optional(),
});

export const reversalFormSchema = object({
  reason: requiredText('冲销原因', MAX_BILL_NOTE_LENGTH),
});

export const receiptReversalSchema = reversalFormSchema.shape({
  /** Of a receipt or a ledger entry. */
  id: idField(),
});
