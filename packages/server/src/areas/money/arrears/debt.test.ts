import { expect, test } from 'vitest';
import { foresee } from '../../../platform/backend/events.ts';
import { FIRM } from '../../../platform/imports/testing/previews.ts';
import { cellsOf } from '../../../testing/sheets.ts';
import { billingReactions } from '../billing/reactions.ts';
import { billPark, MARCH } from '../billing/testing/billPark.ts';

/** The first tenant owes 100 past due and 9,000 of next year's rent, and has paid 5 too much. */
async function parkWithDebts() {
  const { park, clerk, add, record, companyId, tenant } = await billPark();
  await park.store.write((db) =>
    db
      .updateTable('bills')
      .set({ deletedAt: '2026-03-01' })
      .where('companyId', '=', companyId)
      .execute(),
  );
  const late = await add('water', '100');
  const rent = await add('rent', '9000', {
    billType: 'rent',
    period: '2027年1月',
    payDate: '2027-01-01',
  });
  await clerk.bills.water.push([late.id]);
  await clerk.bills.rent.push([rent.id]);
  await record('payment', [await add('ground', '10'), '15']);
  return { park, clerk, tenant, add, record, companyId, late };
}

test('debt is what is due, before and after a move-out, and a surplus hides none of it', async () => {
  const { park, clerk, tenant, add, record, companyId, late } = await parkWithDebts();
  const shown = await park.store.read((db) =>
    foresee(
      { db, now: park.services.now(), areas: [{ reactions: billingReactions }] },
      'companyMovedOut',
      {
        company: { id: companyId },
      },
    ),
  );
  expect(shown.map(({ name }) => name)).toEqual([
    '已逾期 1 笔，100.00 元',
    '未到期 1 笔，9,000.00 元',
    '待退 1 笔，5.00 元',
  ]);
  await park.store.write((db) =>
    db
      .updateTable('companies')
      .set({ movedOutOn: '2026-03-01' })
      .where('id', '=', companyId)
      .execute(),
  );

  expect((await tenant.bills.mine({})).summary).toMatchObject({
    overdueSum: '100.00',
    notDueSum: '9000.00',
  });
  expect((await clerk.arrears.statement({ companyId })).parts).toEqual({
    overdue: '100.00',
    notDue: '9000.00',
    undated: '0.00',
    refundable: '5.00',
  });
  const collected = await cellsOf(await clerk.arrears.exportCollection({ companyId, ...MARCH }));
  expect(
    collected
      .at(-1)
      .slice(2)
      .map(({ v }) => v),
  ).toEqual([110, 15, 100, 5, 110, 0, 0]);

  await tenant.bills.markRead(late.id);
  await record('payment', [late, '100']);
  expect((await clerk.bills.device.push([(await add('device', '1')).id])).done).toHaveLength(1);
});

test('bills, receipts and arrears are found by a former name, and an old export imports unchanged', async () => {
  const { park, clerk, companyId } = await parkWithDebts();
  const file = await clerk.bills.rent.export({ companyId });
  await park.store.write(async (db) => {
    await db.insertInto('formerNames').values({ companyId, name: FIRM, nameKey: FIRM }).execute();
    await db
      .updateTable('companies')
      .set({ name: '新名', nameKey: '新名' })
      .where('id', '=', companyId)
      .execute();
  });
  const byFormerName = { companyName: FIRM };
  expect((await clerk.bills.water.list(byFormerName)).total).toBe(1);
  expect((await clerk.receipts.list({ ...byFormerName, state: 'payment' })).total).toBe(1);
  expect((await clerk.arrears.list(byFormerName)).total).toBe(1);
  expect(await clerk.bills.rent.import(file)).toMatchObject({ unchanged: 1 });
});
