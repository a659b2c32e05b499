import { BILL_FAMILIES } from '@biopark/domain/internal';
import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { freshPark } from '../../../testing/testPark.ts';
import { billPark } from './testing/billPark.ts';

/** Matches every bill, and so makes the list add them up. */
const ALL_TIME = { startM: '2000.01' };

test('the stored sums give the summary that the bills give, however they were written', async () => {
  const park = await freshPark({ companies: 4, months: 2 });
  const { bills } = await park.as('finance');
  const companies = await park.rows('companies');
  const ids = (await park.rows('bills')).map(({ id }) => id);
  const change = fc.record(
    {
      cost: fc.integer({ min: 0, max: 10 ** 11 }),
      paid: fc.nat(1000),
      family: fc.constantFrom(...BILL_FAMILIES),
      companyId: fc.constantFrom(...companies.map(({ id }) => id)),
      deletedAt: fc.constantFrom(null, '2026-03-01T00:00:00.000Z'),
      identityKey: fc.constant(sql`id`),
    },
    { requiredKeys: ['identityKey'] },
  );
  const steps = fc.sample(fc.tuple(fc.subarray(ids, { minLength: 1 }), change), {
    seed: 7,
    numRuns: 12,
  });

  for (const [some, values] of steps) {
    await park.store.write((db) =>
      db.updateTable('bills').set(values).where('id', 'in', some).execute(),
    );
    for (const family of BILL_FAMILIES)
      for (const filter of [{}, { companyName: companies[0].name }])
        expect(await bills[family].list(filter)).toEqual(
          await bills[family].list({ ...filter, ...ALL_TIME }),
        );
  }
});

test('bills added at once, deleted, restored and removed are each counted once', async () => {
  const { park, clerk, add } = await billPark();
  const listed = () => clerk.bills.rent.list({});
  const before = await listed();
  const added = await Promise.all(
    ['1', '20', '300'].map((cost) => add('rent', cost, { confirmed: true })),
  );
  const withAll = await listed();
  expect(withAll.total).toBe(before.total + 3);
  expect(withAll).toEqual(await clerk.bills.rent.list(ALL_TIME));

  const ids = added.map(({ id }) => id);
  await clerk.bills.rent.delete(ids);
  expect(await listed()).toEqual(before);
  await clerk.bills.rent.restore(ids);
  expect((await listed()).summary).toEqual(withAll.summary);
  await park.store.write((db) => db.deleteFrom('bills').where('id', 'in', ids).execute());
  expect(await listed()).toEqual(before);
});
