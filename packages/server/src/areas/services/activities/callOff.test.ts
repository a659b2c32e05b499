import { expect, test } from 'vitest';
import { busyPark } from '../../../platform/bookings/testing/busyPark.ts';

test('a roadshow is called off once, by its organiser; guests, pitchers and the site are told', async () => {
  const { park, staff, tenant, other, file, told } = await busyPark();
  const id = await file.activity(tenant, '2026-06-01');
  await file.signUp(other, id);
  const pitch = await file.pitch(other, id);
  await staff.roadshows.decide(pitch, { state: 1 });
  const callOff = { id, reason: '场地检修' };
  await expect(other.activities.callOff(callOff)).rejects.toMatchObject({ kind: 'notFound' });
  await expect(tenant.activities.callOff({ id, reason: ' ' })).rejects.toThrow('请输入取消原因');

  await tenant.activities.callOff(callOff);

  await expect(staff.activities.callOff(callOff)).rejects.toThrow('该活动已取消');
  expect(await told('tenant2', id)).toMatch(/活动已取消.*场地检修/);
  expect(await told('tenant2', pitch)).toContain('路演已取消：场地检修');
  await expect(file.signUp(tenant, id)).rejects.toThrow('活动已取消');
  await expect(file.pitch(tenant, id)).rejects.toThrow('路演已取消');
  const { rows } = await other.activities.published({ show: 'open', pageSize: 100 });
  expect(rows.map((row) => row.id)).not.toContain(id);
  expect(await park.client().roadshows.publicDetail(id)).toMatchObject({
    calledOff: '场地检修',
    summary: '本场路演已取消：场地检修',
    lineUp: [],
  });
});
