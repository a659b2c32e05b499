import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { companyAccounts } from '../../../platform/db/migrations/043-company-accounts.ts';
import { emptyBooks } from './testing/emptyBooks.ts';

test('a stored deposit that was refunded opens as settled, with its amount unchanged', async () => {
  const { park, clerk, pushed, record, current, account } = await emptyBooks();
  const [whole, part] = [await pushed('rent', '5000'), await pushed('rent', '3000')];
  const rent = await pushed('rent', '700', { billType: 'rent' });
  await record('payment', [whole, '5000'], [part, '2000'], [rent, '700']);
  const refund = await record('refund', [whole, '5000'], [part, '500'], [rent, '700']);
  await park.store.alter(async (db) => {
    for (const step of [
      'update bills set cost = cost - adjusted',
      'drop table bill_adjustments',
      'drop table credit_moves',
      'drop index bills_totals',
      'drop index bills_newest',
      'drop index bills_company',
      'drop index bills_uneven',
      'alter table bills drop column adjusted',
      'create index bills_totals on bills (family)',
      'create index bills_newest on bills (family)',
    ])
      await sql.raw(step).execute(db);
    await companyAccounts(db);
  });

  expect(await current(whole)).toMatchObject({
    cost: '5000.00',
    refundedAmount: '5000.00',
    state: '已结清',
    overdueDays: 0,
  });
  expect(await current(part)).toMatchObject({ cost: '3000.00', remainingAmount: '1000.00' });
  expect(await current(rent)).toMatchObject({ cost: '700.00', state: '未付款' });
  expect(await account()).toMatchObject({ depositHeld: '1500.00', overdue: '1700.00' });
  await clerk.receipts.reverse({ id: refund.id, reason: '退错了' });
  expect(await account()).toMatchObject({ depositHeld: '7000.00', overdue: '1000.00' });
});
