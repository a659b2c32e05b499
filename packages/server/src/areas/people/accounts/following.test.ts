import { expect, onTestFinished, test, vi } from 'vitest';
import { freshPark } from '../../../testing/testPark.ts';
import { accountReactions } from './reactions.ts';
import { codeIn, PASSWORD as password, phones } from './testing/people.ts';

async function firstCompany() {
  const park = await freshPark({ companies: 8, months: 1 });
  const [admin, tenant] = [await park.as('admin'), await park.as('tenant1')];
  const { rows, company } = await tenant.companyUsers.list({});
  const target = (user) => ({ ...user, userId: user.id });
  return {
    park,
    admin,
    tenant,
    company,
    superAdmin: target(rows[0]),
    by: (phone) => target(rows.find(({ tel }) => tel === phone)),
    moveOut: () => admin.companies.moveOut({ id: company.id, date: '2026-03-18' }),
  };
}

const invitation = { realname: '某', phone: phones.rejected, password, roleIds: ['companyAdmin'] };
const titlesOf = async (api) => (await api.workbench.messages({})).rows.map(({ title }) => title);

/** The events of one name that are announced while the test runs. */
function listenFor(name) {
  const heard = [];
  const own = accountReactions[name];
  accountReactions[name] = async (context, event) => [
    ...((await own?.(context, event)) ?? []),
    { apply: async () => heard.push(event) },
  ];
  onTestFinished(() => void (accountReactions[name] = own));
  return heard;
}

test("the platform finds a departed company's users, and releases its super administrator", async () => {
  const { park, admin, company, superAdmin, moveOut } = await firstCompany();
  await moveOut();
  const { companies, list, unbind, add } = admin.companyUsers;
  expect((await companies({ name: '犇鑫' })).rows).toEqual([
    { ...company, userCount: 7, movedOutOn: '2026-03-18' },
  ]);
  expect(await list({ companyId: company.id })).toMatchObject({
    total: 7,
    movedOutOn: '2026-03-18',
  });
  await expect(add({ ...invitation, companyId: company.id })).rejects.toThrow('迁出园区');
  await expect(
    (await park.as(phones.companyAdmin)).companyUsers.unbind(superAdmin),
  ).rejects.toThrow('不能解绑');
  await unbind(superAdmin);
  expect((await (await park.as('tenant1')).accounts.currentUser()).companyInfo).toBeNull();
});

test("a departed company's users keep their own account and may leave, and manage nobody", async () => {
  const { tenant, by, moveOut } = await firstCompany();
  const { companyUsers, ownAccount, accounts } = tenant;
  await expect(ownAccount.leaveCompany()).rejects.toThrow('企业仍在园区');
  await moveOut();
  const member = by(phones.member);
  for (const refused of [
    () => companyUsers.add(invitation),
    () => companyUsers.editRoles({ ...member, roleIds: ['companyAdmin'] }),
    () => companyUsers.delete(member),
  ])
    await expect(refused()).rejects.toThrow('只能查看记录和缴清账单');
  await companyUsers.unbind(member);
  await ownAccount.rename({ realname: '唐子默' });
  await accounts.changePassword({
    password,
    verificationCode: codeIn(await accounts.sendPasswordCode()),
  });
  await ownAccount.leaveCompany();
  expect(await accounts.currentUser()).toMatchObject({
    realname: '唐子默',
    companyInfo: null,
    movedOutOn: null,
  });
});

test('a move-out ends requests and invitations, tells their users, and lets nobody in', async () => {
  const { park, tenant, company, moveOut } = await firstCompany();
  await tenant.companyUsers.add(invitation);
  await moveOut();
  const [waiting, invited] = [await park.as(phones.waiting), await park.as(phones.rejected)];
  expect((await waiting.ownAccount.get()).request).toMatchObject({
    isCheck: -1,
    reason: '企业已迁出园区',
  });
  expect(await titlesOf(waiting)).toContain('加入企业申请被驳回');
  expect(await park.rows('invitations', { companyId: company.id })).toEqual([]);
  expect(await titlesOf(invited)).toContain('企业邀请已撤回');
  await expect(
    waiting.ownAccount.askToJoin({ companyId: company.id, roleIds: ['member'] }),
  ).rejects.toThrow('请选择已入驻的企业');
});

test('a request or invitation that is still open for a departed company lets nobody in', async () => {
  const { park, admin, tenant, company } = await firstCompany();
  await tenant.companyUsers.add(invitation);
  await park.store.write((db) =>
    db
      .updateTable('companies')
      .set({ settled: 0, movedOutOn: '2026-03-01' })
      .where('id', '=', company.id)
      .execute(),
  );
  const [{ id }] = (await admin.registrations.list({ phone: phones.waiting, checkState: 1 })).rows;
  expect((await admin.registrations.detail(id)).warnings).toEqual([
    '企业已于 2026-03-01 迁出园区，只能驳回',
  ]);
  await expect(admin.registrations.decide(id, { state: 1 })).rejects.toThrow('只能驳回');
  const { ownAccount } = await park.as(phones.rejected);
  await expect(
    ownAccount.answerInvitation({ companyId: company.id, accept: true }),
  ).rejects.toMatchObject({ kind: 'notFound' });
});

test("unbinding is foreseen, and withdraws the leaver's invitations", async () => {
  const { park, tenant, by } = await firstCompany();
  const deputy = by(phones.companyAdmin);
  await (await park.as(deputy.tel)).companyUsers.add(invitation);
  const invited = await park.as(phones.rejected);
  const { account } = await invited.ownAccount.get();
  expect(await tenant.companyUsers.foreseeLeaving(deputy)).toContainEqual({
    kind: '加入邀请',
    name: account.userName,
    outcome: '撤回，并通知受邀人',
  });
  await expect(
    (await park.as('tenant2')).companyUsers.foreseeLeaving(deputy),
  ).rejects.toMatchObject({ kind: 'notFound' });
  expect((await invited.ownAccount.get()).invitations).toHaveLength(1);
  await tenant.companyUsers.unbind(deputy);
  expect((await invited.ownAccount.get()).invitations).toEqual([]);
});

test('a name is mended by its user, their company or the platform, and is announced', async () => {
  const { park, admin, tenant, by, superAdmin } = await firstCompany();
  const heard = listenFor('userRenamed');
  const member = by(phones.member);
  const [staff] = await park.rows('users', { username: 'finance' });
  await tenant.companyUsers.rename({ ...member, realname: ' Ann 许 ' });
  await admin.companyUsers.rename({ ...superAdmin, realname: '唐子默' });
  await admin.staff.rename({ userId: staff.id, realname: '钱多多' });
  for (let round = 0; round < 2; round++) await tenant.ownAccount.rename({ realname: '唐子陌' });
  expect(heard.map(({ user, formerName }) => [formerName, user.realname])).toEqual([
    [member.userName, 'Ann 许'],
    ['唐子墨', '唐子默'],
    [staff.realname, '钱多多'],
    ['唐子默', '唐子陌'],
  ]);
  expect((await tenant.companyUsers.list({ realname: 'ann' })).rows).toMatchObject([
    { id: member.id },
  ]);
  expect(await titlesOf(await park.as(member.tel))).toContain('您的用户名称已修改');

  const rename = async (login, user, realname = '某') =>
    (await park.as(login)).companyUsers.rename({ ...user, realname });
  await expect(rename('tenant1', member, '　')).rejects.toMatchObject({ kind: 'invalid' });
  await expect(rename('tenant2', member)).rejects.toMatchObject({ kind: 'notFound' });
  await expect(rename(phones.companyAdmin, superAdmin)).rejects.toThrow('只能由本人或平台管理员');
});

test('every change of what a user may do is announced', async () => {
  const { tenant, by, superAdmin } = await firstCompany();
  const heard = listenFor('userAccessChanged');
  const [member, finance, deputy] = [phones.member, phones.finance, phones.companyAdmin].map(by);
  await tenant.companyUsers.editRoles({ ...member, roleIds: ['companySafety'] });
  await tenant.companyUsers.unbind(member);
  await tenant.companyUsers.delete(finance);
  await tenant.companyUsers.transfer(deputy);
  expect(heard.map(({ user }) => user.id)).toEqual(
    [member, member, finance, superAdmin, deputy].map(({ id }) => id),
  );
});

test("a client learns at its next call that its user's roles, name or company have changed", async () => {
  const { park, tenant, by, moveOut } = await firstCompany();
  const member = by(phones.member);
  const onUserChange = vi.fn();
  const { workbench } = park.client((await park.as(member.tel)).token, { onUserChange });
  await workbench.pendingCounts();
  for (const change of [
    () => tenant.companyUsers.editRoles({ ...member, roleIds: ['companyFinance'] }),
    () => tenant.companyUsers.rename({ ...member, realname: '许诺' }),
    moveOut,
  ]) {
    await workbench.pendingCounts();
    expect(onUserChange).not.toHaveBeenCalled();
    await change();
    await workbench.pendingCounts();
    expect(onUserChange).toHaveBeenCalledOnce();
    onUserChange.mockClear();
  }
});
