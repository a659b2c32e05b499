import { expect, test } from 'vitest';
import { sharedPark } from '../../../testing/testPark.ts';

const park = sharedPark({ companies: 4, months: 1 });
const job = { headcount: 2, education: '本科', contact: 'hr@example.com', deadline: '2026-03-18' };
const vacancy = (title) => ({ kind: 'job', title, content: '<p>岗位职责</p>', job });
const as = async (username) => (await park.as(username)).companyPosts;
const onSite = async (keyword, kind = 'job') =>
  (await park.client().site.posts({ kind, keyword })).total;

test('the site lists only the words that staff approved', async () => {
  const [tenant, editor] = [await as('tenant1'), await as('editor')];
  const { id } = await tenant.add(vacancy('纯化工程师'));
  expect(await onSite('纯化')).toBe(0);

  await tenant.edit({ ...vacancy('纯化主管'), id, version: 1 });
  await expect(editor.decide({ id, version: 1 }, { state: 1 })).rejects.toThrow('企业刚修改过');
  await editor.decide({ id, version: 2 }, { state: 1 });
  await expect(editor.decide({ id, version: 2 }, { state: 1 })).rejects.toThrow('已由何雨桐');
  expect(await onSite('纯化主管')).toBe(1);
  expect(await park.rows('messages', { subjectId: id })).toMatchObject([
    { title: '招聘信息已通过' },
  ]);

  await tenant.edit({ ...vacancy('纯化总监'), id, version: 3 });
  expect(await onSite('纯化')).toBe(0);
  await tenant.withdraw({ id, version: 4 });
  await expect(editor.decide({ id, version: 5 }, { state: 1 })).rejects.toThrow('企业已撤回');
});

test('a company has one introduction, which staff can take down with a reason', async () => {
  const [tenant, editor] = [await as('tenant2'), await as('editor')];
  const profile = { kind: 'profile', title: '吸入制剂', content: '<p>简介</p>', job };
  const { id } = await tenant.add(profile);
  await expect(tenant.add(profile)).rejects.toThrow('每家企业只有一份介绍');
  await editor.decide({ id, version: 1 }, { state: 1 });
  expect(await onSite('吸入', 'profile')).toBe(1);

  await editor.takeDown({ id, version: 2, reason: '含有疗效宣传' });
  expect(await onSite('吸入', 'profile')).toBe(0);
  expect(await tenant.ownDetail(id)).toMatchObject({
    state: 'rejected',
    reason: '含有疗效宣传',
    job: null,
  });
});

test("a post needs its terms and a day still to come, and is no other company's to change", async () => {
  const [tenant, other] = [await as('tenant1'), await as('tenant2')];
  await expect(tenant.add({ ...vacancy('甲'), job: undefined })).rejects.toThrow('请填写招聘条件');
  await expect(
    tenant.add({ ...vacancy('甲'), job: { ...job, deadline: '2026-03-17' } }),
  ).rejects.toThrow('截止日期不能早于今天');
  const { id } = await tenant.add(vacancy('甲'));
  await expect(other.edit({ ...vacancy('乙'), id, version: 1 })).rejects.toMatchObject({
    kind: 'notFound',
  });
});

test('each state filter finds exactly the posts in that state', async () => {
  const editor = await as('editor');
  const { rows } = await editor.list({ pageSize: 200 });
  for (const state of ['pending', 'published', 'rejected', 'withdrawn', 'expired']) {
    const expected = rows.filter((row) => row.state === state);
    expect(expected).not.toEqual([]);
    expect((await editor.list({ state, pageSize: 200 })).rows).toEqual(expected);
  }
});

test('a post leaves the site after its last day, and when its company moves out', async () => {
  const { id } = await (await as('tenant1')).add(vacancy('灌装技师'));
  await (await as('editor')).decide({ id, version: 1 }, { state: 1 });
  park.passMinutes(14 * 60 - 1);
  expect(await onSite('灌装')).toBe(1);
  park.passMinutes(1);
  expect([await onSite('灌装'), await onSite('药物分析')]).toEqual([0, 1]);
  await park.store.write((db) => db.updateTable('companies').set({ settled: 0 }).execute());
  expect(await onSite('药物分析')).toBe(0);
});
