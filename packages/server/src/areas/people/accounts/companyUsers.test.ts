import { expect, test } from 'vitest';
import { freshPark } from '../../../testing/testPark.ts';
import { codeIn, PASSWORD, phones } from './testing/people.ts';

const FIVE_ROLES = [
  'companyAdmin',
  'companyFinance',
  'companyPublicity',
  'companySafety',
  'member',
];
const newcomer = {
  realname: 'Ann 许',
  phone: phones.unknown,
  password: PASSWORD,
  roleIds: ['member'],
};
const reset = (id, more) => ({ id, password: PASSWORD, confPwd: PASSWORD, ...more });

async function firstCompany() {
  const park = await freshPark({ companies: 8, months: 1 });
  const [own, platform] = [
    (await park.as('tenant1')).companyUsers,
    (await park.as('admin')).companyUsers,
  ];
  const { rows, company } = await own.list({});
  const target = (user) => ({ ...user, userId: user.id });
  const by = (phone) => target(rows.find(({ tel }) => tel === phone));
  return { park, own, platform, company, by, superAdmin: target(rows[0]) };
}

test('a tenant reaches no user of another company or of the staff, whatever ids it sends', async () => {
  const { park, company, by } = await firstCompany();
  const other = (await park.as('tenant2')).companyUsers;
  const before = await Promise.all([park.rows('users'), park.rows('userRoles')]);
  const [staff] = await park.rows('users', { username: 'finance' });
  const [unattached] = await park.rows('users', { phone: phones.waiting });

  for (const userId of [by(phones.member).id, staff.id, unattached.id]) {
    const input = {
      ...reset(userId),
      userId,
      version: 1,
      roleIds: ['member'],
      companyId: company.id,
    };
    for (const call of [
      other.editRoles,
      other.resetPassword,
      other.unbind,
      other.delete,
      other.transfer,
    ])
      await expect(call(input)).rejects.toMatchObject({ kind: 'notFound' });
  }
  expect(await Promise.all([park.rows('users'), park.rows('userRoles')])).toEqual(before);

  await other.add({ ...newcomer, companyId: company.id });
  const seen = await other.list({ companyId: company.id });
  expect([seen.company.name, seen.total]).toEqual(['岷澜医药（成都）有限公司', 4]);
});

test('a new user is found by name, phone and role, and must change the password first', async () => {
  const { park, own, platform, company } = await firstCompany();
  await expect(own.add({ ...newcomer, phone: '12000000000' })).rejects.toThrow(
    '请填写正确的手机号码',
  );
  await expect(own.add({ ...newcomer, roleIds: [] })).rejects.toThrow('请选择角色');
  await expect(platform.add(newcomer)).rejects.toThrow('请选择企业');
  const outcomes = await Promise.allSettled([own.add(newcomer), own.add(newcomer)]);
  expect(outcomes.flatMap(({ reason }) => reason?.message ?? [])).toEqual([
    '该手机号已是本企业的用户',
  ]);

  const count = async (query) => (await platform.list({ companyId: company.id, ...query })).total;
  const queries = [
    {},
    { realname: 'ann许' },
    { realname: '%' },
    { phone: '1920' },
    { roleId: 'companyFinance' },
    { passwordState: 'due' },
  ];
  expect(await Promise.all(queries.map(count))).toEqual([8, 1, 0, 1, 2, 1]);
  expect((await (await park.as(phones.unknown, PASSWORD)).accounts.currentUser()).whetherPop).toBe(
    true,
  );
  expect((await platform.companies({ name: '犇鑫' })).rows).toEqual([{ ...company, userCount: 8 }]);
});

test('a company grants at most four ordinary roles; the platform can always edit', async () => {
  const { park, own, platform, by } = await firstCompany();
  const [member, crowded] = [by(phones.member), by(phones.fiveRoles)];
  for (const role of ['companySuperAdmin', 'platformAdmin', 'finance', 'unattached', 'constructor'])
    for (const api of [own, platform])
      await expect(api.editRoles({ ...member, roleIds: ['member', role] })).rejects.toThrow(
        '不在可授予的范围内',
      );
  await expect(own.editRoles({ ...member, roleIds: FIVE_ROLES })).rejects.toThrow(
    '最多选择4个角色',
  );
  await expect(own.editRoles({ ...crowded, roleIds: ['member'] })).rejects.toThrow(
    '请联系平台管理员',
  );
  await platform.editRoles({ ...crowded, roleIds: ['member'] });

  const session = await park.as(phones.member);
  await own.editRoles({ ...member, roleIds: ['companyFinance'] });
  expect((await session.accounts.currentUser()).permissions).toContain('bills.view');
  await expect(platform.editRoles({ ...member, roleIds: ['member'] })).rejects.toMatchObject({
    kind: 'conflict',
  });
});

test('unbinding ends access at once and keeps the login', async () => {
  const { park, own, by } = await firstCompany();
  const session = await park.as(phones.finance);
  await own.unbind(by(phones.finance));
  await expect(session.bills.water.list({})).rejects.toMatchObject({ kind: 'unauthenticated' });
  const again = await park.as(phones.finance);
  await expect(again.bills.water.list({})).rejects.toMatchObject({ kind: 'forbidden' });
  expect(await again.accounts.currentUser()).toMatchObject({
    companyInfo: null,
    roles: [{ id: 'unattached' }],
  });
});

test('deleting ends the login, forgets the person and frees the phone', async () => {
  const { park, own, by } = await firstCompany();
  const session = await park.as(phones.member);
  await own.delete(by(phones.member));
  await expect(session.accounts.currentUser()).rejects.toMatchObject({ kind: 'unauthenticated' });
  await expect(park.as(phones.member)).rejects.toThrow('账号或密码错误');
  expect(await park.rows('users', { id: by(phones.member).id })).toMatchObject([
    { realname: '已删除用户', phone: null },
  ]);
  expect(await own.add({ ...newcomer, phone: phones.member })).toEqual({ invited: false });
});

test('the super administrator is removed only by a transfer, and there is always one', async () => {
  const { park, own, platform, company, by, superAdmin } = await firstCompany();
  const deputy = (await park.as(phones.companyAdmin)).companyUsers;
  for (const api of [own, deputy, platform])
    for (const call of [api.unbind, api.delete, api.editRoles])
      await expect(call({ ...superAdmin, roleIds: ['member'] })).rejects.toThrow(
        '请先将该身份转让',
      );
  await expect(deputy.transfer(by(phones.companyAdmin))).rejects.toThrow('只有企业超级管理员');

  const heirs = [by(phones.member), by(phones.finance)];
  await Promise.allSettled([...heirs.map((heir) => own.transfer(heir)), platform.unbind(heirs[0])]);
  const { rows } = await platform.list({ companyId: company.id, roleId: 'companySuperAdmin' });
  expect(rows).toHaveLength(1);
  expect(rows[0].id).not.toBe(superAdmin.id);
  await deputy.unbind(superAdmin);
});

test('a company resets ordinary users, the platform super administrators, with a new phone if need be', async () => {
  const { park, own, platform, by, superAdmin } = await firstCompany();
  const { id } = by(phones.member);
  const deputy = (await park.as(phones.companyAdmin)).companyUsers;
  await expect(deputy.resetPassword(reset(superAdmin.id))).rejects.toThrow(
    '只能由本人或平台管理员',
  );
  await expect(platform.resetPassword(reset(id))).rejects.toThrow('由企业管理员重置');
  await expect(own.resetPassword(reset(id, { confPwd: 'Other2026' }))).rejects.toThrow(
    '两次密码填写不一致',
  );
  await expect(own.resetPassword(reset(id, { phone: phones.unknown }))).rejects.toThrow(
    '只有平台管理员',
  );
  await own.resetPassword(reset(id));
  expect((await (await park.as(phones.member, PASSWORD)).accounts.currentUser()).whetherPop).toBe(
    true,
  );

  const onLostPhone = codeIn(await (await park.as('tenant1')).accounts.sendPasswordCode());
  await expect(
    platform.resetPassword(reset(superAdmin.id, { phone: phones.member })),
  ).rejects.toThrow('已被其他账号使用');
  await platform.resetPassword(reset(superAdmin.id, { phone: phones.unknown }));
  await expect(own.list({})).rejects.toMatchObject({ kind: 'unauthenticated' });
  const { accounts } = await park.as('tenant1', PASSWORD);
  expect(await accounts.passwordStatus()).toMatchObject({
    whetherPop: true,
    maskedPhone: '192****0000',
  });
  await expect(
    accounts.changePassword({ password: 'Again2026', verificationCode: onLostPhone }),
  ).rejects.toThrow('请先获取验证码');
});
