import { expect, test } from 'vitest';
import { freshPark } from '../../testing/testPark.ts';
import { acrossCompanies, scopedTo } from './companyTables.ts';

test("a company's tables hold its own rows in every kind of statement, until more is asked for", async () => {
  const park = await freshPark();
  const [{ companyId }] = await park.rows('users', { username: 'tenant1' });
  const all = await park.rows('bills');
  const own = all.filter((bill) => bill.companyId === companyId);
  await park.store.write(async (whole) => {
    const db = scopedTo(whole, companyId);
    const either = db
      .selectFrom('bills as b')
      .select('b.id')
      .where((eb) => eb('cost', '>=', 0).or('paid', '>=', 0));
    expect(await either.execute()).toHaveLength(own.length);
    const joined = db.selectFrom('companies').innerJoin('bills', 'bills.companyId', 'companies.id');
    expect(await joined.select('bills.id').execute()).toHaveLength(own.length);
    const nested = db
      .selectFrom('companies')
      .select('id')
      .where('id', 'in', (eb) => eb.selectFrom('bills').select('companyId'));
    expect(await nested.execute()).toEqual([{ id: companyId }]);
    expect(await acrossCompanies(db).selectFrom('bills').select('id').execute()).toHaveLength(
      all.length,
    );
    await db.updateTable('bills').set({ item: '本企业' }).execute();
    await db.deleteFrom('visitNotes').execute();
  });
  expect(await park.rows('bills', { item: '本企业' })).toHaveLength(own.length);
  const notes = await park.rows('visitNotes');
  expect(notes.length).toBeGreaterThan(0);
  expect(notes.filter((note) => note.companyId === companyId)).toEqual([]);
});
