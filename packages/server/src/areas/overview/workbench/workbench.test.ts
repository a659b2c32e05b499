import { expect, test } from 'vitest';
import { freshPark } from '../../../testing/testPark.ts';

async function afterRejection() {
  const park = await freshPark();
  const service = await park.as('service');
  const [application] = (await service.settlements.list({ auditState: 0 })).rows;
  const before = await service.workbench.pendingCounts();
  await service.settlements.decide(application.id, { state: -1, reason: '缺 100% 的材料' });
  return {
    park,
    service,
    before,
    application,
    applicant: (await park.as(application.businessContactTel)).workbench,
  };
}

test("a decision leaves the queue and reaches the applicant's inbox, which nobody else can mark", async () => {
  const { park, service, before, application, applicant } = await afterRejection();
  expect((await service.workbench.pendingCounts()).settlements).toBe(before.settlements - 1);
  expect(await applicant.pendingCounts()).toEqual({});

  const [message] = (await applicant.messages({ state: 'unread' })).rows;
  expect(message).toMatchObject({
    title: '入驻申请被驳回',
    body: `${application.name}。驳回原因：缺 100% 的材料`,
    readTime: null,
  });
  const stranger = (await park.as('tenant1')).workbench;
  await stranger.markRead([message.id]);
  await stranger.markAllRead();
  expect((await stranger.messages({ pageSize: 200 })).rows.map(({ id }) => id)).not.toContain(
    message.id,
  );
  expect((await applicant.messages({ state: 'unread' })).rows).toContainEqual(message);

  await applicant.markRead([message.id]);
  park.passMinutes(1);
  await applicant.markAllRead();
  expect((await applicant.messages({ state: 'read' })).rows).toContainEqual({
    ...message,
    readTime: '2026-03-18T02:00:00.000Z',
  });
});

test('the audit log is searched by person, words, record and day', async () => {
  const { park, application } = await afterRejection();
  const { log } = (await park.as('admin')).workbench;
  expect((await log({ actor: '晓雯', keyword: '100%', date: '2026-03-18' })).rows).toMatchObject([
    { action: '驳回申请', recordId: application.id, path: '/company/settle/audit' },
  ]);
  expect((await log({ keyword: application.id })).rows.map(({ action }) => action)).toEqual([
    '驳回申请',
    '提交申请',
  ]);
  expect((await log({ keyword: '100%', date: '2026-03-17' })).total).toBe(0);
});

test('each entry of the log names its record, and is found by that name', async () => {
  const { park, application } = await afterRejection();
  const admin = await park.as('admin');
  const { log } = admin.workbench;
  const [company] = (await admin.companies.list({})).rows;
  await admin.companies.moveOut({ id: company.id, date: '2026-03-18' });
  expect((await log({ keyword: company.name, pageSize: 200 })).rows).toContainEqual(
    expect.objectContaining({ action: '办理迁出', subjectKind: '企业', subjectName: company.name }),
  );
  expect((await log({ keyword: application.name })).rows[0]).toMatchObject({
    action: '驳回申请',
    subjectName: application.name,
  });

  const { id } = await admin.departments.add({ name: '临时小组' });
  await admin.departments.delete(id);
  expect((await log({ keyword: id })).rows).toMatchObject(
    Array(2).fill({ subjectName: '临时小组' }),
  );
  expect((await log({ keyword: '已删除的记录' })).rows).toEqual([]);
});

test('a word finds in the whole log exactly the entries that show it', async () => {
  const park = await freshPark({ companies: 3, months: 1 });
  for (const username of ['finance', 'nobody']) await park.as(username, 'wrong').catch(() => {});
  const { log } = (await park.as('admin')).workbench;
  const everyPage = async (query, pageNum = 1) => {
    const { rows } = await log({ ...query, pageNum, pageSize: 200 });
    return rows.length < 200 ? rows : [...rows, ...(await everyPage(query, pageNum + 1))];
  };
  const all = await everyPage({});
  const [company] = await park.rows('companies');
  for (const keyword of [company.name, '不存在的账号', '会议室', '元']) {
    const showing = all.filter(({ action, note, subjectName }) =>
      [action, note, subjectName].some((text) => text?.includes(keyword)),
    );
    expect(showing).not.toEqual([]);
    expect(await everyPage({ keyword })).toEqual(showing);
  }
});

test('a failed sign-in names the account, but not what was typed for an unknown one', async () => {
  const park = await freshPark();
  for (const username of ['finance', 'MySecret2026'])
    await expect(park.as(username, 'wrong')).rejects.toThrow('账号或密码错误');
  const { log } = (await park.as('admin')).workbench;
  expect((await log({ keyword: '登录失败' })).rows).toMatchObject([
    { subjectName: '不存在的账号' },
    { subjectName: expect.stringMatching(/ finance$/) },
  ]);
  expect(JSON.stringify(await park.rows('auditLog'))).not.toMatch(/MySecret/i);
});

test("a deleted user's entries do not name them as their subject", async () => {
  const park = await freshPark();
  const [{ companyId }] = await park.rows('users', { username: 'tenant1' });
  const [member] = (await park.rows('users', { companyId })).filter(
    ({ username }) => username !== 'tenant1',
  );
  const userId = member.id;
  const boss = await park.as('tenant1');
  await boss.companyUsers.delete({ userId });
  const { rows } = await (await park.as('admin')).workbench.log({ keyword: userId });
  expect([...new Set(rows.map(({ subjectName }) => subjectName))]).toEqual(['已删除用户']);
});
