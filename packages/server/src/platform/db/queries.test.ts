import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { sharedPark } from '../../testing/testPark.ts';
import { mentions } from './queries.ts';

const park = sharedPark();

const finds = (stored, typed) =>
  park.store.read(async (db) => {
    const source = sql`(select cast(${stored} as text) as words)`.as('source');
    const query = db
      .selectFrom(source)
      .selectAll()
      .where(mentions(['words'], typed));
    return (await query.execute()).length === 1;
  });

test.for([
  ['临床Ⅱ期', 'Ⅱ期'],
  ['临床Ⅱ期', 'ⅱ期'],
  ['Ｂ栋', 'Ｂ栋'],
  ['Ｂ栋', 'b栋'],
  ['ＧＭＰ车间', 'ＧＭＰ'],
  ['GMP车间', 'ｇｍｐ'],
  ['Β-内酰胺', 'β-内'],
  ['一期（北区）', '(北区)'],
  ['𠮷祥 大厦', '𠮷祥 大'],
  ['Straße', 'ß'],
])('%s is found by %s', async ([stored, typed]) => {
  expect(await finds(stored, typed)).toBe(true);
});

test('every sign stands for itself', async () => {
  for (const sign of '!"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~') {
    expect(await finds(`甲${sign}乙`, `甲${sign}乙`), sign).toBe(true);
    expect(await finds('甲a乙', `甲${sign}乙`), sign).toBe(false);
  }
});
