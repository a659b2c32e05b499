import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, addMonths, endOfMonth } from '../../../core/calendar/dates.ts';
import { RENT_CYCLES } from './contract.ts';
import { chargeUntil, leaseTermProblem, rentSchedule } from './rentSchedule.ts';

const lines = (startDate, endDate, cycleMonths, amount) =>
  rentSchedule({ startDate, endDate, cycleMonths, amount }).map((period) => [
    period.start,
    period.end,
    period.amount,
  ]);

test('monthly rent from 31 January goes on to 28 February and returns to 31 March', () => {
  expect(lines('2026-01-31', '2026-04-29', 1, 300_000)).toEqual([
    ['2026-01-31', '2026-02-27', 100_000],
    ['2026-02-28', '2026-03-30', 100_000],
    ['2026-03-31', '2026-04-29', 100_000],
  ]);
});

test('a last broken month costs its share of days', () => {
  expect(lines('2026-01-01', '2026-04-15', 3, 3_500_000)).toEqual([
    ['2026-01-01', '2026-03-31', 3_000_000],
    ['2026-04-01', '2026-04-15', 500_000],
  ]);
  expect(lines('2028-02-29', '2028-02-29', 12, 1)).toEqual([['2028-02-29', '2028-02-29', 1]]);
});

test('a term runs forwards, for twenty years at most', () => {
  expect(leaseTermProblem({ start: '2026-01-01', end: '2045-12-31' })).toBeUndefined();
  expect(leaseTermProblem({ start: '2026-01-01', end: '2046-01-01' })).toBe('不能超过20年');
  expect(leaseTermProblem({ start: '2026-01-02', end: '2026-01-01' })).toMatch('早于');
});

const leases = fc
  .record({
    offset: fc.integer({ min: 0, max: 3000 }),
    days: fc.integer({ min: 0, max: 7300 }),
    cycleMonths: fc.constantFrom(...RENT_CYCLES),
    amount: fc.integer({ min: 0, max: 99_999_999_999 }),
  })
  .map(({ offset, days, ...rest }) => ({
    ...rest,
    startDate: addDays('2020-01-01', offset),
    endDate: addDays('2020-01-01', offset + days),
  }));

const holds = (check) =>
  fc.assert(
    fc.property(leases, (lease) => check(rentSchedule(lease), lease)),
    { seed: 31, numRuns: 200 },
  );

test('the periods cover each day of the term once', () =>
  holds((schedule, lease) => {
    expect([...schedule.map(({ start }) => start), addDays(lease.endDate, 1)]).toEqual([
      lease.startDate,
      ...schedule.map(({ end }) => addDays(end, 1)),
    ]);
    expect(schedule.filter(({ start, end }) => end < start)).toEqual([]);
  }));

test('the amounts add up to the contract, and whole periods differ by a fen at most', () =>
  holds((schedule, lease) => {
    const amounts = schedule.map(({ amount }) => amount);
    expect(amounts.reduce((sum, amount) => sum + amount)).toBe(lease.amount);
    expect(Math.min(...amounts)).toBeGreaterThanOrEqual(0);
    const whole = amounts.slice(0, -1);
    expect(Math.max(...whole) - Math.min(...whole)).toBeLessThanOrEqual(1);
    expect(amounts.at(-1)).toBeLessThanOrEqual(amounts[0] + 1);
  }));

test('a term that ends on the last day of a month without its start day is whole months', () => {
  expect(lines('2028-02-29', '2029-02-28', 12, 12_000_000)).toEqual([
    ['2028-02-29', '2029-02-28', 12_000_000],
  ]);
  expect(lines('2027-08-31', '2028-02-29', 1, 6_000_000).map((line) => line[2])).toEqual(
    Array(6).fill(1_000_000),
  );
  expect(lines('2027-03-31', '2027-06-30', 3, 3_000_000)).toEqual([
    ['2027-03-31', '2027-06-30', 3_000_000],
  ]);
});

test('such a term has no stub and no gap, and its instalments add up', () =>
  fc.assert(
    fc.property(
      fc.constantFrom('2027-01-29', '2027-01-30', '2027-01-31', '2027-08-31', '2028-02-29'),
      fc.integer({ min: 1, max: 120 }),
      fc.constantFrom(...RENT_CYCLES),
      fc.integer({ min: 1, max: 99_999_999 }),
      (startDate, months, cycleMonths, monthly) => {
        const endDate = addMonths(startDate, months);
        fc.pre(endDate === endOfMonth(endDate) && endDate.slice(8) < startDate.slice(8));
        const schedule = rentSchedule({
          startDate,
          endDate,
          cycleMonths,
          amount: monthly * months,
        });
        expect(schedule.map(({ amount }) => amount)).toEqual(
          Array.from(
            { length: Math.ceil(months / cycleMonths) },
            (_, index) => monthly * Math.min(cycleMonths, months - index * cycleMonths),
          ),
        );
        expect([...schedule.map(({ start }) => start), addDays(endDate, 1)]).toEqual([
          startDate,
          ...schedule.map(({ end }) => addDays(end, 1)),
        ]);
      },
    ),
    { seed: 29, numRuns: 300 },
  ));

test.each([
  ['2026-01-01', '2026-04-01', '2026-06-30', 3_000_000, '2026-04-15', 500_000],
  ['2026-01-01', '2026-04-01', '2026-06-30', 3_000_000, '2026-05-31', 2_000_000],
  ['2026-01-01', '2026-04-01', '2026-06-30', 3_000_000, '2026-03-31', undefined],
  ['2026-01-01', '2027-01-01', '2027-03-31', 5_670_000, '2027-01-15', 914_516],
  ['2026-01-01', '2026-04-01', '2026-05-10', 4_100, '2026-04-15', 1_550],
  ['2026-01-31', '2026-02-28', '2026-03-30', 3_100, '2026-03-01', 200],
  ['2026-01-31', '2026-02-28', '2026-03-30', 3_100, '2026-02-28', undefined],
  ['2026-01-15', '2026-04-01', '2026-04-30', 3_000, '2026-04-20', 2_000],
])('from %s, %s to %s at %i, ended on %s, leaves %s', (first, start, end, amount, last, left) =>
  expect(chargeUntil({ start, end, amount }, last, first)?.amount).toBe(left),
);

test('a later last day never costs less, nor more than the contract', () =>
  holds((schedule, { startDate, amount }) => {
    const costs = [0, 1, 27, 28, 29, 30, 31, 200, 7300].map((days) =>
      schedule.reduce(
        (sum, period) =>
          sum + (chargeUntil(period, addDays(startDate, days), startDate)?.amount ?? 0),
        0,
      ),
    );
    expect(costs).toEqual([...costs].sort((a, b) => a - b));
    expect(costs.at(-1)).toBe(amount);
  }));
