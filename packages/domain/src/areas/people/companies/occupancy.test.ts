import { expect, test } from 'vitest';
import { occupancyBasis, occupancyOf, roomStateOf, sumOfTallies, tallyOf } from './occupancy.ts';

const [ours, theirs] = [
  { id: '1', name: '甲' },
  { id: '2', name: '乙' },
];
const room = (area, company = null) => ({ area, company });
const lease = (startDate, endDate, company = ours) => ({
  id: '',
  contractNo: '',
  company,
  startDate,
  endDate,
});

test.each([
  [[room('300', ours), room('100')], 75, '按面积'],
  [[room('300', ours), room('100'), room(null)], 50, '1 间未填面积，按平均面积估算'],
  [[room('0.01'), room(null, ours), room(null, ours)], 66.6, '2 间未填面积，按平均面积估算'],
  [[room(null, ours), room(null), room(null), room(null)], 25, '未填面积，按间数'],
  [[room('999999.99', ours), room('0.01')], 99.9, '按面积'],
  [[], null, '按面积'],
])('occupancy of %j is %d', (rooms, rate, basis) => {
  const tally = tallyOf(rooms);
  expect([occupancyOf(tally), occupancyBasis(tally)]).toEqual([rate, basis]);
  expect(sumOfTallies(rooms.map((one) => tallyOf([one])))).toEqual(tally);
});

test('totals from a server that knows no areas count rooms', () => {
  expect(occupancyOf(sumOfTallies([{ rooms: 20, taken: 18 }]))).toBe(90);
});

test('a lease ends soon within 60 days, unless its company renews without a gap', () => {
  const state = (end, nextLease) =>
    roomStateOf({ company: ours, lease: lease('2025-01-01', end), nextLease }, '2026-01-01');
  expect([state('2026-03-02'), state('2026-03-03')]).toEqual(['ending', 'taken']);
  expect(state('2026-01-31', lease('2026-02-01', '2027-01-31'))).toBe('taken');
  expect(state('2026-01-31', lease('2026-02-02', '2027-01-31'))).toBe('ending');
  expect(state('2026-01-31', lease('2026-02-01', '2027-01-31', theirs))).toBe('ending');
});
