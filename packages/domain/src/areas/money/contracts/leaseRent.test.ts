import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '../../../core/calendar/dates.ts';
import { validate } from '../../../core/validation/validate.ts';
import { rentOfTerms, termsProblem } from './leaseTerms.ts';
import { contractPricingSchema } from './schemas.ts';

const terms = {
  startDate: '2026-01-01',
  endDate: '2028-12-31',
  cycleMonths: 3,
  areaSize: '300',
  unitPrice: '60',
  freeMonths: 2,
  yearlyRise: '5',
};
const signed = { from: '2026-01-01', areaSize: '300', unitPrice: '60' };
const yuanOf = (lease) =>
  rentOfTerms(lease)
    .schedule()
    .map(({ amount }) => amount / 100);
const times = (count, amount) => Array(count).fill(amount);

test('free months cost nothing, and the price rises on each anniversary', () => {
  expect(yuanOf(terms)).toEqual([
    18_000,
    ...times(3, 54_000),
    ...times(4, 56_700),
    ...times(4, 59_535),
  ]);
  expect(rentOfTerms(terms).total()).toBe(64_494_000);
  expect(rentOfTerms(terms).unitPriceOn('2028-12-31')).toBe('66.15');
});

test('a termination is priced from the terms', () => {
  const rent = rentOfTerms(terms);
  const until = (day) => rent.schedule().flatMap((period) => rent.cut(period, day)?.amount ?? []);
  expect(until('2027-01-15').slice(4)).toEqual([914_516]);
  expect(until('2026-02-28')).toEqual([0]);
  expect(until('2026-03-15')).toEqual([870_968]);
});

test('more area counts from its day, at the price that has been reached', () => {
  const stages = [signed, { from: '2026-08-16', areaSize: '400', unitPrice: null }];
  expect(yuanOf({ ...terms, stages }).slice(1, 5)).toEqual([54_000, 63_096.77, 72_000, 75_600]);
});

test('a new price holds until the next anniversary, and rises from there', () => {
  const stages = [signed, { from: '2027-07-01', areaSize: '300', unitPrice: '50' }];
  expect(yuanOf({ ...terms, stages }).slice(5, 9)).toEqual([56_700, 45_000, 45_000, 47_250]);
});

test('a lease by its total keeps its spread until a change names a price', () => {
  const stages = [
    { from: '2026-01-01', areaSize: null, unitPrice: null, contractAmount: '120000' },
    { from: '2026-05-16', areaSize: '100', unitPrice: '62' },
  ];
  const lease = { startDate: '2026-01-01', endDate: '2026-12-31', cycleMonths: 3, stages };
  expect(yuanOf(lease)).toEqual([30_000, 24_238.71, 18_600, 18_600]);
});

test('a month is rounded once, and not the price', () => {
  const lease = { ...terms, areaSize: '88.88', unitPrice: '33.3333', yearlyRise: '3.33' };
  expect(yuanOf({ ...lease, cycleMonths: 1 }).slice(11, 13)).toEqual([2962.66, 3061.32]);
});

test('the periods add up to the total, and no day lowers the rent', () => {
  const days = (max) => fc.integer({ min: 0, max });
  fc.assert(
    fc.property(days(800), days(900), days(900), days(900), (start, length, change, cut) => {
      const startDate = addDays('2027-01-01', start);
      const dayAt = (offset) => addDays(startDate, offset % (length + 1));
      const stages = [
        { ...signed, from: startDate },
        { from: dayAt(change), areaSize: '77.77', unitPrice: null },
      ];
      const rent = rentOfTerms({ ...terms, startDate, endDate: dayAt(length), stages });
      expect(rent.schedule().reduce((sum, { amount }) => sum + amount, 0)).toBe(rent.total());
      expect(rent.over({ start: dayAt(cut), end: dayAt(cut) })).toBeGreaterThanOrEqual(0);
    }),
    { seed: 1 },
  );
});

test.each([
  [{}, undefined],
  [{ areaSize: null }, 'areaSize'],
  [{ unitPrice: '0' }, 'unitPrice'],
  [{ unitPrice: '999999' }, 'unitPrice'],
  [{ freeMonths: 36 }, 'freeMonths'],
  [{ yearlyRise: '101' }, 'yearlyRise'],
  [{ unitPrice: null }, 'contractAmount'],
  [{ unitPrice: null, contractAmount: '100' }, 'unitPrice'],
])('terms with %j are at fault in %s', (changes, field) => {
  expect(termsProblem({ ...terms, ...changes })?.field).toBe(field);
});

test('a form reads only the fields of the pricing that is chosen', () => {
  const form = { ...terms, cycle: '3', freeMonths: '２', contractAmount: '很多', deposit: '' };
  const { value } = validate(contractPricingSchema, { ...form, pricing: 'terms' });
  expect([value.contractAmount, value.unitPrice, value.freeMonths]).toEqual([undefined, '60', '2']);
  const byTotal = (contractAmount) =>
    validate(contractPricingSchema, { ...form, pricing: 'total', contractAmount });
  expect(byTotal('').fieldErrors).toEqual({ contractAmount: '请输入合同金额' });
  expect(byTotal('9').value.unitPrice).toBeUndefined();
});
