import { transact } from '../../../../platform/backend/transact.ts';
import { freshPark } from '../../../../testing/testPark.ts';
import { createBills } from '../../billing/createBills.ts';
import { approvedLease } from '../../contracts/testing/leases.ts';
import { plannedCharges } from '../plannedCharges.ts';

/** A park without prices or meters, and with a vacant room of 300 ㎡, Z-101, that has never been billed. */
export async function chargePark() {
  const park = await freshPark({ months: 1 });
  const [clerk, admin] = [await park.as('finance'), await park.as('admin')];
  const [[{ companyId }], [{ companyId: otherId }], [{ id: buildingId }]] = await Promise.all([
    park.rows('users', { username: 'tenant1' }),
    park.rows('users', { username: 'tenant2' }),
    park.rows('buildings'),
  ]);
  const room = { id: 'room', buildingId, floor: 1, number: 'Z-101', numberKey: 'z-101' };
  await park.store.write(async (db) => {
    for (const table of ['meterReadings', 'meters', 'prices']) await db.deleteFrom(table).execute();
    await db
      .insertInto('rooms')
      .values({ ...room, area: 30_000, version: 1 })
      .execute();
  });
  const work = {
    path: 'test',
    title: '出账',
    author: { id: null, realname: '测试' },
    writes: true,
  };
  const run = (act) => transact(park.store, park.services, work, act);
  const inRoom = ({ item }) => item.includes('Z-101');
  async function planIn(context, month) {
    const { bills, gaps } = await plannedCharges(context, month);
    return { bills: bills.filter(inRoom), gaps: gaps.filter(inRoom) };
  }
  const row = async (id, month, state) =>
    (await clerk.meters.list({ month, state, keyword: 'Z-101' })).rows.find((one) => one.id === id);
  return {
    park,
    clerk,
    admin,
    companyId,
    otherId,
    run,
    row,
    /** What a month, `yyyy.MM`, holds for the room. */
    plan: (month) => run((context) => planIn(context, month)),
    issue: (month) =>
      run(async (context) => createBills(context, (await planIn(context, month)).bills)),
    price: (family, unitPrice, startDate = '2025-01-01', more = {}) =>
      clerk.prices.add({ family, unitPrice, startDate, ...more }),
    lease: (contractNo, changes) =>
      approvedLease(park, admin, contractNo, {
        roomNumber: 'Z-101',
        roomIds: ['room'],
        areaSize: '300',
        ...changes,
      }),
    meter: async (changes) =>
      (
        await clerk.meters.add({
          family: 'wattage',
          room: 'Z-101',
          multiplier: '40',
          firstMonth: '2026.01',
          initialReading: '1204.5',
          ...changes,
        })
      ).id,
    read: async (id, month, currentReading, more) =>
      clerk.meters.read({
        id,
        month,
        version: (await row(id, month)).version,
        currentReading,
        ...more,
      }),
    /** A bill for the room as a clerk enters it. */
    enter: (family, changes) =>
      clerk.bills[family].add({
        companyId,
        roomNum: 'Z-101',
        period: '2026.01.01-2026.01.31',
        state: '未支付',
        ...changes,
      }),
  };
}
