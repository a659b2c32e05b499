import { groupDigits, type Bill, type BillState } from '@biopark/domain';
import { styled } from 'styled-components';
import { Tag } from '../primitives/Tag.tsx';
import type { Tone } from '../theme/mixins.ts';
import { token } from '../theme/tokens.ts';

const stateTones: Record<BillState, Tone> = {
  已支付: 'success',
  未支付: 'warning',
  未付款: 'warning',
  部分结清: 'info',
  已结清: 'success',
  待退款: 'danger',
};

const Remainder = styled.small`
  display: block;
  color: ${token.textMuted};
  font-size: 12px;
`;

/** A part-paid bill is unpaid, and shows what is left. */
export function BillStateTag({ bill: { state, cost, remainingAmount } }: { bill: Bill }) {
  if (!Object.hasOwn(stateTones, state)) return <Tag>未知</Tag>;
  return (
    <>
      <Tag tone={stateTones[state]}>{state}</Tag>
      {state === '未支付' && remainingAmount !== cost && (
        <Remainder>尚欠 {groupDigits(remainingAmount)}</Remainder>
      )}
    </>
  );
}
