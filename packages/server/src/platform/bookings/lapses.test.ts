import { expect, test } from 'vitest';
import { busyPark } from './testing/busyPark.ts';

const [TODAY, APPROVE, DAY] = ['2026-03-18', { state: 1 }, 24 * 60];
const idsOf = ({ rows }) => rows.map(({ id }) => id);

test('a reservation and a laboratory booking lapse as their time ends, and are told once', async () => {
  const { park, staff, tenant, file, told } = await busyPark();
  const [meeting, lab] = [
    await file.meeting(TODAY, '10:00', '10:10'),
    await file.lab(TODAY, '10:00', '10:10'),
  ];
  const queued = async () => [
    ...idsOf(await staff.reservations.list({ status: 0, pageSize: 100 })),
    ...idsOf(await staff.labs.list({ checkState: 1, pageSize: 100 })),
  ];
  expect(await queued()).toEqual(expect.arrayContaining([meeting, lab]));
  park.passMinutes(10);

  for (const stored of [false, true, true]) {
    if (stored) await park.doChores();
    expect((await queued()).filter((id) => id === meeting || id === lab)).toEqual([]);
    expect(await staff.reservations.detail(meeting)).toMatchObject({ status: 5, canDecide: false });
    expect(await tenant.labs.detail(lab)).toMatchObject({ lapsed: true, cancellable: false });
    await expect(staff.reservations.decide(meeting, APPROVE)).rejects.toThrow('已失效');
    await expect(staff.labs.decide(lab, APPROVE)).rejects.toThrow('已失效');
  }
  expect(await told('tenant1', meeting)).toMatch(/^会议室预约已失效.*预约时段已过$/);
  expect(await told('tenant1', lab)).toMatch(/^实验室预约已失效.*$/);
});

test('a booking entered after the fact can be reviewed through the next day', async () => {
  const { park, file } = await busyPark();
  const [first, second] = [
    await file.lab('2026-03-17', '09:00', '10:00'),
    await file.lab('2026-03-17', '11:00', '12:00'),
  ];
  park.passMinutes(DAY);
  await (await park.as('service')).labs.decide(first, APPROVE);
  park.passMinutes(DAY);
  await expect((await park.as('service')).labs.decide(second, APPROVE)).rejects.toThrow('已失效');
});

test('a request lapses when its slot goes to another, and one that only touches it stays', async () => {
  const { staff, tenant, other, otherUser, file, deviceOf, told } = await busyPark();
  const device = await deviceOf(otherUser);
  const order = (client, from, to) => file.order(client, device, '2026-06-01', from, to);
  const [lost, next, won] = [
    await order(tenant, '9', '11'),
    await order(tenant, '12', '13'),
    await order(other, '10', '12'),
  ];
  await staff.orders.decide(won, APPROVE);
  await other.orders.cancel(won);
  expect(await tenant.orders.detail(lost)).toMatchObject({
    status: 5,
    reason: '该时段已给了其他预约',
  });
  expect((await tenant.orders.detail(next)).status).toBe(0);
  expect(await told('tenant1', lost)).toContain('设备预约已失效');
  const { orders, ...byStatus } = (await staff.orders.counts({})).sums;
  expect(Object.values(byStatus).reduce((sum, count) => sum + count)).toBe(orders);
});

test('a pending activity and a waiting pitch lapse after the day', async () => {
  const { park, tenant, file, told, ...first } = await busyPark();
  const activity = await file.activity(tenant, TODAY, { approve: false });
  const pitch = await file.pitch(tenant, await file.activity(first.staff, TODAY));
  park.passMinutes(DAY);
  const staff = await park.as('service');
  for (const stored of [false, true]) {
    if (stored) await park.doChores();
    expect(idsOf(await staff.activities.list({ isCheck: 0 }))).not.toContain(activity);
    expect(idsOf(await staff.roadshows.list({ state: 'lapsed' }))).toContain(pitch);
    await expect(staff.activities.decide(activity, APPROVE)).rejects.toThrow('已失效');
    await expect(staff.roadshows.decide(pitch, APPROVE)).rejects.toThrow('已失效');
  }
  expect(await told('tenant1', activity)).toContain('活动申请已失效');
  expect(await told('tenant1', pitch)).toContain('路演申请已失效');
});
