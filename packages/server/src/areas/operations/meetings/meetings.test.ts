import { slotsOverlap } from '@biopark/domain/internal';
import { expect, test } from 'vitest';
import { sharedPark } from '../../../testing/testPark.ts';
import fc from 'fast-check';

const park = sharedPark({ companies: 4, months: 1 });
const approve = { state: 1 };
const meeting = {
  subject: '保密的议题',
  attendees: 4,
  extras: [],
  contactName: '王小明',
  contactNum: '13800000000',
};

async function withRoom(name) {
  const [staff, tenant, other] = await Promise.all(
    ['service', 'tenant1', 'tenant2'].map((user) => park.as(user)),
  );
  const [place] = await staff.meetingOptions.place.all();
  const draft = {
    name,
    placeId: place.id,
    capacity: 10,
    rate: '100',
    opensAt: '8',
    closesAt: '20:00',
    facilityIds: [],
  };
  const { id: roomId } = await staff.meetingRooms.add(draft);
  const reserve = async (from, to, changes = {}, client = tenant) =>
    (
      await client.reservations.add({
        ...meeting,
        roomId,
        date: '2026-04-01',
        from,
        to,
        ...changes,
      })
    ).id;
  const busy = async (client, date = '2026-04-01') =>
    (await client.reservations.schedule({ date })).busy.filter((slot) => slot.roomId === roomId);
  return { staff, tenant, other, draft, roomId, reserve, busy };
}

test('whatever is asked at once, no two reservations overlap, and none is refused without a rival', async () => {
  const { staff, tenant, other, reserve, busy } = await withRoom('抢订室');
  const stretch = fc.tuple(fc.integer({ min: 10, max: 15 }), fc.integer({ min: 1, max: 3 }));
  const rounds = fc.sample(fc.array(stretch, { minLength: 4, maxLength: 4 }), {
    seed: 20_260_318,
    numRuns: 6,
  });
  for (const [round, asks] of rounds.entries()) {
    const date = `2026-05-1${round}`;
    const results = await Promise.allSettled(
      asks.map(([start, hours], index) =>
        reserve(`${start}`, `${start + hours}`, { date }, index % 2 ? tenant : other),
      ),
    );
    const held = await busy(staff, date);
    const rivals = asks.map(([start, hours]) =>
      held.filter((slot) =>
        slotsOverlap(slot, {
          startTime: `${date} ${start}:00`,
          endTime: `${date} ${start + hours}:00`,
        }),
      ),
    );
    expect(held).toHaveLength(results.filter(({ value }) => value).length);
    expect(rivals.filter((_, index) => results[index].value).map(({ length }) => length)).toEqual(
      held.map(() => 1),
    );
    expect(rivals.filter(({ length }) => length === 0)).toEqual([]);
  }
});

test('back-to-back is allowed; rejecting or cancelling frees a slot; others see only that it is taken', async () => {
  const { staff, tenant, other, reserve, busy } = await withRoom('相邻室');
  const [first, second] = [await reserve('9', '10'), await reserve('10', '11', {}, other)];
  expect((await busy(other)).map(({ reservation }) => reservation?.id)).toEqual([
    undefined,
    second,
  ]);
  await expect(other.reservations.detail(first)).rejects.toMatchObject({ kind: 'notFound' });
  await expect(other.reservations.cancel(first)).rejects.toMatchObject({ kind: 'notFound' });
  await expect(reserve('9:30', '10:30')).rejects.toThrow('09:00–10:00 已被预约');

  await staff.reservations.decide(first, approve);
  await staff.reservations.decide(second, { state: -1, reason: '检修' });
  await expect(staff.reservations.decide(second, approve)).rejects.toThrow('已由林晓雯');
  await tenant.reservations.cancel(first);
  await reserve('9:30', '10:30');
  expect(
    (await tenant.reservations.own({ searchValue: '相邻', date: '2026-04-01' })).rows.map(
      ({ status }) => status,
    ),
  ).toEqual([0, 3]);
});

test("a reservation keeps to the room's hours, size and services", async () => {
  const { staff, roomId, reserve } = await withRoom('规则室');
  const [{ id }] = await staff.meetingOptions.service.all();
  const extras = (...quantities) => ({ extras: quantities.map((quantity) => ({ id, quantity })) });
  for (const [from, to, changes, message] of [
    ['7:30', '9', {}, '08:00 才开放'],
    ['19', '20:30', {}, '只开放到 20:00'],
    ['9', '10', { attendees: 11 }, '最多容纳 10 人'],
    ['9', '10', { date: '2026-03-17' }, '不能早于今天'],
    ['9', '10', extras(-1), '数量须为'],
    ['9', '10', extras(1, 2), '只能选择一次'],
    ['9', '10', { extras: [{ id: 'none', quantity: 1 }] }, '已不再提供'],
  ])
    await expect(reserve(from, to, changes)).rejects.toThrow(message);
  await expect(reserve('9', '10', {}, staff)).rejects.toThrow('请选择企业');
  await reserve('9', '10', extras(0));
  expect((await staff.meetingRooms.delete([roomId])).skipped).toMatchObject([{ label: '规则室' }]);
  await staff.meetingRooms.setAvailable(roomId, false);
  await expect(reserve('11', '12')).rejects.toThrow('已停用');
});

test('a place stays while it has rooms, and a deleted facility leaves its rooms', async () => {
  const { staff, draft, roomId } = await withRoom('改名室');
  const { place, facility } = staff.meetingOptions;
  const placeId = (await place.add({ name: '北楼', note: '北区 2 栋' })).id;
  const facilityId = (await facility.add({ name: '同传' })).id;
  await expect(facility.add({ name: '同 传' })).rejects.toThrow('已有同名的设施');
  await expect(staff.meetingRooms.add(draft)).rejects.toThrow('已有同名的会议室');
  const edit = { ...draft, id: roomId, version: 1, placeId, facilityIds: [facilityId] };
  await staff.meetingRooms.edit(edit);
  await expect(staff.meetingRooms.edit(edit)).rejects.toThrow('已被他人修改');
  const listed = async () => (await staff.meetingRooms.list({ placeId })).rows;
  expect(await listed()).toMatchObject([
    { placeName: '北楼', facilities: ['同传'], opensAt: '08:00' },
  ]);

  expect((await place.delete([placeId])).skipped).toMatchObject([{ reason: '该场地下还有会议室' }]);
  await facility.delete([facilityId]);
  expect(await listed()).toMatchObject([{ facilities: [], facilityIds: [] }]);
  await staff.meetingRooms.delete([roomId]);
  expect((await place.delete([placeId])).done).toEqual([placeId]);
});

test('ending a meeting raises one bill, for its real times at the prices that were agreed', async () => {
  const { staff, tenant, draft, roomId, reserve } = await withRoom('结算室');
  const services = staff.meetingOptions.service;
  const lunch = { name: '工作餐', price: '30.5', unit: '份' };
  const lunchId = (await services.add(lunch)).id;
  const today = { date: '2026-03-18' };
  const [id, next] = [
    await reserve('10:30', '11', { ...today, extras: [{ id: lunchId, quantity: 4 }] }),
    await reserve('11', '13', today),
  ];
  const end = (from, to, which = id) =>
    staff.reservations.end({
      id: which,
      from,
      to,
      extras: which === id ? [{ id: lunchId, quantity: 3 }] : [],
    });
  await expect(end('9', '10')).rejects.toThrow('现为“待审核”');
  for (const one of [id, next]) await staff.reservations.decide(one, approve);
  await expect(end('9', '10')).rejects.toThrow('尚未开始');
  await staff.meetingRooms.edit({ ...draft, id: roomId, version: 1, rate: '999' });
  await services.edit({ ...lunch, id: lunchId, version: 1, price: '99' });

  park.passMinutes(95);
  expect((await staff.reservations.usage({ searchValue: '结算室', status: 1 })).total).toBe(2);
  await expect(end('10:30', '11:40')).rejects.toThrow('不能晚于现在');
  await expect(end('8', '9')).rejects.toThrow('没有重合');
  const results = await Promise.allSettled([end('10:25', '11:10'), end('10:25', '11:10')]);
  expect(results.flatMap(({ value }) => value?.cost ?? [])).toEqual(['191.50']);

  const bills = (await park.as('finance')).bills.meetingRoom;
  const raised = async () =>
    (await bills.list({ day: '2026-03-18' })).rows.filter(({ roomName }) => roomName === '结算室');
  const [bill, ...others] = await raised();
  expect(others).toEqual([]);
  expect(bill).toMatchObject({
    companyName: '成都犇鑫生物科技有限公司',
    useTime: '2026-03-18 10:25-11:10',
    extraService: '工作餐 3 份',
    cost: '191.50',
    state: '未支付',
    payDate: '2026-04-02',
  });
  expect(await tenant.reservations.detail(id)).toMatchObject({
    status: 4,
    cost: '191.50',
    billId: bill.id,
    canCancel: false,
  });

  await expect(end('11', '11:30', next)).rejects.toThrow('与已结算的 10:25–11:10 重叠');
  const entered = await bills.add({ ...bill, useTime: '2026-03-18 11:10-11:30', cost: '50' });
  expect((await end('11:10', '11:30', next)).billId).toBe(entered.id);
  expect(await raised()).toHaveLength(2);
  await reserve('11:30', '13', today);
});
