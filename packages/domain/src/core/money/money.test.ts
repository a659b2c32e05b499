import fc from 'fast-check';
import { expect, test } from 'vitest';
import { groupDigits, parseDecimal } from './decimal.ts';
import { fromFen, toFen } from './money.ts';

test.each([
  ['12。5', '12.5'],
  ['１２．５', '12.5'],
  ['12.', '12'],
  ['.5', '0.5'],
  ['-350.50', '-350.5'],
  ['1,234,567.80', '1234567.8'],
  ['007', '7'],
  ['1.2E+3', '1200'],
  ['-0.0', '0'],
  ['100', '100'],
])('reads %s as %s', (text, value) => {
  expect(parseDecimal(text)).toEqual({ value });
});

test.each(['', '-', '.', '12,5', '1.234,56', '0,125', '1.2.3', '12a', '1 2'])(
  'refuses %j instead of stripping it',
  (text) => {
    expect(parseDecimal(text).problem).toBeTruthy();
  },
);

test('rounds half up in decimal, where binary would round down', () => {
  expect(['1.005', '2.675', '0.004', '-1.005'].map((amount) => toFen(amount))).toEqual([
    101, 268, 0, -101,
  ]);
  expect(fromFen(toFen('1.10') * 3)).toBe('3.30');
});

test('any amount survives being shown and typed again, in either unit', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: -1e13, max: 1e13 }),
      fc.constantFrom('元', '万元'),
      (fen, unit) => {
        expect(toFen(parseDecimal(groupDigits(fromFen(fen, unit))).value, unit)).toBe(fen);
      },
    ),
    { seed: 2, numRuns: 1000 },
  );
});
