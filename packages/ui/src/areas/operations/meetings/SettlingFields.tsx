import {
  billOfMeeting,
  fromFen,
  inYuan,
  meetingDoubt,
  slotChoiceOf,
  slotOf,
  toFen,
  type MeetingBill,
  type Money,
  type ReservationDetail,
} from '@biopark/domain/internal';
import { useEffect } from 'react';
import { useFormContext } from 'react-hook-form';
import { Checkbox } from '../../../foundation/inputs/Checkbox.tsx';
import { RadioGroup } from '../../../foundation/inputs/RadioGroup.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { useMeetingCost, type Offer } from './CostFields.tsx';

const describe = ({ useTime, cost, paid, pushed }: MeetingBill) =>
  `本次会议已有账单 ${inYuan(cost)}（${useTime.slice(11) || useTime}，${pushed ? '已推送' : '未推送'}${toFen(paid) > 0 ? `，已收 ${inYuan(paid)}` : ''}）`;

function balanceAt(cost: Money, { paid }: MeetingBill) {
  const owed = toFen(cost) - toFen(paid);
  if (toFen(paid) === 0 || owed === 0) return '';
  return `，${owed > 0 ? '企业还需缴' : '待退'} ${inYuan(fromFen(Math.abs(owed)))}`;
}

/** What an ending must confirm: times that look like a slip, and a bill for another amount. */
export function SettlingFields({
  meeting,
  offers,
}: {
  meeting: ReservationDetail;
  offers: readonly Offer[];
}) {
  const { setValue } = useFormContext();
  const { hours, cost } = useMeetingCost(meeting.rate, offers);
  const { settling, billId, reserved = meeting } = meeting;
  const real = hours && slotOf({ ...slotChoiceOf(reserved), ...hours });
  const doubt = real && settling && meetingDoubt(real, reserved, settling.hours);
  const bill = real && settling && billOfMeeting(settling.bills, { real, reserved, billId });
  const gap = bill && cost ? toFen(cost) - toFen(bill.cost) : 0;

  // A confirmation holds only for what it was given on.
  useEffect(() => setValue('unusualHours', false), [doubt, setValue]);
  useEffect(() => setValue('billCost', bill?.cost), [bill?.cost, setValue]);

  return (
    <>
      {doubt && (
        <Field name="unusualHours" label="请核对实际时间" required input={Checkbox}>
          {doubt}，确认无误
        </Field>
      )}
      {bill && cost && (
        <Alert tone={gap === 0 ? 'info' : 'warning'}>
          {describe(bill)}
          {gap === 0
            ? '，金额一致，不再另开。'
            : `，按实际使用应${gap > 0 ? '多' : '少'}收 ${inYuan(fromFen(Math.abs(gap)))}。`}
        </Alert>
      )}
      {bill && cost && gap !== 0 && (
        <Field
          name="billChoice"
          label="已有账单"
          required
          input={RadioGroup}
          options={[
            { value: 'revise', label: `更正为 ${inYuan(cost)}${balanceAt(cost, bill)}` },
            { value: 'keep', label: `仍按 ${inYuan(bill.cost)}` },
          ]}
        />
      )}
    </>
  );
}
