import { expect, test } from 'vitest';
import { freshPark, sharedPark } from '../../../testing/testPark.ts';
import { codeIn, PASSWORD as password, phones } from './testing/people.ts';

const small = { companies: 8, months: 1 };
const park = sharedPark(small);
const visitor = () => park.client().accounts;
const texted = async (mobile, purpose) =>
  codeIn(await visitor().sendPhoneCode({ mobile, purpose }));
const failureOf = (call) => call.catch(({ kind, message }) => ({ kind, message }));

test('registering without a company gives an unattached user who can sign in', async () => {
  const verificationCode = await texted('16600000000', 'register');
  const account = { phone: '+86 166 0000 0000', realname: '𠮷川', password, verificationCode };
  await expect(visitor().register({ ...account, password: 'letters' })).rejects.toThrow(
    '请填写6-20位包含字母和数字的密码',
  );
  await visitor().register(account);
  expect(await (await park.as('16600000000', password)).accounts.currentUser()).toMatchObject({
    realname: '𠮷川',
    companyInfo: null,
    permissions: [],
    whetherPop: false,
  });
  await expect(visitor().register(account)).rejects.toThrow('验证码不正确或已失效');
});

test('registering with a company files a request, for an ordinary role only', async () => {
  expect(await visitor().findCompanies({ name: '犇' })).toEqual([]);
  const [company] = await visitor().findCompanies({ name: '犇鑫' });
  const phone = '16600000001';
  const account = {
    phone,
    realname: '许诺',
    password,
    verificationCode: await texted(phone, 'register'),
  };
  for (const wrong of [
    { roleId: 'companySuperAdmin' },
    { roleId: 'platformAdmin' },
    { companyId: 'x' },
  ])
    await expect(
      visitor().register({ ...account, companyId: company.id, ...wrong }),
    ).rejects.toMatchObject({ kind: 'invalid' });

  const { token } = await visitor().register({
    ...account,
    companyId: company.id,
    roleId: 'companyFinance',
  });
  expect((await park.client(token).accounts.currentUser()).permissions).toEqual([]);
  expect((await (await park.as('tenant1')).registrations.list({ phone })).rows).toMatchObject([
    { userName: '许诺', isCheck: 0, roles: [{ roleName: '企业财务' }] },
  ]);
});

test('a known phone cannot be registered again, and keeps its password', async () => {
  const phone = phones.finance;
  const verificationCode = await texted(phone, 'register');
  await expect(
    visitor().register({ phone, realname: '某', password, verificationCode }),
  ).rejects.toThrow('该手机号已注册');
  expect((await (await park.as(phone)).accounts.currentUser()).realname).not.toBe('某');
});

test('a code signs its own phone in once, and serves no other purpose', async () => {
  const phone = phones.member;
  const verificationCode = await texted(phone, 'login');
  const wrong = '验证码不正确或已失效';
  await expect(
    visitor().phoneLogin({ phone: phones.companyAdmin, verificationCode }),
  ).rejects.toThrow(wrong);
  await expect(
    visitor().recoverPassword({ username: phone, password, verificationCode }),
  ).rejects.toThrow(wrong);
  const { token } = await visitor().phoneLogin({ phone, verificationCode });
  expect((await park.client(token).accounts.currentUser()).phone).toBe(phone);
  await expect(visitor().phoneLogin({ phone, verificationCode })).rejects.toThrow(wrong);
});

test('a disabled account gets in by no code', async () => {
  const phone = '13612000016';
  await expect(
    visitor().phoneLogin({ phone, verificationCode: await texted(phone, 'login') }),
  ).rejects.toThrow('账号已停用');
});

test('recovery ends the old sessions and the old password', async () => {
  const username = phones.ofOtherCompany;
  const before = await park.as(username);
  await visitor().recoverPassword({
    username,
    password,
    verificationCode: await texted(username, 'recover'),
  });
  await expect(before.accounts.currentUser()).rejects.toMatchObject({ kind: 'unauthenticated' });
  await expect(park.as(username)).rejects.toThrow('账号或密码错误');
  expect((await (await park.as(username, password)).accounts.currentUser()).whetherPop).toBe(false);
});

test('without the code, a known and an unknown phone get the same answers', async () => {
  async function answersFor(phone) {
    const answers = [];
    for (const [purpose, call] of [
      ['login', visitor().phoneLogin],
      ['register', visitor().register],
      ['recover', visitor().recoverPassword],
    ]) {
      const guess = (verificationCode) =>
        failureOf(call({ phone, username: phone, realname: '某', password, verificationCode }));
      answers.push(await guess('000000'));
      const code = await texted(phone, purpose);
      answers.push(
        await failureOf(texted(phone, purpose)),
        await guess(code === '000000' ? '000001' : '000000'),
      );
    }
    return answers;
  }
  expect(await answersFor(phones.unknown)).toEqual(await answersFor(phones.fiveRoles));
});

test('a park without SMS says so, and codes from its administrator serve instead', async () => {
  const plain = await freshPark({ ...small, demo: false });
  const { accounts } = plain.client();
  const { companyUsers } = await plain.as('admin');
  const phone = phones.unknown;
  expect(await accounts.parkInfo()).toMatchObject({ sms: false, demo: null });
  await expect(accounts.sendPhoneCode({ mobile: phone, purpose: 'register' })).rejects.toThrow(
    '请向平台管理员索取',
  );
  await expect(accounts.sendPhoneCode({ mobile: phone, purpose: 'login' })).rejects.toThrow(
    '请使用密码登录',
  );
  await expect(companyUsers.issueCode({ username: 'nobody' })).rejects.toThrow('账号不存在');

  const forNewcomer = await companyUsers.issueCode({ username: phone });
  await accounts.register({
    phone,
    realname: '许诺',
    password,
    verificationCode: forNewcomer.code,
  });
  const forTenant = await companyUsers.issueCode({ username: 'newtenant' });
  await accounts.recoverPassword({
    username: 'newtenant',
    password,
    verificationCode: forTenant.code,
  });
  expect([forNewcomer.realname, forTenant.realname]).toEqual([null, '冯一诺']);
  expect((await (await plain.as('newtenant', password)).accounts.currentUser()).whetherPop).toBe(
    false,
  );
  expect(JSON.stringify(await plain.rows('writeReceipts'))).not.toContain('validMinutes');
});
