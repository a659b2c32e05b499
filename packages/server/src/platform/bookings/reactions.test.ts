import { expect, test } from 'vitest';
import { financingReactions } from '../../areas/financing/loans/reactions.ts';
import { meetingReactions } from '../../areas/operations/meetings/reactions.ts';
import { activityReactions } from '../../areas/services/activities/reactions.ts';
import { appointmentReactions } from '../../areas/services/appointments/reactions.ts';
import { announce } from '../backend/events.ts';
import { busyPark } from './testing/busyPark.ts';

const [LATER, APPROVE] = ['2026-06-01', { state: 1 }];
const reactions = [activityReactions, appointmentReactions, financingReactions, meetingReactions];

test('a move-out ends what the company has asked for, and what others await of it', async () => {
  const { park, admin, staff, tenant, other, user, otherUser, file, deviceOf, told } =
    await busyPark();
  const ownDevice = await deviceOf(user);
  const incoming = await file.order(other, ownDevice, LATER, '9', '10');
  await staff.orders.decide(incoming, APPROVE);
  const outgoing = await file.order(tenant, await deviceOf(otherUser), LATER, '9', '10');
  const [meeting, begun] = [
    await file.meeting(LATER, '9', '10'),
    await file.meeting('2026-03-18', '10', '11'),
  ];
  await staff.reservations.decide(begun, APPROVE);
  const lab = await file.lab(LATER, '09:00', '10:00');
  const [hosted, visited] = [await file.activity(tenant, LATER), await file.activity(staff, LATER)];
  await file.signUp(other, hosted);
  await file.signUp(tenant, visited);
  const [pitch, demand, grading] = [
    await file.pitch(tenant, visited),
    await file.demand(),
    await file.grading('expert'),
  ];
  const loan = await file.loan('生物医药研发贷');
  await admin.loans.firstCheck({ ...loan, checkState: 1002 });

  await admin.companies.moveOut({ id: user.companyId, date: '2026-03-18' });

  expect(await park.rows('catalogueItems', { companyId: user.companyId, available: 1 })).toEqual(
    [],
  );
  await expect(staff.catalogue.device.setAvailable(ownDevice, true)).rejects.toThrow('迁出园区');
  for (const id of [incoming, outgoing]) {
    expect((await staff.orders.detail(id)).status).toBe(3);
    expect(await told('tenant2', id)).toContain('已迁出园区');
  }
  expect((await staff.reservations.detail(meeting)).status).toBe(3);
  expect((await staff.labs.detail(lab)).cancelTime).not.toBeNull();
  expect(await told('tenant2', hosted)).toContain('活动已取消');
  expect(await staff.activities.detail(visited)).toMatchObject({ personNum: 0, calledOff: null });
  expect((await staff.roadshows.detail(pitch)).state).toBe('lapsed');
  expect((await staff.financeDemands.detail(demand)).state).toBe('withdrawn');
  expect((await staff.industrial.detail(grading)).state).toBe('withdrawn');
  expect(await told('expert', grading)).toContain('无需评分');
  expect(await tenant.loans.detail(loan)).toMatchObject({ checkState: 1010, actions: [] });
  expect(await told('bank1', loan.baseId)).toContain('贷款申请已撤回');
  park.passMinutes(60);
  expect((await staff.reservations.end({ id: begun, from: '10', to: '11', extras: [] })).cost).toBe(
    '100.00',
  );
});

test("a leaver's requests stay with the company, under an administrator's name", async () => {
  const { park, staff, tenant, user, otherUser, userNamed, deviceOf, file, told } =
    await busyPark();
  const leaver = await userNamed('13612000002');
  const client = await park.as(leaver.username);
  const { id } = await client.catalogue.device.order({
    itemId: await deviceOf(otherUser),
    date: LATER,
    from: '9',
    to: '10',
    contactName: leaver.realname,
    contactNum: leaver.phone,
  });
  const activity = await file.activity(staff, LATER);
  await file.signUp(client, activity);
  const listing = await deviceOf(user);
  await park.store.write((db) =>
    db
      .updateTable('catalogueItems')
      .set({ contactName: leaver.realname, contactNum: leaver.phone })
      .where('id', '=', listing)
      .execute(),
  );

  await tenant.companyUsers.unbind({ userId: leaver.id });

  const order = await tenant.orders.detail(id);
  expect(order).toMatchObject({ status: 0, canCancel: true });
  const [item] = await park.rows('catalogueItems', { id: listing });
  expect([order.contactNum, item.contactNum]).not.toContain(leaver.phone);
  expect(await told('tenant1', id)).toContain('已离开企业');
  expect((await staff.activities.detail(activity)).personNum).toBe(0);
});

test('a disabled expert leaves the panel, and a bank without a reviewer is reported', async () => {
  const { park, admin, staff, userNamed, file, told } = await busyPark();
  const grading = await file.grading('expert', 'expert2');
  for (const name of ['expert', 'bank1']) {
    const { id, version } = await userNamed(name);
    await admin.staff.setActive({ userId: id, version, active: false });
  }
  expect((await staff.industrial.detail(grading)).rounds[0].seats).toHaveLength(1);
  expect(await told('service', grading)).toContain('请调整评审专家');
  expect(
    await park.rows('messages', {
      title: '合作银行无人复审',
      userId: (await userNamed('reviewer')).id,
    }),
  ).toHaveLength(1);
});

test('a corrected name reaches what was filed under the old one', async () => {
  const { park, staff, tenant, user, file } = await busyPark();
  const [meeting, lab, activity] = [
    await file.meeting(LATER, '9', '10'),
    await file.lab(LATER, '09:00', '10:00'),
    await file.activity(staff, LATER),
  ];
  await file.signUp(tenant, activity);
  const { enterpriseName } = await tenant.loans.prefill({});
  const draft = await tenant.loans.saveDraft({ enterpriseName });
  await park.store.write(async (db) => {
    const context = {
      db,
      now: park.services.now(),
      areas: reactions.map((some) => ({ reactions: some })),
    };
    await announce(context, 'userRenamed', {
      user: { id: user.id, realname: '新名字' },
      formerName: user.realname,
    });
    await announce(context, 'companyRenamed', {
      company: { id: user.companyId, name: '新企业' },
      formerName: enterpriseName,
    });
  });
  expect((await staff.reservations.detail(meeting)).contactName).toBe('新名字');
  expect(await staff.labs.detail(lab)).toMatchObject({ username: '新名字', contacts: '新名字' });
  expect((await staff.activities.signUps({ eventPromotionId: activity })).rows).toMatchObject([
    { contacts: '新名字', companyName: '新企业' },
  ]);
  expect((await tenant.loans.detail(draft)).draft.form.enterpriseName).toBe('新企业');
});
