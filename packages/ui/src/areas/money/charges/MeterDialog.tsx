import type { MeterInput, MeterMonth } from '@biopark/domain/internal';
import { meterSchema } from '@biopark/domain/internal/schemas';
import { DateInput } from '../../../foundation/inputs/DateInput.tsx';
import { RadioGroup } from '../../../foundation/inputs/RadioGroup.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { textsOf } from '../../../patterns/form/textsOf.ts';
import { meterKindOptions } from './meterColumns.tsx';

interface MeterDialogProps {
  /** Absent for a new one. */
  meter?: MeterMonth;
  /** The month in view, in which a new meter starts. */
  month?: string;
  onSave(input: MeterInput): Promise<unknown>;
  onClose(): void;
}

export const MeterDialog = ({ meter, month = '', onSave, onClose }: MeterDialogProps) => (
  <FormDialog
    title={meter ? '编辑水电表' : '新增水电表'}
    successMessage={meter ? '修改成功' : '添加成功'}
    schema={meterSchema}
    initial={{
      ...textsOf(meter, 'room', 'meterNo', 'initialReading', 'lastMonth'),
      family: meter?.family ?? 'water',
      multiplier: meter?.multiplier ?? '1',
      firstMonth: meter?.firstMonth ?? month,
    }}
    onSubmit={(input) => onSave(input)}
    onClose={onClose}
  >
    <Field name="family" label="类型" required half input={RadioGroup} options={meterKindOptions} />
    <Field name="room" label="房间号" required half />
    <Field name="meterNo" label="表号" half hint="一个房间有几块同类的表时必填" />
    <Field
      name="multiplier"
      label="倍率"
      half
      format="decimal"
      hint={meter && '已出的账单不变。换成倍率不同的表，请停用后新增'}
    />
    <Field name="firstMonth" label="起用月份" required half input={DateInput} precision="month" />
    <Field
      name="initialReading"
      label="起始读数"
      required
      half
      format="decimal"
      hint="即起用月份的上期读数"
    />
    {meter && (
      <Field
        name="lastMonth"
        label="最后月份"
        half
        input={DateInput}
        precision="month"
        hint="停用时填写，此后不再抄表"
      />
    )}
  </FormDialog>
);
