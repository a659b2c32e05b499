import { groupDigits, type Bill, type BillState } from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { tones, type Tone } from '../../../foundation/theme/mixins.ts';
import { Said } from '../../../foundation/theme/Said.tsx';

const stateTones: Record<BillState, Tone> = {
  已支付: 'success',
  未支付: 'warning',
  未付款: 'warning',
  部分结清: 'info',
  已结清: 'success',
  待退款: 'danger',
};

/** A second line in a cell. */
export const Aside = styled.small`
  ${tones}
  display: block;
  color: var(--tone);
  font-size: 12px;
`;

export const BillStateTag = ({ state }: Pick<Bill, 'state'>) =>
  Object.hasOwn(stateTones, state) ? <Tag tone={stateTones[state]}>{state}</Tag> : <Tag>未知</Tag>;

/** What a part-paid or overpaid bill's state does not say. */
export function BillRemainder({ bill: { cost, remainingAmount } }: { bill: Bill }) {
  if (Number(remainingAmount) === 0 || remainingAmount === cost) return null;
  return remainingAmount.startsWith('-') ? (
    <Aside data-tone="danger">
      <Said text="待退 {amount}" amount={groupDigits(remainingAmount.slice(1))} />
    </Aside>
  ) : (
    <Aside data-tone="warning">
      <Said text="尚欠 {amount}" amount={groupDigits(remainingAmount)} />
    </Aside>
  );
}

/** The amount as it was billed, over what has changed it since. */
export function billCost({ cost, adjustedAmount, billType }: Bill) {
  if (!adjustedAmount) return groupDigits(cost);
  const less = billType === 'deposit' ? '不再收取 {amount}' : '减免 {amount}';
  return (
    <>
      {groupDigits(cost)}
      <Aside>
        <Said
          text={adjustedAmount.startsWith('-') ? less : '滞纳金 {amount}'}
          amount={groupDigits(adjustedAmount.replace('-', ''))}
        />
      </Aside>
    </>
  );
}
