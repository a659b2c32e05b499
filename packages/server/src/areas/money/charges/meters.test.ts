import { expect, test } from 'vitest';
import { freshPark } from '../../../testing/testPark.ts';
import { plannedCharges } from './plannedCharges.ts';
import { chargePark } from './testing/chargePark.ts';

const NOTHING = { bills: [], gaps: [] };

async function leased() {
  const kit = await chargePark();
  await kit.lease('HT-Z');
  await kit.price('wattage', '0.83');
  return { ...kit, id: await kit.meter() };
}

test('a park without prices or meters has nothing to bill and nothing missing', async () => {
  const { run } = await chargePark();
  expect(await run((context) => plannedCharges(context, '2026.03'))).toEqual(NOTHING);
});

test('each meter of a room gets one bill, once', async () => {
  const { plan, issue, read, meter, row, id, companyId } = await leased();
  expect((await plan('2026.01')).gaps).toMatchObject([{ kind: 'reading', companyId }]);
  await read(id, '2026.01', '1260');
  expect(await issue('2026.01')).toMatchObject([
    { companyId, item: 'Z-101', usage: '2220', multiplier: '40', unitPrice: '0.83', cost: 184_260 },
  ]);
  const second = await meter({ meterNo: 'D2', multiplier: '1', initialReading: '0' });
  await read(second, '2026.01', '100');
  expect(await issue('2026.01')).toMatchObject([{ item: 'Z-101（D2）', cost: 8300 }]);
  expect(await plan('2026.01')).toEqual(NOTHING);
  expect(await row(id, '2026.01')).toMatchObject({ state: 'billed', cost: '1842.60' });
});

test("a company's price comes first, and a change within a month counts from the next", async () => {
  const { plan, read, price, clerk, id, companyId } = await leased();
  await price('wattage', '0.5', '2026-01-16', { companyId });
  await price('wattage', undefined, '2026-03-01', { companyId });
  const prices = [];
  for (const month of [1, 2, 3]) {
    await read(id, `2026.0${month}`, String(1300 + month));
    prices.push((await plan(`2026.0${month}`)).bills[0].unitPrice);
  }
  expect(prices).toEqual(['0.83', '0.5', '0.83']);
  await expect(price('wattage', '1')).rejects.toThrow('已有从这一天起的同类单价');
  await expect(price('water', undefined)).rejects.toThrow('请输入单价');
  const { rows } = await clerk.prices.list({});
  expect(rows.map(({ state, endDate }) => [state, endDate])).toEqual([
    ['current', null],
    ['current', null],
    ['past', '2026-02-28'],
  ]);
  await clerk.prices.delete(rows.map((one) => one.id));
  expect((await plan('2026.01')).gaps).toMatchObject([{ kind: 'price' }]);
});

test('a lower reading is refused unless the meter was replaced', async () => {
  const { plan, read, clerk, id } = await leased();
  await expect(read(id, '2026.01', '5')).rejects.toThrow('不能小于上期读数 1204.5');
  await expect(read(id, '2026.04', '2000')).rejects.toThrow('还没有到');
  await read(id, '2026.01', '5', { oldReading: '1210', newReading: '1' });
  expect((await plan('2026.01')).bills).toMatchObject([{ item: 'Z-101（换表）', usage: '380' }]);
  await expect(
    clerk.meters.read({ id, version: 1, month: '2026.01', currentReading: '1300' }),
  ).rejects.toThrow('已被他人修改');
});

test('correcting a billed reading needs a reason, and mends both bills that it bounds', async () => {
  const { issue, read, row, price, park, clerk, id } = await leased();
  await read(id, '2026.01', '1260');
  await read(id, '2026.02', '1300');
  const bills = [...(await issue('2026.01')), ...(await issue('2026.02'))];
  await clerk.bills.wattage.push([bills[0].id]);
  await price('wattage', '9', '2026-01-01');
  await expect(read(id, '2026.01', '1250')).rejects.toThrow('请输入更正原因');
  await expect(read(id, '2026.01', '1301', { reason: '抄错' })).rejects.toThrow(
    '不能大于2026年2月',
  );
  await expect(clerk.meters.clear(await row(id, '2026.02'))).rejects.toThrow('已出账');
  await read(id, '2026.01', '1250', { reason: '抄错' });
  const shown = await Promise.all(
    bills.map(async (bill) => (await clerk.bills.detail(bill.id)).bill),
  );
  expect(shown).toMatchObject([
    { currentReading: '1250', usage: '1820', cost: '1510.60' },
    { previousReading: '1250', usage: '2000', cost: '1660.00' },
  ]);
  const told = await park.rows('messages', { subjectId: bills[0].id });
  expect(told.some(({ body }) => body.includes('抄错'))).toBe(true);
});

test('a deleted bill stays away until it is asked for again', async () => {
  const { plan, issue, read, row, clerk, id } = await leased();
  await read(id, '2026.01', '1260');
  const [bill] = await issue('2026.01');
  await clerk.bills.wattage.delete([bill.id]);
  expect(await plan('2026.01')).toEqual(NOTHING);
  await clerk.meters.rebill(await row(id, '2026.01'));
  expect((await plan('2026.01')).bills).toHaveLength(1);
});

test('a bill from elsewhere is not doubled, not even by a later reading that spans its month', async () => {
  const { plan, read, enter, id } = await leased();
  await enter('wattage', { roomNum: '101', cost: '100' });
  expect(await plan('2026.01')).toEqual(NOTHING);
  await read(id, '2026.02', '1300');
  expect((await plan('2026.02')).gaps[0].message).toContain('2026年1月已有账单却没有读数');
  await read(id, '2026.01', '1260');
  expect((await plan('2026.02')).bills).toMatchObject([
    { periodStart: '2026-02-01', usage: '1600' },
  ]);
});

test('an unread month goes into the next reading', async () => {
  const { plan, read, id } = await leased();
  await read(id, '2026.02', '1260');
  expect(await plan('2026.01')).toEqual(NOTHING);
  expect((await plan('2026.02')).bills).toMatchObject([
    { periodStart: '2026-01-01', periodEnd: '2026-02-28', cost: 184_260 },
  ]);
});

test('a vacant room that used something waits for a clerk to say who pays', async () => {
  const { plan, read, price, meter, otherId } = await chargePark();
  await price('wattage', '0.83');
  const id = await meter();
  expect(await plan('2026.01')).toEqual(NOTHING);
  await read(id, '2026.01', '1260');
  expect(await plan('2026.01')).toMatchObject({
    bills: [],
    gaps: [{ kind: 'holder', companyId: null }],
  });
  await read(id, '2026.01', '1260', { paidBy: 'park' });
  expect(await plan('2026.01')).toEqual(NOTHING);
  await read(id, '2026.01', '1260', { paidBy: 'company', companyId: otherId });
  expect((await plan('2026.01')).bills).toMatchObject([{ companyId: otherId }]);
});

test('a room that changed hands waits until each holder has a bill', async () => {
  const { plan, read, price, meter, lease, enter, otherId } = await chargePark();
  await price('wattage', '0.83');
  await lease('HT-Y', { startDate: '2025-01-16', endDate: '2026-01-15' });
  await lease('HT-Z', { startDate: '2026-01-16', companyId: otherId });
  await read(await meter(), '2026.01', '1260');
  expect((await plan('2026.01')).gaps[0].message).toContain('换过使用方');
  await enter('wattage', { cost: '800', period: '2026.01.01-2026.01.15' });
  expect(await plan('2026.01')).toMatchObject({ bills: [], gaps: [{ kind: 'holder' }] });
  await enter('wattage', { cost: '900', period: '2026.01.16-2026.01.31', companyId: otherId });
  expect(await plan('2026.01')).toEqual(NOTHING);
});

test('a meter with readings is retired, and neither it nor its room is deleted', async () => {
  const { plan, read, row, meter, clerk, admin } = await chargePark();
  const id = await meter();
  await expect(meter()).rejects.toThrow('请填写表号');
  await expect(meter({ room: '无此房' })).rejects.toThrow('不是已登记的房间');
  await read(id, '2026.01', '1260');
  expect((await clerk.meters.delete([id])).skipped).toHaveLength(1);
  await expect(admin.places.deleteRoom('room')).rejects.toThrow('水表或电表');
  const edit = { ...(await row(id, '2026.01')), meterNo: undefined, lastMonth: '2026.01' };
  await expect(clerk.meters.edit({ ...edit, initialReading: '1261' })).rejects.toThrow('不能大于');
  await clerk.meters.edit(edit);
  expect(await plan('2026.02')).toEqual(NOTHING);
  const retired = await row(id, '2026.02', 'retired');
  await expect(
    clerk.meters.read({ id, version: retired.version, month: '2026.02', currentReading: '1300' }),
  ).rejects.toThrow('已停用');
});

test("the demo's readings fit its latest bills, and this month is partly read", async () => {
  const park = await freshPark();
  const { meters } = await park.as('finance');
  const { rows } = await meters.list({ month: '2026.02', pageSize: 100 });
  const bills = await park.rows('bills', { periodStart: '2026-02-01' });
  for (const { family, room, usage, state } of rows)
    expect({ usage, state }, room).toEqual({
      usage: bills.find((bill) => bill.family === family && bill.item === room).usage,
      state: 'billed',
    });
  expect((await meters.list({})).summary).toMatchObject({
    month: '2026.03',
    meters: 32,
    unread: 4,
  });
});
