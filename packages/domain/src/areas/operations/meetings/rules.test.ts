import { expect, test } from 'vitest';
import { meetingCost } from './rules.ts';

test.each([
  ['09:00', '11:00', '100', [], '200.00'],
  ['09:10', '09:11', '100', [], '50.00'],
  ['09:10', '10:41', '100', [], '200.00'],
  ['09:00', '09:30', '0.01', [], '0.01'],
  ['09:00', '10:00', '0', [{ price: '1.10', quantity: 3 }], '3.30'],
])('%s to %s at %s an hour with %j costs %s', (from, to, rate, extras, cost) => {
  expect(meetingCost({ from, to }, rate, extras)).toBe(cost);
});
