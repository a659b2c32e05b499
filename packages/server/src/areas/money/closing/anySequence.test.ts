import {
  addDays,
  fromFen,
  MONTH_FLOWS,
  monthAfter,
  monthOfDay,
  parkDate,
  toFen,
} from '@biopark/domain/internal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { balancesOf, sumOfBalances } from '../account/balances.ts';
import { reverseAdjustment } from '../billing/adjustments.ts';
import { billById } from '../billing/billQueries.ts';
import { transfer } from '../billing/credit.ts';
import { storeReceipt } from '../billing/receipts.ts';
import { closingPark, frozenPart } from './testing/closingPark.ts';

const FIRST = '2025.12';
/** After every lease of the demo, so that nothing is dated later. */
const LAST = '2040.01';

const inFen = (figures) =>
  Object.fromEntries(
    Object.entries(figures).flatMap(([name, amount]) =>
      ['id', 'companyName'].includes(name) ? [] : [[name, toFen(amount)]],
    ),
  );

function expectEven(figures) {
  const it = inFen(figures);
  expect([
    it.opening + it.billed - it.waived + it.lateFees - it.received + it.refunded,
    it.owed - it.surplus - it.credit,
    it.depositOpening + it.depositIn - it.depositOut,
  ]).toEqual([it.closing, it.closing, it.depositHeld]);
}

async function actions() {
  const books = await closingPark();
  const { park, clerk, work, companyId, report } = books;
  const [{ companyId: otherId }] = await park.rows('users', { username: 'tenant2' });
  const today = () => parkDate(park.services.now());
  const [bills, receipts, frozen] = [[await books.bill(FIRST, '50')], [], new Map()];
  const nextMonth = () => monthAfter(FIRST, frozen.size);
  const someDay = (n) => addDays(today(), -(n % 120));
  const someMonth = (n) => monthOfDay(addDays(someDay(n), 30));
  const one = (items, n) => items[n % items.length];
  const add = (more) => async (n) =>
    bills.push(
      await books.bill(someMonth(n), fromFen(n), {
        companyId: one([companyId, otherId], n),
        ...more,
      }),
    );
  const pay = async (n, ...how) => receipts.push(await books.pay(one(bills, n), ...how));
  const act = {
    bill: add({}),
    draft: add({ draft: true }),
    deposit: add({ deposit: true }),
    push: (n) => books.push(one(bills, n)),
    correct: (n) => books.edit(one(bills, n), { cost: fromFen(n) }),
    redate: (n) => books.edit(one(bills, n), { period: `${someMonth(n)}.01-${someMonth(n)}.27` }),
    delete: (n) => clerk().bills[one(bills, n).family].delete([one(bills, n).id]),
    pay: (n) => pay(n, fromFen(n), today()),
    backDate: (n) => pay(n, fromFen(n), someDay(n)),
    refund: (n) => pay(n, fromFen(1 + (n % 500)), today(), 'refund'),
    reverse: (n) =>
      clerk().receipts.reverse({ id: one(receipts, n)?.id ?? 'none', reason: '测试' }),
    prepay: (n) =>
      work(async (context) =>
        receipts.push(
          await storeReceipt(
            context,
            { kind: 'payment', paidOn: someDay(n), method: '现金' },
            { company: { id: companyId, name: '测试' }, shares: [], credit: n },
          ),
        ),
      ),
    toCredit: (n) =>
      work(async (context) => {
        const bill = await billById(context.db, one(bills, n).id);
        const isDeposit = bill.billType === 'deposit';
        const amount = isDeposit ? bill.paid : bill.paid - bill.cost;
        if (amount > 0)
          await transfer(context, isDeposit ? 'deposit' : 'surplus', [{ bill, amount }]);
      }),
    waive: (n) => books.adjust(one(bills, n), -(1 + (n % 2000))),
    lateFee: (n) => books.adjust(one(bills, n), 1 + (n % 300)),
    async unadjust(n) {
      const standing = (await park.rows('billAdjustments')).filter((row) => !row.reversedAt);
      if (standing.length > 0)
        await work((context) => reverseAdjustment(context, one(standing, n), '测试'));
    },
    wait: (n) => books.passDays(n % 20),
    async close() {
      const [month, seen] = [nextMonth(), await report(nextMonth())];
      await clerk().closing.close({ month, stamp: seen.stamp });
      frozen.set(month, frozenPart(seen));
    },
    async reopen() {
      const month = monthAfter(nextMonth(), -1);
      await books.reopen(month);
      frozen.delete(month);
    },
  };
  return { ...books, act, frozen, nextMonth };
}

test.each([20_260_331, 20_261_231])(
  'after any sequence, closed months are unchanged and the months add up to the whole (seed %i)',
  async (seed) => {
    const { act, frozen, nextMonth, report, work } = await actions();
    const names = [...Object.keys(act), 'close', 'close', 'bill', 'backDate'];
    const step = fc.noBias(fc.tuple(fc.constantFrom(...names), fc.integer({ min: 1, max: 9000 })));

    async function check() {
      const months = [];
      for (let month = FIRST; month <= monthAfter(nextMonth()); month = monthAfter(month))
        months.push(await report(month));
      expect(months.slice(0, frozen.size).map(frozenPart)).toEqual([...frozen.values()]);
      for (const [at, shown] of months.entries()) {
        for (const figures of [shown.total, ...shown.families, ...shown.companies])
          expectEven(figures);
        for (const { id, closing, depositHeld } of months[at - 1]?.companies ?? []) {
          const { opening = '0.00', depositOpening = '0.00' } =
            shown.companies.find((company) => company.id === id) ?? {};
          expect([opening, depositOpening]).toEqual([closing, depositHeld]);
        }
      }
      const sums = months.map(({ total }) => inFen(total));
      const sumOf = (flow) => sums.reduce((sum, month) => sum + month[flow], 0);
      const [billed, waived, lateFees, received, refunded] = MONTH_FLOWS.map(sumOf);
      expect(sums[0].opening + billed - waived + lateFees - received + refunded).toBe(
        sums.at(-1).closing,
      );

      const whole = sumOfBalances((await work(balancesOf)).values());
      const { owed, surplus, credit, depositHeld, depositOwed } = whole;
      expect(inFen((await report(LAST)).total)).toMatchObject({
        closing: whole.billed + whole.adjusted - whole.received + whole.refunded,
        owed,
        surplus,
        credit,
        depositHeld,
        depositOwed,
      });
      return months;
    }

    let corrections = 0;
    for (const [at, [name, n]] of fc.sample(step, { seed, numRuns: 120 }).entries()) {
      await act[name](n).catch((error) => {
        if (!['invalid', 'conflict', 'notFound'].includes(error.kind)) throw error;
      });
      if (at % 10 === 9)
        corrections += (await check()).flatMap((month) => month.corrections).length;
    }
    expect(corrections).toBeGreaterThan(0);
  },
  90_000,
);
