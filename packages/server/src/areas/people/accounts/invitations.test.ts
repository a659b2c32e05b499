import { expect, test } from 'vitest';
import { cellsOf } from '../../../testing/sheets.ts';
import { appUrl, invitingPark, tokenIn } from './testing/inviting.ts';
import { codeIn, PASSWORD, phones } from './testing/people.ts';

const VOID = '邀请链接已失效';

test('an added user cannot sign in until they accept, and is signed in once they have', async () => {
  const { park, tenant, add, link, accept, activation, stateOf } = await invitingPark();
  const users = tenant.companyUsers;
  const user = await add(users, { password: '' });
  expect([user.texted, await stateOf(users, user)]).toEqual([false, 'none']);
  expect((await users.list({ passwordState: 'unset' })).total).toBe(1);
  await expect(park.as(user.phone, PASSWORD)).rejects.toThrow('账号或密码错误');
  const { accounts } = park.client();
  const verificationCode = codeIn(
    await accounts.sendPhoneCode({ mobile: user.phone, purpose: 'login' }),
  );
  await expect(accounts.phoneLogin({ phone: user.phone, verificationCode })).rejects.toThrow(
    '尚未激活',
  );

  const token = await link(users, user);
  expect(await stateOf(users, user)).toBe('link');
  expect(await activation.preview({ token })).toEqual({
    realname: '许诺',
    maskedPhone: '192****0001',
    companyName: '成都犇鑫生物科技有限公司',
  });
  await expect(activation.accept({ token, password: 'short' })).rejects.toThrow('6-20位');
  const session = await accept(token);
  expect(await park.client(session.token).accounts.currentUser()).toMatchObject({
    id: user.userId,
    whetherPop: false,
  });
  await park.as(user.phone, PASSWORD);
  expect(await stateOf(users, user)).toBeUndefined();
  await expect(accept(token)).rejects.toThrow(VOID);
  await expect(link(users, user)).rejects.toThrow('已激活');
});

test('of two acceptances at once, one holds', async () => {
  const { tenant, add, link, accept } = await invitingPark();
  const token = await link(tenant.companyUsers, await add(tenant.companyUsers));
  const outcomes = await Promise.allSettled([accept(token), accept(token)]);
  expect(outcomes.map(({ status }) => status).toSorted()).toEqual(['fulfilled', 'rejected']);
});

test('a new invitation voids the former, and lasts seven days', async () => {
  const { park, tenant, add, link, accept, activation, stateOf } = await invitingPark();
  const user = await add(tenant.companyUsers);
  const former = await link(tenant.companyUsers, user);
  const token = await link(tenant.companyUsers, user);
  await expect(accept(former)).rejects.toThrow(VOID);
  park.passMinutes(7 * 24 * 60 - 1);
  await activation.preview({ token });
  park.passMinutes(1);
  await expect(accept(token)).rejects.toThrow(VOID);
  expect(await stateOf((await park.as('tenant1')).companyUsers, user)).toBe('expired');
});

test('no token is stored, even for a retry', async () => {
  const { park, tenant, add, accept } = await invitingPark();
  const { userId } = await add(tenant.companyUsers);
  const { links } = await tenant.companyUsers.inviteByLink(
    { userId, appUrl },
    { idempotencyKey: 'once' },
  );
  const token = tokenIn(links[0].link);
  const stored = async () =>
    JSON.stringify(
      await Promise.all(
        ['userInvitations', 'writeReceipts', 'auditLog', 'sessions'].map((table) =>
          park.rows(table),
        ),
      ),
    );
  expect(token).toMatch(/^[0-9a-f]{32}$/);
  expect(await stored()).not.toContain(token);
  const session = await accept(token);
  expect(await stored()).not.toMatch(new RegExp(`${token}|${session.token}`));
});

test.each([
  ['unbinding', ({ tenant }, user) => tenant.companyUsers.unbind(user)],
  ['deleting', ({ tenant }, user) => tenant.companyUsers.delete(user)],
  [
    'a password from an administrator',
    ({ tenant }, { userId }) =>
      tenant.companyUsers.resetPassword({
        id: userId,
        password: 'Other2026',
        confPwd: 'Other2026',
      }),
  ],
  ['a role that the inviter cannot grant', ({ admin }, user) => admin.companyUsers.transfer(user)],
  [
    'a move-out',
    ({ admin, companyId }) => admin.companies.moveOut({ id: companyId, date: '2026-03-18' }),
  ],
  [
    "the inviter's leaving",
    async ({ park, tenant }) => {
      const [deputy] = await park.rows('users', { phone: phones.companyAdmin });
      await tenant.companyUsers.unbind({ userId: deputy.id });
    },
  ],
])('%s voids an invitation', async (_change, change) => {
  const steps = await invitingPark();
  const { companyUsers } = await steps.park.as(phones.companyAdmin);
  const user = await steps.add(companyUsers);
  const token = await steps.link(companyUsers, user);
  await change(steps, user);
  await expect(steps.accept(token)).rejects.toThrow(VOID);
  expect(await steps.park.rows('userInvitations', { userId: user.userId })).toEqual([]);
});

test("staff are invited too; disabling or another phone voids it for good, and the platform's change of roles does not", async () => {
  const { park, admin, add, link, accept, activation } = await invitingPark();
  const { staff } = admin;
  const user = await add(staff, { roleIds: ['guard'] });
  const version = async () => (await park.rows('users', { id: user.userId }))[0].version;

  const first = await link(staff, user);
  await staff.setActive({ ...user, active: false });
  await expect(link(staff, user)).rejects.toThrow('已停用');
  await staff.setActive({ ...user, active: true });
  await expect(accept(first)).rejects.toThrow(VOID);

  const second = await link(staff, user);
  for (const phone of ['19300000000', user.phone])
    await admin.guards.edit({ id: user.userId, version: await version(), name: '许诺', phone });
  await expect(accept(second)).rejects.toThrow(VOID);

  const token = await link(staff, user);
  await staff.editRoles({ ...user, version: await version(), roleIds: ['platformAdmin'] });
  expect((await activation.preview({ token })).companyName).toBeNull();
  const { id } = await admin.accounts.currentUser();
  await expect(staff.setActive({ userId: id, active: false })).rejects.toThrow('至少要保留一名');
});

test('a company invites only its own users, and none with more than it may grant', async () => {
  const { park, admin, companyId, add, link } = await invitingPark();
  const { companyUsers: deputy } = await park.as(phones.companyAdmin);
  const other = (await park.as('tenant2')).companyUsers;
  const stranger = await add(other);
  const head = await add(admin.companyUsers, { companyId });
  await admin.companyUsers.transfer(head);
  const [member] = await park.rows('users', { phone: phones.member });
  for (const user of [
    stranger,
    head,
    { userId: member.id },
    await add(admin.staff, { roleIds: ['finance'] }),
    await add(admin.companyUsers, {
      companyId,
      roleIds: ['companyAdmin', 'companyFinance', 'companyPublicity', 'companySafety', 'member'],
    }),
  ])
    await expect(link(deputy, user)).rejects.toMatchObject({ kind: 'notFound' });

  const own = await add(deputy);
  const { company } = await other.list({});
  const { links } = await deputy.inviteByLink({ appUrl, again: true, companyId: company.id });
  expect(links.map(({ userId }) => userId)).toEqual([own.userId]);
});

test('all pending links come at once with their sheet, and spare those that work unless asked', async () => {
  const { admin, companyId, add, accept, activation } = await invitingPark();
  const users = admin.companyUsers;
  const user = await add(users, { companyId });
  // The demo has one invitation that works and one that has expired.
  expect(await users.countInvitees({})).toEqual({ total: 3, invited: 1, canText: false });
  expect((await users.countInvitees({ companyId })).total).toBe(1);

  const { links, sheet, remaining } = await users.inviteByLink({ appUrl });
  expect([links.map(({ realname }) => realname).toSorted(), remaining]).toEqual([
    ['许诺', '陆知遥'],
    0,
  ]);
  const cells = await cellsOf(new File([Buffer.from(sheet.base64, 'base64')], sheet.name));
  expect(cells.map((row) => row.map(({ v }) => v))).toEqual([
    ['姓名', '手机号', '企业名称', '邀请链接', '有效期至'],
    ...links.map(({ realname, phone, companyName, link }) => [
      realname,
      phone,
      companyName,
      link,
      '2026-03-25 10:00',
    ]),
  ]);
  await activation.preview({ token: 'demo-invitation' });
  await expect(users.inviteByLink({ appUrl })).rejects.toThrow('没有需要邀请的用户');
  await expect(users.inviteByText({ again: true })).rejects.toThrow('未开通邀请短信');
  await expect(users.inviteByLink({ appUrl: 'park.test' })).rejects.toThrow('系统地址');

  await accept(tokenIn(links.find(({ userId }) => userId === user.userId).link));
  expect((await users.inviteByLink({ appUrl, again: true })).links).toHaveLength(2);
  await expect(accept('demo-invitation')).rejects.toThrow(VOID);
});

test('a phone that was unbound before its activation can be added anew', async () => {
  const { park, tenant, add, link, accept } = await invitingPark();
  const first = await add(tenant.companyUsers);
  await tenant.companyUsers.unbind(first);
  const { companyUsers } = await park.as('tenant2');
  const second = await add(companyUsers, { phone: first.phone });
  const { token } = await accept(await link(companyUsers, second));
  const user = await park.client(token).accounts.currentUser();
  expect([user.phone, user.id === first.userId]).toEqual([first.phone, false]);
});
