import { expect, test } from 'vitest';
import { chargePark } from './testing/chargePark.ts';

const NOTHING = { bills: [], gaps: [] };

test('300 ㎡ at 8.5 from 16 April costs 1,275.00, and a new price counts from its day', async () => {
  const { plan, issue, price, lease, clerk } = await chargePark();
  await lease('HT-Z', { startDate: '2025-04-16' });
  await price('propertyManage', '8.5', '2025-04-01');
  await price('propertyManage', '10', '2025-06-21');
  expect(await plan('2025.03')).toEqual(NOTHING);
  const [bill] = await issue('2025.04');
  expect(bill).toMatchObject({ periodStart: '2025-04-16', periodEnd: '2025-04-30', cost: 127_500 });
  expect(await plan('2025.04')).toEqual(NOTHING);
  await clerk.bills.propertyManage.delete([bill.id]);
  expect(await plan('2025.04')).toEqual(NOTHING);
  expect((await plan('2025.06')).bills).toMatchObject([{ cost: 270_000 }]);
});

test("a quarter's bill covers its months, and a missing price or area is a gap", async () => {
  const { plan, price, lease, enter, park, otherId } = await chargePark();
  await lease('HT-Z');
  await price('propertyManage', '5', '2025-01-01', { companyId: otherId });
  expect((await plan('2026.01')).gaps).toMatchObject([{ kind: 'price' }]);
  await price('propertyManage', '8.5');
  await park.store.write((db) => db.updateTable('contracts').set({ areaSize: null }).execute());
  expect((await plan('2026.01')).gaps).toMatchObject([{ kind: 'area' }]);
  await enter('propertyManage', { cost: '7650', period: '2026.01.01-2026.03.31' });
  expect(await plan('2026.02')).toEqual(NOTHING);
});

test('a room without a lease is charged from the day of its allocation', async () => {
  const { plan, price, meter, read, admin } = await chargePark();
  await price('propertyManage', '8.5');
  const contact = { contactName: '唐子墨', contactTel: '028-85551234' };
  const { id } = await admin.companies.add({
    name: '成都新来科技有限公司',
    roomIds: ['room'],
    ...contact,
  });
  expect(await plan('2026.02')).toEqual(NOTHING);
  await read(await meter({ firstMonth: '2026.03' }), '2026.03', '1260');
  expect(await plan('2026.03')).toMatchObject({
    bills: [{ companyId: id, periodStart: '2026-03-18', cost: 115_161 }],
    gaps: [{ kind: 'holder' }],
  });
});
