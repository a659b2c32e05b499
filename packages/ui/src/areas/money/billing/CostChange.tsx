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
import { Field } from '../../../patterns/form/Field.tsx';

const Whole = styled.div`
  grid-column: 1 / -1;
`;

const yuan = (fen: number) => `${groupDigits(fromFen(fen))} 元`;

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
  const [today] = useState(() => parkDate(new Date()));
  const amount = parseDecimal(typed).value;
  if (Number.isNaN(Number(bill.cost || NaN))) return null;
  if (!amount || !/^\d{1,12}(\.\d\d?)?$/.test(amount)) return null;
  const [cost, formerCost, paid] = [toFen(amount), toFen(bill.cost), toFen(bill.payedAmount)];
  if (cost === formerCost || !isSettledBillState(bill.state) || !isSettledBillState(state))
    return null;

  const mendable = bill.paidByImport && paid === formerCost;
  const [follows, stays] = [`也写错了，改为 ${yuan(cost)}`, `确实收到 ${yuan(paid)}`];
  const byDefault = cost < formerCost;
  const following = mendable && (choice ? choice === 'follows' : byDefault);
  const overdue = payDate && payDate < today ? '，且已过缴费日期' : '';
  const left =
    cost > paid
      ? `尚欠 ${yuan(cost - paid)}，状态变为${billStateOf(bill.family, cost, paid)}${overdue}。收到差额后请登记收款`
      : cost < paid
        ? `待退 ${yuan(paid - cost)}`
        : '正好结清';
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
          {following
            ? `保存后已收改为 ${yuan(cost)}，账单仍是结清的。`
            : `已收 ${yuan(paid)}，保存后${left}。`}
        </Alert>
      </Whole>
    </>
  );
}
