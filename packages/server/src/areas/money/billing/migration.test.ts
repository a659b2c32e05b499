import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { billTypes } from '../../../platform/db/migrations/031-bill-types.ts';
import { billPark } from './testing/billPark.ts';

test('stored bills get their code from their label, and a deleted one its withdrawal', async () => {
  const { park, clerk, tenant, add } = await billPark();
  const labels = ['租金', '房屋租赁', '租赁保证金', '租房押金', '车位租金', '物业费', null];
  const bills = [];
  for (const billTypeName of labels)
    bills.push(await add('rent', '1', { billTypeName, confirmed: true }));
  await clerk.bills.rent.push([bills[0].id]);
  await clerk.bills.rent.delete([bills[0].id]);
  await park.store.alter(async (db) => {
    for (const index of ['bills_totals', 'bills_company', 'bills_uneven'])
      await db.schema.dropIndex(index).execute();
    await sql`alter table bills drop column bill_type`.execute(db);
    await sql`alter table overwritten_bills drop column former_paid`.execute(db);
    await sql`drop table bill_withdrawals`.execute(db);
    await billTypes(db);
  });
  const rows = await Promise.all(bills.map(({ id }) => park.rows('bills', { id })));
  expect(rows.map(([{ billType }]) => billType).join(' ')).toBe(
    'rent rent deposit deposit other other rent',
  );
  await expect(tenant.bills.detail(bills[0].id)).rejects.toThrow('由园区撤回');
});
