import fc from 'fast-check';
import { expect, test } from 'vitest';
import { halfHoursOf, slotMinutes, slotOf, slotProblem, slotsOverlap } from './slots.ts';

const seeded = { seed: 20_260_318, numRuns: 500 };
const NOW = new Date('2026-03-18T02:10:00Z');
const clock = (minutes) => new Date(minutes * 60_000).toISOString().slice(11, 16);
const stretch = (step) =>
  fc
    .uniqueArray(fc.integer({ min: 0, max: 1440 / step - 1 }), { minLength: 2, maxLength: 2 })
    .map((ends) => ends.map((end) => end * step).toSorted((a, b) => a - b));
const choices = fc
  .tuple(fc.constantFrom('2026-03-31', '2026-04-01'), fc.oneof(stretch(1), stretch(120)))
  .map(([date, [start, end]]) => ({ date, from: clock(start), to: clock(end), start, end }));
const minutesIn = ({ date, start, end }) =>
  Array.from({ length: end - start }, (_, minute) => `${date} ${start + minute}`);

test('two slots overlap exactly when they share a minute', () => {
  fc.assert(
    fc.property(choices, choices, (a, b) => {
      const taken = new Set(minutesIn(a));
      expect(slotsOverlap(slotOf(a), slotOf(b))).toBe(minutesIn(b).some((m) => taken.has(m)));
      expect(slotMinutes(a)).toBe(taken.size);
    }),
    seeded,
  );
});

test('the half hours of a day follow each other, and each can be booked', () => {
  fc.assert(
    fc.property(choices, ({ date, from, to, start, end }) => {
      const hours = { opensAt: from, closesAt: to };
      const steps = halfHoursOf(date, hours);
      expect(steps).toHaveLength(Math.max(0, Math.floor(end / 30) - Math.ceil(start / 30)));
      expect(steps.slice(1).map((step) => step.from)).toEqual(
        steps.slice(0, -1).map((step) => step.to),
      );
      expect(steps.filter((step) => slotProblem(step, NOW, hours))).toEqual([]);
    }),
    seeded,
  );
});

test.each([
  ['2026-03-18', '10:00', '10:30', []],
  ['2026-03-18', '09:59', '11:00', ['from']],
  ['2026-03-17', '11:00', '12:00', ['date']],
  ['2027-03-18', '08:00', '20:00', []],
  ['2027-03-19', '08:00', '20:00', ['date']],
  ['2026-03-19', '11:00', '11:00', ['to']],
  ['2026-03-19', '07:30', '11:00', ['from']],
  ['2026-03-19', '19:00', '20:01', ['to']],
])('at 10:10 on 18 March, %s from %s to %s is at fault in %j', (date, from, to, fields) => {
  const problem = slotProblem({ date, from, to }, NOW, { opensAt: '08:00', closesAt: '20:00' });
  expect(Object.keys(problem ?? {})).toEqual(fields);
});
