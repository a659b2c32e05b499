import { parkDate } from '@biopark/domain/internal';
import { expect, test } from 'vitest';
import { freshPark } from '../../../testing/testPark.ts';

async function reviewing() {
  const park = await freshPark();
  const api = await park.as('service');
  const { rows: pending } = await api.settlements.list({ auditState: 0, pageSize: 50 });
  return { park, api, pending };
}

test('lists by tab, day and name, newest first', async () => {
  const { api, pending } = await reviewing();
  const totals = await Promise.all(
    [0, 1, -1].map(async (auditState) => (await api.settlements.list({ auditState })).total),
  );
  expect(totals).toEqual([13, 12, 4]);
  expect(pending.map((row) => row.createTime)).toEqual(
    pending
      .map((row) => row.createTime)
      .toSorted()
      .toReversed(),
  );
  expect((await api.settlements.list({ auditState: 0, pageNum: 2 })).rows).toEqual(
    pending.slice(10),
  );

  for (const date of new Set(pending.map((row) => parkDate(row.createTime)))) {
    expect((await api.settlements.list({ auditState: 0, date })).rows).toEqual(
      pending.filter((row) => parkDate(row.createTime) === date),
    );
  }
  expect((await api.settlements.list({ name: pending[4].name.slice(2, 4) })).rows).toContainEqual(
    pending[4],
  );
  expect((await api.settlements.list({ name: '%' })).total).toBe(0);
});

test('approval makes the company, gives it the room, and makes the applicant its super administrator', async () => {
  const {
    park,
    api,
    pending: [application],
  } = await reviewing();
  await api.settlements.decide(application.id, { state: 1 });

  const user = await (await park.as(application.businessContactTel)).accounts.currentUser();
  expect(user).toMatchObject({
    whetherPop: true,
    companyInfo: { name: application.name },
    roles: [{ id: 'companySuperAdmin' }],
  });
  const detail = await api.settlements.detail(application.id);
  expect(detail).toMatchObject({
    auditState: 1,
    whetherSettled: true,
    timeline: [{ action: '提交申请' }, { action: '审核通过', actor: '林晓雯' }],
  });
  expect(
    (await park.rows('rooms', { companyId: user.companyInfo.id })).map((room) => room.id),
  ).toEqual([detail.rooms[0].id]);
  expect(
    (await (await park.as('finance')).companies.list({ name: application.name })).rows,
  ).toEqual([user.companyInfo]);
});

test('rejection needs a reason and keeps it', async () => {
  const {
    api,
    pending: [{ id }],
  } = await reviewing();
  await expect(api.settlements.decide(id, { state: -1, reason: '　' })).rejects.toThrow(
    '请输入驳回原因',
  );
  await api.settlements.decide(id, { state: -1, reason: '<b>材料</b>不全' });
  expect(await api.settlements.detail(id)).toMatchObject({
    auditState: -1,
    auditOpinion: '<b>材料</b>不全',
  });
});

test('of two reviewers at once the first wins, and the second is told who', async () => {
  const { park, api, pending } = await reviewing();
  const admin = await park.as('admin');
  for (const { id, name } of pending.slice(0, 5)) {
    const answers = await Promise.allSettled(
      [api, admin].map((reviewer) => reviewer.settlements.decide(id, { state: 1 })),
    );
    const winner = answers[0].status === 'fulfilled' ? '林晓雯' : '周明远';
    expect(answers.flatMap(({ reason }) => reason?.message ?? [])).toEqual([
      `该申请已由${winner}于 2026-03-18 10:00 通过`,
    ]);
    expect(await park.rows('companies', { name })).toHaveLength(1);
  }
});

test('a known credit code stops approval whole; a taken room stays with its tenant', async () => {
  const { park, api, pending } = await reviewing();
  const [takenRoom, knownCode] = await Promise.all(
    pending.slice(-2).map(({ id }) => api.settlements.detail(id)),
  );
  expect(knownCode.warnings).toEqual([expect.stringContaining('统一社会信用代码已被')]);
  await expect(api.settlements.decide(knownCode.id, { state: 1 })).rejects.toMatchObject({
    kind: 'conflict',
  });
  expect(await api.settlements.detail(knownCode.id)).toEqual(knownCode);

  expect(takenRoom.warnings).toEqual([expect.stringContaining('通过后不会分配')]);
  const room = await park.rows('rooms', { id: takenRoom.rooms[0].id });
  await api.settlements.decide(takenRoom.id, { state: 1 });
  expect(await park.rows('rooms', { id: room[0].id })).toEqual(room);
});
