import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '../calendar/dates.ts';
import { RENT_CYCLES } from './contract.ts';
import { leaseTermProblem, rentSchedule } from './rentSchedule.ts';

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
