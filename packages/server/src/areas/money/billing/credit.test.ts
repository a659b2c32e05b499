import { expect, test } from 'vitest';
import { balanceOf } from '../account/balances.ts';
import { billPark } from './testing/billPark.ts';

test('a deposit that is refunded is not asked for again, until the refund is reversed', async () => {
  const { park, clerk, add, record, current, companyId } = await billPark();
  const balance = () =>
    park.store.read((db) => balanceOf({ db, now: park.services.now() }, companyId));
  const before = await balance();
  const deposit = await add('rent', '5000');
  await record('payment', [deposit, '5000']);
  expect(await balance()).toEqual({ ...before, depositHeld: before.depositHeld + 500_000 });
  const refund = await record('refund', [deposit, '5000']);
  expect(await current(deposit)).toMatchObject({
    cost: '5000.00',
    state: '已结清',
    overdueDays: 0,
  });
  expect(await balance()).toEqual(before);
  await clerk.receipts.reverse({ id: refund.id, reason: '退错了' });
  expect(await current(deposit)).toMatchObject({ payedAmount: '5000.00', remainingAmount: '0.00' });
});
