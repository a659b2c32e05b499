import {
  billStatesOf,
  billFamilies,
  formatPeriod,
  parsePeriod,
  REGIONS,
  type Bill,
  type BillEdit,
  type BillFamily,
} from '@biopark/domain';
import { billFormSchema } from '@biopark/domain/schemas';
import { Field } from '../form/Field.tsx';
import { FormDialog } from '../form/FormDialog.tsx';
import { DateInput } from '../inputs/DateInput.tsx';
import { RadioGroup } from '../inputs/RadioGroup.tsx';
import { SearchSelect, type SearchOptions } from '../inputs/SearchSelect.tsx';
import { optionsOf, Select } from '../inputs/Select.tsx';
import { TextInput } from '../inputs/TextInput.tsx';

interface BillEditDialogProps {
  family: BillFamily;
  bill: Bill;
  searchCompanies: SearchOptions | undefined;
  onSave(edit: BillEdit): Promise<unknown>;
  onClose(): void;
}

const noSearch: SearchOptions = async () => [];

export function BillEditDialog({
  family,
  bill,
  searchCompanies,
  onSave,
  onClose,
}: BillEditDialogProps) {
  const { label, usageUnit } = billFamilies[family];
  const period = parsePeriod(bill.period ?? '').value;
  return (
    <FormDialog
      title={`编辑${label}账单`}
      successMessage="修改成功"
      schema={billFormSchema(family)}
      initial={{
        company: { value: bill.companyId, label: bill.companyName },
        roomNum: bill.roomNum,
        region: bill.region ?? '',
        periodStart: period?.start ?? '',
        periodEnd: period?.end ?? '',
        usage: bill.usage ?? '',
        cost: bill.cost,
        payDate: bill.payDate ?? '',
        state: bill.state,
        reason: '',
      }}
      onSubmit={({
        company,
        periodStart,
        periodEnd,
        region = null,
        usage = null,
        payDate = null,
        ...rest
      }) =>
        onSave({
          ...rest,
          region,
          usage,
          payDate,
          id: bill.id,
          version: bill.version,
          companyId: company?.value,
          period: formatPeriod({ start: periodStart ?? '', end: periodEnd ?? '' }),
        })
      }
      onClose={onClose}
    >
      <Field
        name="company"
        label="企业名称"
        required
        input={SearchSelect}
        search={searchCompanies ?? noSearch}
        disabled={!searchCompanies}
      />
      <Field name="roomNum" label="房间号" required half input={TextInput} />
      <Field
        name="region"
        label="区域"
        half
        input={Select}
        options={optionsOf(REGIONS)}
        emptyLabel="未指定"
      />
      <Field name="periodStart" label="账期开始" required half input={DateInput} />
      <Field name="periodEnd" label="账期结束" required half input={DateInput} />
      <Field name="usage" label="用量" half input={TextInput} format="decimal" suffix={usageUnit} />
      <Field
        name="cost"
        label="费用"
        required
        half
        input={TextInput}
        format="decimal"
        suffix="元"
      />
      <Field name="payDate" label="缴费日期" half input={DateInput} hint="应缴费的最后一天" />
      <Field
        name="state"
        label="缴费状态"
        required
        half
        input={RadioGroup}
        options={optionsOf(billStatesOf(family))}
        hint={
          bill.state === '未支付'
            ? '改为已支付，将按未付金额登记一笔收款'
            : '改为未支付，将冲销已登记的收款'
        }
      />
      {bill.pushState !== 'unpushed' && <Field name="reason" label="更正原因" input={TextInput} />}
    </FormDialog>
  );
}
