import { expect, test, vi } from 'vitest';
import { sharedPark } from '../../testing/testPark.ts';
import { acrossCompanies } from '../db/companyTables.ts';
import { countOf } from '../db/queries.ts';
import { within } from './companyScope.ts';
import { workAhead } from './workAhead.ts';

const park = sharedPark({ companies: 3, months: 1 });
const NOON = new Date('2026-03-18T04:00:00Z');

/** Gives the write that asks for the work's result. */
async function ahead(work, companyId = null) {
  const result = await park.store.read((db) =>
    workAhead(within({ db, now: NOON }, companyId), work),
  );
  return (now = NOON) => park.store.write((db) => result(within({ db, now }, companyId)));
}

const rename = (id, name) =>
  park.store.write((db) =>
    db.updateTable('companies').set({ name }).where('id', '=', id).execute(),
  );

const naming = (id) =>
  vi.fn(({ db }) =>
    db.selectFrom('companies').select(['name', 'movedOutOn']).where('id', '=', id).execute(),
  );

test('the result stands, once, while only rows that it did not read change', async () => {
  const [first, second] = await park.rows('companies');
  const work = naming(first.id);
  const write = await ahead(work);
  await rename(second.id, '另一家');
  expect(await write()).toMatchObject([{ name: first.name }]);
  expect(work).toHaveBeenCalledTimes(1);
  await write();
  expect(work).toHaveBeenCalledTimes(2);
});

test('the work is done again when a row that it read changes, or one that it missed appears', async () => {
  const [{ id }] = await park.rows('companies');
  const changed = await ahead(naming(id));
  const missed = await ahead(({ db }) =>
    countOf(db.selectFrom('companies').where('name', '=', '新名称')),
  );
  await rename(id, '新名称');
  expect(await changed()).toMatchObject([{ name: '新名称' }]);
  expect(await missed()).toBe(1);
});

test('the work is done again on another day', async () => {
  const write = await ahead(async ({ now }) => now);
  const midnight = new Date('2026-03-18T16:00:00Z');
  expect(await write(midnight)).toBe(midnight);
});

test("the work sees one company's rows, and the park's only where it asks", async () => {
  const bills = await park.rows('bills');
  const { companyId } = bills[0];
  const work = vi.fn(async ({ db }) => [
    await countOf(db.selectFrom('bills')),
    await countOf(acrossCompanies(db).selectFrom('bills')),
  ]);
  const own = bills.filter((bill) => bill.companyId === companyId);
  expect(await (await ahead(work, companyId))()).toEqual([own.length, bills.length]);
  expect(work).toHaveBeenCalledTimes(1);
});
