import {
  billItemOf,
  billKindOf,
  billSubjectOf,
  groupDigits,
  isSettledBillState,
  type Bill,
} from '@biopark/domain/internal';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Muted, Spread } from '../../../foundation/primitives/layout.ts';
import { Aside, BillStateTag } from './BillStateTag.tsx';
import { PayerCard } from './PayerCards.tsx';

/** The figure that the payer needs: what is left to pay, or else to get back, or else the whole. */
function headlineOf({ payedAmount, remainingAmount }: Bill): [string, string] {
  if (remainingAmount.startsWith('-')) return ['待退', remainingAmount.slice(1)];
  return Number(remainingAmount) > 0 ? ['待缴', remainingAmount] : ['已缴', payedAmount];
}

export function BillCard({ bill, onOpen }: { bill: Bill; onOpen: (() => void) | undefined }) {
  const { cost, payDate, overdueDays, state } = bill;
  const [word, amount] = headlineOf(bill);
  return (
    <PayerCard as="li">
      <Spread>
        <h2>{billKindOf(bill)}</h2>
        <BillStateTag state={state} />
      </Spread>
      <Muted>{[billItemOf(bill), bill.useTime ?? bill.period].filter(Boolean).join(' · ')}</Muted>
      <div>
        <Muted>{word}</Muted> <strong>{groupDigits(amount)}</strong>{' '}
        <Muted>元{amount !== cost && `（账单 ${groupDigits(cost)} 元）`}</Muted>
      </div>
      <Spread>
        {overdueDays > 0 ? (
          <Aside data-tone="danger">
            {payDate} 到期，已逾期 {overdueDays} 天
          </Aside>
        ) : (
          <Aside>{payDate && !isSettledBillState(state) && `未到期，请于 ${payDate} 前缴纳`}</Aside>
        )}
        {onOpen && (
          <Button
            variant="link"
            aria-label={`查看明细：${billKindOf(bill)} ${billSubjectOf(bill)}`}
            onClick={onOpen}
          >
            查看明细
          </Button>
        )}
      </Spread>
    </PayerCard>
  );
}
