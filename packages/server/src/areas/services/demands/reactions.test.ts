import { expect, test } from 'vitest';
import { freshPark } from '../../../testing/testPark.ts';

async function underWay(author = 'tenant1') {
  const park = await freshPark({ companies: 4, months: 1 });
  const userNamed = async (username) => (await park.rows('users', { username }))[0];
  const [owner, handler, member] = await Promise.all(
    ['tenant1', 'service', 'expert'].map(userNamed),
  );
  await park.store.write(async (db) => {
    await db
      .updateTable('users')
      .set({ companyId: owner.companyId })
      .where('id', '=', member.id)
      .execute();
    await db
      .updateTable('userRoles')
      .set({ role: 'member' })
      .where('userId', '=', member.id)
      .execute();
  });
  const [admin, client] = [await park.as('admin'), await park.as(author)];
  const file = await client.files.upload(new File(['图纸'], '说明.txt'));
  const form = { contacts: member.realname, tel: '13900000009', serviceDemand: '请检修冰箱' };
  const { id } = await client.demands.of('equipment').add({ ...form, fileIds: [file.id] });
  await admin.demands.accept({ id });
  await admin.demands.assign({ id, assigneeId: handler.id, version: 1 });
  const titlesFor = async (userId) =>
    (await park.rows('messages', { subjectId: id, userId })).map(({ title }) => title);
  return { park, admin, client, owner, handler, member, form, file, id, titlesFor };
}

test('a move-out withdraws waiting demands and puts those under way before their assignee', async () => {
  const { admin, client, owner, handler, form, id, titlesFor } = await underWay();
  const waiting = await client.demands.of('equipment').add(form);
  await admin.companies.moveOut({ id: owner.companyId, date: '2026-03-18' });
  expect(await client.demands.detail(waiting.id)).toMatchObject({
    state: 'withdrawn',
    note: '企业已迁出',
  });
  expect(await titlesFor(handler.id)).toContain('设备服务需求：企业已迁出');
  await admin.demands.complete({ id, note: '已停止' });
});

test('a leaver’s demand, its contact and its file pass to the company', async () => {
  const { park, admin, owner, member, file, id, titlesFor } = await underWay('expert');
  await admin.companyUsers.unbind({ userId: member.id });
  const [administrator] = await park.rows('users', { realname: '周思远' });
  const company = await park.as('tenant1');
  expect(await company.demands.detail(id)).toMatchObject({
    state: 'working',
    contacts: administrator.realname,
    tel: administrator.phone,
  });
  expect(await titlesFor(owner.id)).toEqual(['设备服务需求已移交']);
  expect((await company.files.view(file.id)).size).toBe(file.size);
  await expect((await park.as('expert')).files.view(file.id)).rejects.toThrow('不存在');
});

test('the demands of a disabled assignee wait for another', async () => {
  const { admin, handler, id, titlesFor } = await underWay();
  await admin.staff.setActive({ userId: handler.id, active: true });
  expect((await admin.demands.detail(id)).assignee.id).toBe(handler.id);
  await admin.staff.setActive({ userId: handler.id, active: false });
  expect((await admin.demands.list({ assignee: 'none' })).rows.map((row) => row.id)).toContain(id);
  expect(await titlesFor((await admin.accounts.currentUser()).id)).toEqual([
    '设备服务需求：待重新指派',
  ]);
});
