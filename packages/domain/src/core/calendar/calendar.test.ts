import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, addMonths, formatInstant, parkDate } from './dates.ts';
import { parseDate } from './parseDate.ts';
import { formatPeriod, parsePeriod } from './period.ts';

test.each([
  '2024-04-15',
  '2024/4/15',
  '2024.04.15',
  '2024年4月15日',
  '2024 年 4 月 15 号',
  '20240415',
  '２０２４－４－１５',
  '二〇二四年四月十五日',
  '2024-04-15 00:00:00',
  '2024-04-14T16:00:00Z',
  '15/04/2024',
  '4/15/2024',
  '15-Apr-2024',
  'April 15, 2024',
])('reads the date %s', (text) => {
  expect(parseDate(text)).toEqual({ value: '2024-04-15' });
});

test.each(['2023-02-29', '2024-13-01', '05/04/2024', '24/4/15', '4月15日', '待定', ''])(
  'refuses the date %j',
  (text) => {
    expect(parseDate(text).problem).toBeTruthy();
  },
);

test.each([
  ['2024年3月', '2024.03.01-2024.03.31'],
  ['202402', '2024.02.01-2024.02.29'],
  ['2024-03-2024-05', '2024.03.01-2024.05.31'],
  ['2024年3月-5月', '2024.03.01-2024.05.31'],
  ['2024.3.1-3.31', '2024.03.01-2024.03.31'],
  ['2024年3月1日—31日', '2024.03.01-2024.03.31'],
  ['2024年第二季度', '2024.04.01-2024.06.30'],
  ['2024年下半年', '2024.07.01-2024.12.31'],
])('reads the period %s', (text, period) => {
  expect(formatPeriod(parsePeriod(text).value)).toBe(period);
});

test.each(['2024-03-05', '2024.03.31-2024.03.01', '2024.02.01-2024.02.30', '三月'])(
  'refuses the period %s',
  (text) => {
    expect(parsePeriod(text).problem).toBeTruthy();
  },
);

test('any period reads back from any usual spelling', () => {
  const spellings = [
    (y, m, d) => `${y}-${m}-${d}`,
    (y, m, d) => `${y}/${+m}/${+d}`,
    (y, m, d) => `${y}.${m}.${d}`,
    (y, m, d) => `${y}年${+m}月${+d}日`,
    (y, m, d) => y + m + d,
  ];
  fc.assert(
    fc.property(
      fc.nat(20_000),
      fc.nat(800),
      fc.constantFrom(...spellings),
      fc.constantFrom('-', ' - ', '至', '～', '—'),
      (offset, days, spell, separator) => {
        const start = addDays('2000-01-01', offset);
        const end = addDays(start, days);
        expect(
          parsePeriod([start, end].map((date) => spell(...date.split('-'))).join(separator)),
        ).toEqual({ value: { start, end } });
      },
    ),
    { seed: 3, numRuns: 1000 },
  );
});

test('months from 31 January keep the day where they can', () => {
  expect([1, 2, 13].map((months) => addMonths('2026-01-31', months))).toEqual([
    '2026-02-28',
    '2026-03-31',
    '2027-02-28',
  ]);
});

test('instants show on the clock of Shanghai', () => {
  expect(parkDate('2026-02-28T16:00:00.000Z')).toBe('2026-03-01');
  expect(formatInstant('2026-02-28T15:59:00.000Z')).toBe('2026-02-28 23:59');
});
