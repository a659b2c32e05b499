import { expect, test } from 'vitest';
import { freshPark } from '../../../testing/testPark.ts';
import { codeIn, PASSWORD, phones } from './testing/people.ts';

async function office() {
  const park = await freshPark({ companies: 8, months: 1 });
  const api = await park.as('admin');
  async function named(name) {
    const [{ id, version }] = await park.rows('users', { username: name });
    return { userId: id, adminId: id, version };
  }
  return { park, api, named };
}

test('staff are added with park roles only, and a disabled one is out at once', async () => {
  const { park, api, named } = await office();
  const newcomer = {
    realname: '许诺',
    phone: phones.unknown,
    password: PASSWORD,
    roleIds: ['guard'],
  };
  await expect(api.staff.add({ ...newcomer, roleIds: ['member'] })).rejects.toThrow(
    '不在可授予的范围内',
  );
  await expect(api.staff.add({ ...newcomer, phone: phones.waiting })).rejects.toThrow(
    '已被其他账号使用',
  );
  await expect(
    api.staff.editRoles({ ...(await named('tenant1')), roleIds: ['finance'] }),
  ).rejects.toMatchObject({ kind: 'notFound' });
  const guards = async () =>
    (await api.staff.list({ roleId: 'guard' })).rows.map(({ userName }) => userName);
  const before = await guards();
  await api.staff.add(newcomer);
  expect(await guards()).toEqual(['许诺', ...before]);

  const session = await park.as('finance');
  await api.staff.setActive({ ...(await named('finance')), active: false });
  await expect(park.as('finance')).rejects.toThrow('账号已停用');
  await api.staff.setActive({ ...(await named('finance')), active: true });
  await expect(session.accounts.currentUser()).rejects.toMatchObject({ kind: 'unauthenticated' });
  expect((await (await park.as('finance')).accounts.currentUser()).username).toBe('finance');
});

test('the last platform administrator stays, even when two remove each other at once', async () => {
  const { park, api, named } = await office();
  const admin = await named('admin');
  await expect(api.staff.setActive({ ...admin, active: false })).rejects.toThrow('至少要保留一名');
  await expect(api.staff.editRoles({ ...admin, roleIds: ['finance'] })).rejects.toThrow(
    '至少要保留一名',
  );

  await api.staff.editRoles({ ...(await named('safety')), roleIds: ['platformAdmin'] });
  const [second, safety] = [await park.as('safety'), await named('safety')];
  const outcomes = await Promise.allSettled([
    api.staff.setActive({ ...safety, active: false }),
    second.staff.editRoles({ ...admin, roleIds: ['finance'] }),
  ]);
  expect(outcomes.map(({ status }) => status).toSorted()).toEqual(['fulfilled', 'rejected']);
});

test('content rights are stored exactly, may be empty, and refuse a stale or unknown edit', async () => {
  const { api, named } = await office();
  const { contentRights } = api;
  const editor = await named('editor');
  const [news] = await contentRights.locations({ codes: ['menu_website'] });
  const list = await contentRights.grants(editor);
  expect([
    news.columnCount,
    (await contentRights.columns({ locationId: news.id })).length,
    list.length,
  ]).toEqual([4, 4, 7]);

  await expect(
    contentRights.save({ ...editor, list: [{ locationId: news.id, columnId: 'jobs' }] }),
  ).rejects.toThrow('部分栏目已不存在');
  await contentRights.save({ ...editor, list: [...list, ...list] });
  expect(await contentRights.grants(editor)).toEqual(list);
  await expect(contentRights.save({ ...editor, list: [] })).rejects.toMatchObject({
    kind: 'conflict',
  });
  await contentRights.save({ ...(await named('editor')), list: [] });
  expect(await contentRights.grants(editor)).toEqual([]);
});

test('an expired password must be changed at the next sign-in', async () => {
  const { park, api } = await office();
  const mustChange = async (password) =>
    (await (await park.as('finance', password)).accounts.currentUser()).whetherPop;
  await expect(api.passwordPolicy.save({ maxDays: -1 })).rejects.toThrow('0-3650');
  await api.passwordPolicy.save({ maxDays: 90 });
  park.passMinutes(90 * 24 * 60);
  expect(await mustChange()).toBe(false);
  const { staff } = await park.as('admin');
  park.passMinutes(1);
  expect((await staff.list({ roleId: 'finance', passwordState: 'due' })).rows).toMatchObject([
    { mustChangePassword: true },
  ]);
  expect(await mustChange()).toBe(true);

  const { accounts } = await park.as('finance');
  await accounts.changePassword({
    password: PASSWORD,
    verificationCode: codeIn(await accounts.sendPasswordCode()),
  });
  expect(await mustChange(PASSWORD)).toBe(false);
});
