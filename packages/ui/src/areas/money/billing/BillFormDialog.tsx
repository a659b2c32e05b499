import {
  BILL_TYPES,
  billFamilies,
  billItemOf,
  billStatesOf,
  billTypeLabels,
  billTypeNamed,
  formatPeriod,
  isSettledBillState,
  MAX_BILL_NOTE_LENGTH,
  METER_FIELDS,
  meterLabels,
  parsePeriod,
  type Bill,
  type BillDraft,
  type BillEdit,
  type BillFamily,
  type BillState,
} from '@biopark/domain/internal';
import { billFormSchema } from '@biopark/domain/internal/schemas';
import type { InferType } from 'yup';
import { useRegions } from '../../../foundation/host/regions.ts';
import { DateInput } from '../../../foundation/inputs/DateInput.tsx';
import { RadioGroup } from '../../../foundation/inputs/RadioGroup.tsx';
import type { SearchOptions } from '../../../foundation/inputs/SearchSelect.tsx';
import { optionsOf, Select } from '../../../foundation/inputs/Select.tsx';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { useWording } from '../../../foundation/theme/wording.tsx';
import { CompanyField } from '../../../patterns/form/CompanyField.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { CostChange } from './CostChange.tsx';
import { useDoubt } from './useDoubt.ts';

interface BillFormDialogProps {
  family: BillFamily;
  /** Undefined for a new bill. */
  bill: Bill | undefined;
  searchCompanies: SearchOptions | undefined;
  onSave(draft: BillDraft & Pick<BillEdit, 'reason' | 'paymentFollows'>): Promise<unknown>;
  onClose(): void;
}

/** Stands in the form for the company of a row that has no `companyId`. */
const UNNAMED_COMPANY = '-';

/** One state that owes and one that does not. A bill's own state stands in for its side. */
function stateChoices(family: BillFamily, current: BillState | undefined): [BillState, BillState] {
  const [unpaid, paid] =
    family === 'rent' ? (['未付款', '已结清'] as const) : (['未支付', '已支付'] as const);
  if (!current || !billStatesOf(family).includes(current)) return [unpaid, paid];
  return isSettledBillState(current) ? [unpaid, current] : [current, paid];
}

function initialOf(family: BillFamily, bill: Bill | undefined) {
  const period = parsePeriod(bill?.period ?? '').value;
  const [useDay = '', useHours = ''] = bill?.useTime?.split(' ') ?? [];
  const texts = [
    'region',
    'usage',
    'extraService',
    'billNo',
    'contractNo',
    'billTypeName',
    'cost',
    'payDate',
    ...METER_FIELDS,
  ] as const;
  return {
    ...Object.fromEntries(texts.map((name) => [name, bill?.[name] ?? ''])),
    [billFamilies[family].itemKey]: bill ? billItemOf(bill) : '',
    company: bill ? { value: bill.companyId || UNNAMED_COMPANY, label: bill.companyName } : null,
    periodStart: period?.start ?? '',
    periodEnd: period?.end ?? '',
    useDay,
    useHours,
    state: bill?.state ?? stateChoices(family, undefined)[0],
    // Left empty while it is what the label gives, so that it follows a new label.
    billType: bill?.billType === billTypeNamed(bill?.billTypeName) ? '' : (bill?.billType ?? ''),
    importedPayment: '',
    reason: '',
  };
}

/** A field that was emptied is sent as null, which clears it. */
function draftOf({
  company,
  periodStart,
  periodEnd,
  useDay,
  useHours,
  importedPayment,
  ...entered
}: InferType<ReturnType<typeof billFormSchema>>) {
  const optional = [
    'region',
    'usage',
    'extraService',
    'contractNo',
    'billTypeName',
    ...METER_FIELDS,
  ] as const;
  return {
    ...entered,
    payDate: entered.payDate ?? null,
    ...Object.fromEntries(optional.map((name) => [name, entered[name] ?? null])),
    companyId: company?.value === UNNAMED_COMPANY ? undefined : company?.value,
    billType: entered.billType ?? billTypeNamed(entered.billTypeName),
    paymentFollows: importedPayment && importedPayment === 'follows',
    period: periodStart && periodEnd && formatPeriod({ start: periodStart, end: periodEnd }),
    useTime: useDay && useHours ? `${useDay} ${useHours}` : useDay,
  };
}

export function BillFormDialog({
  family,
  bill,
  searchCompanies,
  onSave,
  onClose,
}: BillFormDialogProps) {
  const { label, itemKey, itemLabel, usageUnit, hasRegion } = billFamilies[family];
  // A bill keeps a region that the park no longer lists, and need not gain a field that its host lacks.
  const regions = useRegions(bill?.region);
  const needsItem = family !== 'rent' && (!bill || bill[itemKey] !== undefined);
  const schema = billFormSchema(family, { regions, needsItem });
  const rent = family === 'rent';
  const [owing, settled] = stateChoices(family, bill?.state);
  const say = useWording();
  const pushed = bill !== undefined && bill.pushState !== 'unpushed';
  const seen = pushed || Number(bill?.payedAmount) > 0 || Number(bill?.refundedAmount) > 0;

  const saveOrAsk = useDoubt(onSave);
  async function save(draft: ReturnType<typeof draftOf>) {
    if (pushed && bill.payDate && !draft.payDate)
      throw new Error(say('已推送的账单不能清空缴费日期'));
    await saveOrAsk(draft);
  }

  return (
    <FormDialog
      title={`${bill ? '编辑' : '新增'}${label}账单`}
      successMessage={bill ? '修改成功' : '添加成功'}
      schema={schema}
      initial={initialOf(family, bill)}
      onSubmit={(values) => save(draftOf(values))}
      onClose={onClose}
    >
      <CompanyField search={searchCompanies} />
      {rent && (
        <>
          <Field
            name="billNo"
            label="账单编号"
            half
            placeholder={bill ? undefined : '留空则自动编号'}
          />
          <Field name="contractNo" label="合同编号" half />
          <Field name="billTypeName" label="账单类型" half placeholder="如租金、押金" />
          <Field
            name="billType"
            label="费用性质"
            half
            input={Select}
            options={BILL_TYPES.map((value) => ({ value, label: billTypeLabels[value] }))}
            emptyLabel="按账单类型判断"
            hint="只有租金计入合同的应收租金"
          />
        </>
      )}
      <Field
        name={itemKey}
        label={itemLabel}
        required={needsItem}
        half={hasRegion || family === 'meetingRoom'}
      />
      {hasRegion && regions.length > 0 && (
        <Field
          name="region"
          label="区域"
          half
          input={Select}
          options={optionsOf(regions)}
          emptyLabel={bill ? '未指定' : '按房间号确定'}
        />
      )}
      {family === 'meetingRoom' ? (
        <>
          <Field name="extraService" label="附加服务" half />
          <Field name="useDay" label="使用日期" required half input={DateInput} />
          <Field name="useHours" label="使用时段" half placeholder="如 09:00-11:00" />
        </>
      ) : (
        <>
          <Field name="periodStart" label="账期开始" required half input={DateInput} />
          <Field name="periodEnd" label="账期结束" required half input={DateInput} />
        </>
      )}
      {usageUnit && (
        <Field name="usage" label="用量" half format="decimal" suffix={say(usageUnit)} />
      )}
      <Field
        name="cost"
        label={rent ? '应收金额' : '费用'}
        required
        half
        format="decimal"
        suffix={say('元')}
        hint={usageUnit && '填写了上期和本期读数时可留空，按单价或收费标准计算'}
      />
      <Field
        name="payDate"
        label="缴费日期"
        half
        input={DateInput}
        hint="应缴费的最后一天；留空则为推送后第 15 天"
      />
      <Field
        name="state"
        label="缴费状态"
        required
        half={usageUnit !== undefined}
        input={RadioGroup}
        options={optionsOf([owing, settled])}
        hint={
          bill?.state === settled
            ? say('改为{state}，将冲销已登记的收款', { state: say(owing) })
            : say('改为{state}，将按未付金额登记一笔收款', { state: say(settled) })
        }
      />
      {bill && <CostChange bill={bill} />}
      {usageUnit &&
        METER_FIELDS.map((field) => (
          <Field
            key={field}
            name={field}
            label={meterLabels[field]}
            half
            format="decimal"
            suffix={field === 'unitPrice' ? say('元') : undefined}
            placeholder="选填"
          />
        ))}
      {seen && (
        <Field
          name="reason"
          label="更正原因"
          input={TextArea}
          maxLength={MAX_BILL_NOTE_LENGTH}
          hint={
            pushed
              ? '账单已推送，修改内容和原因会通知企业；修改金额或企业时必填'
              : '账单已有收款，修改内容和原因会通知企业；修改金额或企业时必填'
          }
        />
      )}
    </FormDialog>
  );
}
