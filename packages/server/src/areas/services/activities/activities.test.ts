import { expect, test } from 'vitest';
import { anyUser } from '../../../testing/callers.ts';
import { cellsOf } from '../../../testing/sheets.ts';
import { freshPark, sharedPark } from '../../../testing/testPark.ts';

const size = { companies: 8, months: 1 };
const shared = sharedPark(size);
const ID_NUMBER = '11010519491231002X';
const draft = {
  title: '蛋白纯化沙龙',
  location: '报告厅',
  eventDate: '2026-03-19',
  applyDeadline: '2026-03-18',
  peopleLimit: 5,
  needsIdcard: false,
  content: '<p>欢迎参加</p>',
};
const party = (eventPromotionId, changes = {}) => ({
  eventPromotionId,
  companyName: '自填单位',
  contacts: '王小明',
  gender: 1,
  tel: '13800000000',
  applicantsNum: 1,
  ...changes,
});

const as = async (username, park = shared) => (await park.as(username)).activities;
const textOf = async (file) => JSON.stringify(await cellsOf(file));

async function publish(changes = {}, park = shared) {
  const { id } = await (await as('tenant1', park)).add({ ...draft, ...changes });
  await (await as('service', park)).decide(id, { state: 1 });
  return id;
}

test('an activity is hidden until approved, and a correction keeps the rejection in its history', async () => {
  const [organizer, reviewer, guest] = [
    await as('tenant1'),
    await as('service'),
    await as('guard'),
  ];
  const { id: previousId } = await organizer.add(draft);
  await expect(guest.publishedDetail(previousId)).rejects.toMatchObject({ kind: 'notFound' });
  await expect(guest.signUp(party(previousId))).rejects.toMatchObject({ kind: 'notFound' });
  await expect(organizer.add({ ...draft, previousId })).rejects.toThrow('只有未通过的活动');

  await reviewer.decide(previousId, { state: -1, reason: '请补充日程' });
  await expect(reviewer.decide(previousId, { state: 1 })).rejects.toThrow('已由林晓雯');
  const [message] = await shared.rows('messages', { subjectId: previousId });
  expect(message.body).toContain('请补充日程');

  const { id } = await organizer.add({ ...draft, previousId });
  await expect(organizer.add({ ...draft, previousId })).rejects.toThrow('已重新提交');
  await reviewer.decide(id, { state: 1 });
  const { timeline } = await organizer.detail(id);
  expect(timeline.map(({ action }) => action)).toEqual([
    '提交活动',
    '驳回申请',
    '重新提交',
    '审核通过',
  ]);
  expect(await guest.publishedDetail(id)).toMatchObject({
    organizer: '成都犇鑫生物科技有限公司',
    publishDate: '2026-03-18',
  });
});

test('content is cleaned before it is stored', async () => {
  const id = await publish({
    content: '<p onclick="x()">甲 &amp; <em>乙</em></p><script>x()</script>',
  });
  expect(await (await as('guard')).publishedDetail(id)).toMatchObject({
    content: '<p>甲 &amp; <em>乙</em></p>',
    summary: '甲 & 乙',
  });
});

test.each([
  [{ content: '<p> </p><script>x()</script>' }, '请输入活动内容'],
  [{ applyDeadline: '2026-03-17' }, '报名截止日期不能早于今天'],
  [{ applyDeadline: '2026-03-20' }, '报名截止日期不能晚于活动日期'],
  [{ peopleLimit: 0 }, '人数上限须为1至10000的整数'],
])('%o is refused', async (changes, message) => {
  await expect((await as('editor')).add({ ...draft, ...changes })).rejects.toThrow(message);
});

test('a rush for the last places never overfills, and a cancellation frees its places', async () => {
  const id = await publish();
  const guests = [];
  for (const username of anyUser) guests.push(await as(username));
  const outcomes = await Promise.allSettled(
    guests.map((guest) => guest.signUp(party(id, { applicantsNum: 2 }))),
  );
  expect(outcomes.flatMap(({ reason }) => reason?.message ?? [])).toEqual(
    Array(guests.length - 2).fill('名额不足，仅剩1个'),
  );

  const winner = guests[outcomes.findIndex(({ reason }) => !reason)];
  const [second, third] = guests.filter((_, index) => outcomes[index].reason);
  await expect(winner.signUp(party(id))).rejects.toThrow('您已报名');
  await second.signUp(party(id));
  await expect(third.signUp(party(id))).rejects.toThrow('名额已满');
  await expect(third.cancelSignUp(id)).rejects.toMatchObject({ kind: 'notFound' });
  await winner.cancelSignUp(id);
  expect(await winner.publishedDetail(id)).toMatchObject({ personNum: 3, mySignUp: null });
});

test('sign-up is open to the end of the deadline’s day in the park', async () => {
  const park = await freshPark(size);
  const id = await publish({}, park);
  park.passMinutes(14 * 60 - 1);
  await (await as('tenant2', park)).signUp(party(id));
  park.passMinutes(1);
  await expect((await as('guard', park)).signUp(party(id))).rejects.toThrow('报名已截止');
  park.passMinutes(24 * 60);
  await expect((await as('tenant2', park)).cancelSignUp(id)).rejects.toThrow('活动已举办');
});

test('an ID number is checked, masked everywhere, and whole only in the logged export', async () => {
  const id = await publish({ needsIdcard: true });
  const [guest, organizer, admin] = [await as('tenant2'), await as('tenant1'), await as('admin')];
  await expect(guest.signUp(party(id))).rejects.toThrow('请输入身份证号');
  await expect(guest.signUp(party(id, { idcard: '110105194912310021' }))).rejects.toThrow(
    '身份证号不正确',
  );
  await guest.signUp(party(id, { idcard: '１10105 19491231 002x' }));

  const filters = { eventPromotionId: id };
  for (const shown of [
    JSON.stringify(await guest.publishedDetail(id)),
    JSON.stringify(await admin.signUps(filters)),
    await textOf(await organizer.exportSignUps(filters)),
    await textOf(await admin.exportSignUps(filters)),
  ]) {
    expect(shown).toContain('110***********002X');
    expect(shown).not.toContain(ID_NUMBER);
  }
  await expect(organizer.exportIdNumbers(filters)).rejects.toMatchObject({ kind: 'forbidden' });
  expect(await textOf(await admin.exportIdNumbers(filters))).toContain(`"v":"${ID_NUMBER}"`);
  expect((await organizer.detail(id)).timeline.at(-1)).toMatchObject({
    actor: '周明远',
    action: '导出完整身份证号',
  });
  expect(JSON.stringify(await shared.rows('auditLog'))).not.toContain(ID_NUMBER);
});

test('an ID number that was not asked for is dropped, and a tenant signs up as its own company', async () => {
  const id = await publish();
  await (await as('tenant2')).signUp(party(id, { idcard: ID_NUMBER }));
  expect(await shared.rows('signUps', { activityId: id })).toMatchObject([
    { idcard: null, companyName: '岷澜医药（成都）有限公司' },
  ]);
});

test.each(['tenant2', 'editor'])('%s reaches no other organiser’s records', async (username) => {
  const [id, other] = [await publish(), await as(username)];
  const [rejected] = (await (await as('tenant1')).own({ isCheck: -1 })).rows;
  expect((await other.own({ pageSize: 200 })).rows.map((row) => row.id)).not.toContain(id);
  for (const attempt of [
    () => other.detail(id),
    () => other.signUps({ eventPromotionId: id }),
    () => other.exportSignUps({ eventPromotionId: id }),
    () => other.add({ ...draft, previousId: rejected.id }),
  ])
    await expect(attempt()).rejects.toMatchObject({ kind: 'notFound' });
});

test('lists and exports follow their filters', async () => {
  const [id, reviewer, guest] = [
    await publish({ title: '100%干货' }),
    await as('service'),
    await as('expert'),
  ];
  await guest.signUp(party(id, { contacts: '李雷' }));
  await reviewer.signUp(party(id));
  const filters = { eventPromotionId: id, contacts: '雷', screenDate: '2026-03-18' };
  expect((await reviewer.signUps(filters)).rows).toMatchObject([{ contacts: '李雷' }]);
  expect(await cellsOf(await reviewer.exportSignUps(filters))).toHaveLength(2);
  expect((await reviewer.signUps({ ...filters, screenDate: '2026-03-17' })).total).toBe(0);
  expect(await cellsOf(await reviewer.export({ title: '%' }))).toHaveLength(2);
  expect((await guest.published({ show: 'mine', title: '干货' })).rows).toMatchObject([
    { id, signedUp: true, personNum: 2 },
  ]);
  expect((await guest.published({ pageSize: 200 })).rows.at(-1).ended).toBe(true);
});
