import { expect, test } from 'vitest';
import { areaCost, readingProblem, usageCost, usageOf } from './usage.ts';

const APRIL = { start: '2026-04-01', end: '2026-04-30' };

test('1,204.5 to 1,260 at ×40 and 0.83 is 2,220 度 and 1,842.60', () => {
  const usage = usageOf({ previousReading: '1204.5', currentReading: '1260' }, '40');
  expect([usage, usageCost(usage, '0.83')]).toEqual(['2220', 184_260]);
});

test('half a fen rounds up, where floating point would round it down', () => {
  expect(usageCost('1', '1.005')).toBe(101);
  expect(usageOf({ previousReading: '0.1', currentReading: '0.3' }, '1')).toBe('0.2');
});

test('a meter runs backwards only by being replaced, and then both count', () => {
  const readings = { previousReading: '990', currentReading: '12' };
  expect(readingProblem(readings)?.field).toBe('currentReading');
  const replaced = { ...readings, oldReading: '1000', newReading: '2' };
  expect([readingProblem(replaced), usageOf(replaced, '2')]).toEqual([undefined, '40']);
  expect(readingProblem({ ...replaced, oldReading: '989' })?.field).toBe('oldReading');
  expect(readingProblem({ ...replaced, newReading: '13' })?.field).toBe('currentReading');
  expect(readingProblem({ ...replaced, oldReading: null })?.field).toBe('oldReading');
});

test('300 ㎡ at 8.5 from 16 April is 1,275.00', () => {
  const held = { ...APRIL, start: '2026-04-16', areaSize: '300', unitPrice: '8.5' };
  expect(areaCost([held], APRIL)).toBe(127_500);
});

test('the stretches of a month are rounded once, together', () => {
  const thirds = ['01 10', '11 20', '21 30'].map((days) => {
    const [start, end] = days.split(' ').map((day) => `2026-04-${day}`);
    return { start, end, areaSize: '1', unitPrice: '1' };
  });
  expect(areaCost(thirds, APRIL)).toBe(100);
});
