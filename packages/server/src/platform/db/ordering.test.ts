import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { sharedPark } from '../../testing/testPark.ts';
import { idsInOrder, sortsOver } from './ordering.ts';

const park = sharedPark();
const { byCases, byName } = sortsOver('things');

/** 60 of 乙 and 60 of 丙 among 5,880 of 甲. */
const things = sql`(
  with recursive numbers (n) as (select 1000 union all select n + 1 from numbers where n < 6999)
  select cast(n as text) as id, case n % 100 when 1 then '乙' when 2 then '丙' else '甲' end as kind
  from numbers)`.as('things');

const ids = Array.from({ length: 6000 }, (_, place) => 6999 - place);
const kinds = [
  ids.filter((id) => id % 100 === 2),
  ids.filter((id) => id % 100 !== 1 && id % 100 !== 2),
  ids.filter((id) => id % 100 === 1),
];

test.for([
  ['name', byName('kind')],
  ['cases', byCases(sql`kind = '丙'`, sql`kind = '甲'`, sql`kind = '乙'`)],
])('by %s, a page within or across large and small groups is that part of the whole', ([, sort]) =>
  park.store.read(async (db) => {
    for (const direction of ['asc', 'desc']) {
      const whole = (direction === 'asc' ? kinds : [...kinds].reverse()).flat().map(String);
      const found = (page) => idsInOrder(db.selectFrom(things), { ...sort, direction }, page);
      expect(await found()).toEqual(whole);
      for (const offset of [0, 50, 60, 3000, 5900, 5990, 6000])
        expect(await found({ offset, limit: 50 })).toEqual(whole.slice(offset, offset + 50));
    }
  }),
);
