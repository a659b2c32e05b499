import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  allocatePayment,
  ledgerBalanceOf,
  ledgerEntryProblem,
  ledgerReversalProblem,
} from './ledger.ts';
import { billPeriodKeyOf, billStateOf, isSettledBillState, overdueDaysOf } from './standing.ts';
import { parseUseTime } from './useTime.ts';

const seeded = { seed: 20_260_318, numRuns: 500 };
const fen = fc.oneof(fc.integer({ min: 0, max: 5 }), fc.integer({ min: 0, max: 99_999_999_999 }));
const step = fc.record({ kind: fc.constantFrom('pay', 'refund', 'reverse', 'correct'), size: fen });

test('receivable is received plus outstanding after any sequence, and received is never negative', () => {
  fc.assert(
    fc.property(fen, fc.array(step, { maxLength: 40 }), (first, steps) => {
      const moves = [];
      let [cost, cash] = [first, 0];
      for (const { kind, size } of steps) {
        const amount = kind === 'refund' ? -size : size;
        const target = moves.filter(({ reversed }) => !reversed).at(size % (moves.length || 1));
        if (kind === 'correct') cost = size;
        else if (kind !== 'reverse' && !ledgerEntryProblem(cash, amount)) {
          moves.push({ amount, reversed: false });
          cash += amount;
        } else if (kind === 'reverse' && target && !ledgerReversalProblem(cash, target.amount)) {
          target.reversed = true;
          cash -= target.amount;
        }
        const { receivable, received, outstanding } = ledgerBalanceOf(cost, moves);
        expect([receivable, received, received >= 0]).toEqual([received + outstanding, cash, true]);
        expect(isSettledBillState(billStateOf('rent', cost, received))).toBe(outstanding <= 0);
      }
    }),
    seeded,
  );
});

test('a payment is spread without losing a fen, and settles earlier bills first', () => {
  fc.assert(
    fc.property(fen, fc.array(fen, { minLength: 1 }), (amount, owed) => {
      const shares = allocatePayment(amount, owed);
      expect(shares.reduce((sum, share) => sum + share)).toBe(amount);
      const last = shares.findLastIndex((share) => share > 0);
      expect(shares.slice(0, Math.max(last, 0))).toEqual(owed.slice(0, Math.max(last, 0)));
    }),
    seeded,
  );
});

test.each([
  [330, 0, '未付款', '未支付'],
  [330, 220, '部分结清', '未支付'],
  [330, 330, '已结清', '已支付'],
  [330, 331, '待退款', '已支付'],
  [0, 0, '已结清', '已支付'],
])('a bill of %i with %i paid is %s for rent and %s otherwise', (cost, paid, rent, other) => {
  expect([billStateOf('rent', cost, paid), billStateOf('device', cost, paid)]).toEqual([
    rent,
    other,
  ]);
});

test.each([
  ['2026-02-28', 0, 18, 20],
  ['2026-03-18', 0, 0, 10],
  ['2026-03-31', 0, 0, 10],
  ['2026-04-01', 0, 0, 30],
  [null, 0, 0, 30],
  ['2026-02-28', 101, 0, 40],
])(
  'on 18 March, due %s with %i of 100 paid is %i days overdue, key %i',
  (payDate, paid, days, key) => {
    const bill = { cost: 100, paid, payDate };
    expect([overdueDaysOf(bill, '2026-03-18'), billPeriodKeyOf(bill, '2026-03-18')]).toEqual([
      days,
      key,
    ]);
  },
);

test.each([
  ['2026/3/5', '2026-03-05'],
  ['2026-03-05 9:00:00', '2026-03-05 09:00'],
  ['2026年3月5日下午2点半至4点', '2026-03-05 14:30-16:00'],
  ['2026.3.5 ９：００～１１：３０', '2026-03-05 09:00-11:30'],
  ['2026-03-05 2:00 PM', '2026-03-05 14:00'],
  ['2026-03-05 2:00-4:00 PM', '2026-03-05 14:00-16:00'],
  ['2026-03-05 11:00-1:00 PM', '2026-03-05 11:00-13:00'],
  ['2026-03-04T17:00:00Z', '2026-03-05 01:00'],
  ['2026-03-05 25:00', undefined],
  ['2026-03-05 11:00-9:00', undefined],
  ['2026-02-30 09:00', undefined],
  ['09:00', undefined],
])('reads the use time %s as %s', (text, value) => {
  expect(parseUseTime(text).value).toBe(value);
});
