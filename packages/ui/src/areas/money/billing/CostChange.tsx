import {
  billStateOf,
  fromFen,
  groupDigits,
  isSettledBillState,
  parkDate,
  parseDecimal,
  toFen,
  type Bill,
  type BillState,
} from '@biopark/domain/internal';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { styled } from 'styled-components';
import { Select } from '../../../foundation/inputs/Select.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { useWording } from '../../../foundation/theme/wording.tsx';
import { Field } from '../../../patterns/form/Field.tsx';

const Whole = styled.div`
  grid-column: 1 / -1;
`;

const yuan = (fen: number) => groupDigits(fromFen(fen));

/** What saving a settled bill with another cost will leave owed or to refund. */
export function CostChange({ bill }: { bill: Bill }) {
  const [typed, state, payDate, choice] = useWatch<
    {
      cost: string;
      state: BillState;
      payDate: string;
      importedPayment: string;
    },
    ['cost', 'state', 'payDate', 'importedPayment']
  >({ name: ['cost', 'state', 'payDate', 'importedPayment'] });
  const say = useWording();
  const [today] = useState(() => parkDate(new Date()));
  const amount = parseDecimal(typed).value;
  if (Number.isNaN(Number(bill.cost || NaN))) return null;
  if (!amount || !/^\d{1,12}(\.\d\d?)?$/.test(amount)) return null;
  const [cost, formerCost, paid] = [toFen(amount), toFen(bill.cost), toFen(bill.payedAmount)];
  if (cost === formerCost || !isSettledBillState(bill.state) || !isSettledBillState(state))
    return null;

  const asked = Math.max(0, cost + toFen(bill.adjustedAmount ?? '0'));
  const values = {
    cost: yuan(cost),
    paid: yuan(paid),
    gap: yuan(Math.abs(asked - paid)),
    state: say(billStateOf(bill.family, asked, paid)),
  };
  const mendable = bill.paidByImport && paid === formerCost && !bill.adjustedAmount;
  const [follows, stays] = [
    say('也写错了，改为 {cost} 元', values),
    say('确实收到 {paid} 元', values),
  ];
  const byDefault = cost < formerCost;
  const following = mendable && (choice ? choice === 'follows' : byDefault);
  const owing =
    payDate && payDate < today
      ? '已收 {paid} 元，保存后尚欠 {gap} 元，状态变为{state}，且已过缴费日期。收到差额后请登记收款。'
      : '已收 {paid} 元，保存后尚欠 {gap} 元，状态变为{state}。收到差额后请登记收款。';
  const left =
    asked > paid
      ? owing
      : asked < paid
        ? '已收 {paid} 元，保存后待退 {gap} 元。'
        : '已收 {paid} 元，保存后正好结清。';
  return (
    <>
      {mendable && (
        <Field
          name="importedPayment"
          label="随账单导入的收款"
          input={Select}
          emptyLabel={byDefault ? follows : stays}
          options={[
            { value: 'stays', label: stays },
            { value: 'follows', label: follows },
          ].filter(({ value }) => value === choice || value === (byDefault ? 'stays' : 'follows'))}
        />
      )}
      <Whole>
        <Alert tone={following ? 'info' : 'warning'}>
          {say(following ? '保存后已收改为 {cost} 元，账单仍是结清的。' : left, values)}
        </Alert>
      </Whole>
    </>
  );
}
