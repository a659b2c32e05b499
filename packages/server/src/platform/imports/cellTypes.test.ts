import { addDays, formatPeriod, fromFen, groupDigits, MAX_AMOUNT } from '@biopark/domain/internal';
import { expect, test } from 'vitest';
import { amountCell, dateCell, periodCell } from './cellTypes.ts';
import fc from 'fast-check';

const fullWidth = (text) =>
  text.replace(/[!-~]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0));
const width = fc.constantFrom(String, fullWidth);
const isRealDate = (date) => new Date(date).toISOString().slice(0, 10) === date;

/** Pieces of dates and amounts in any order, which come far nearer to sense than random text does. */
const pieces = [
  ...'0123456789-./,年月日至~ ()¥元万eT:二十',
  '2024',
  '02',
  '12',
  '31',
  '季度',
  'Mar',
];
const cells = fc.oneof(
  { weight: 6, arbitrary: fc.string({ unit: fc.constantFrom(...pieces), maxLength: 10 }) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary' }) },
  { weight: 1, arbitrary: fc.double({ noNaN: true, noDefaultInfinity: true }) },
);

test.each([
  ['date', dateCell, isRealDate],
  ['period', periodCell, ({ start, end }) => isRealDate(start) && isRealDate(end) && start <= end],
  ['amount', amountCell, (amount) => /^\d+\.\d\d$/.test(amount) && Number(amount) <= MAX_AMOUNT],
])('any cell gives a sound %s that reads back as shown, or a cause', (_, type, isSound) => {
  fc.assert(
    fc.property(cells, (cell) => {
      const { value, problem } = type.read(cell, 0);
      const outcome = problem
        ? [/[\u4e00-\u9fff]/.test(problem), undefined]
        : [isSound(value), type.read(type.show(value), 0).value];
      expect(outcome).toEqual([true, value]);
    }),
    { seed: 9, numRuns: 5000 },
  );
});

test('any date reads from its serial number and from each usual spelling', () => {
  const spellings = [
    '$1-$2-$3',
    '$1/$2/$3',
    '$1.$2.$3',
    '$1年$2月$3日',
    '$1$2$3',
    '$1-$2-$3 15:30',
  ];
  fc.assert(
    fc.property(fc.nat(30_000), fc.constantFrom(...spellings), width, (days, spelling, widen) => {
      const value = addDays('2000-01-01', days);
      const text = widen(value.replace(/(\d+)-(\d+)-(\d+)/, spelling));
      expect([text, 36_526 + days].map((cell) => dateCell.read(cell, 0))).toEqual([
        { value },
        { value },
      ]);
    }),
    { seed: 10, numRuns: 1000 },
  );
});

test('a day that the month lacks is refused, alone or in a period', () => {
  const [years, months, days] = [
    [2000, 2099],
    [1, 12],
    [28, 32],
  ].map(([min, max]) => fc.integer({ min, max }));
  fc.assert(
    fc.property(years, months, days, (year, month, day) => {
      const exists = new Date(Date.UTC(year, month - 1, day)).getUTCDate() === day;
      const [start, end] = [1, day].map((number) => `${year}-${month}-${number}`);
      const readings = [dateCell.read(end, 0), periodCell.read(formatPeriod({ start, end }), 0)];
      expect(readings.map(({ problem }) => !problem)).toEqual([exists, exists]);
    }),
    { seed: 11, numRuns: 500 },
  );
});

test('any amount reads to the fen as a number, as written text, and in 万元', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 1e10 }), width, (fen, widen) => {
      const value = fromFen(fen);
      const written = [`¥${groupDigits(value)}`, `${value} 元`, `${fromFen(fen, '万元')}万元`];
      for (const cell of [fen / 100, ...written.map(widen)])
        expect(amountCell.read(cell, 0)).toEqual({ value });
      expect(amountCell.read(fen / 1e6, 4)).toEqual({ value });
    }),
    { seed: 12, numRuns: 1000 },
  );
});
