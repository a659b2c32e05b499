import { expect, test } from 'vitest';
import { freshPark } from '../../../testing/testPark.ts';
import { smsProvider } from './testing/smsProvider.ts';

const demoCode = async (api) =>
  /\d{6}/.exec((await api.accounts.sendPasswordCode()).demoMessage)[0];
const change = (api, verificationCode, password = 'Fresh2026') =>
  api.accounts.changePassword({ password, verificationCode });

test('the forced change blocks all else, then ends the other sessions', async () => {
  const park = await freshPark();
  const [api, other] = [await park.as('newtenant'), await park.as('newtenant')];
  expect(await api.accounts.passwordStatus()).toEqual({
    whetherPop: true,
    companyName: '四川青禾源基因技术有限公司',
    username: 'newtenant',
    maskedPhone: '138****0013',
    proof: 'sms',
  });
  await expect(api.bills.water.list({})).rejects.toMatchObject({
    kind: 'forbidden',
    details: { passwordChangeRequired: true },
  });

  const code = await demoCode(api);
  await expect(change(api, code, 'letters')).rejects.toThrow('请填写6-20位包含字母和数字的密码');
  await expect(change(api, code, 'Demo2026')).rejects.toThrow('新密码不能与当前密码相同');
  await change(api, code);

  expect((await api.bills.water.list({})).total).toBe(3);
  await expect(other.accounts.currentUser()).rejects.toMatchObject({ kind: 'unauthenticated' });
  await expect(change(api, code, 'Again2026')).rejects.toThrow('请先获取验证码');
  await expect(park.as('newtenant')).rejects.toThrow('账号或密码错误');
  expect((await (await park.as('newtenant', 'Fresh2026')).accounts.currentUser()).whetherPop).toBe(
    false,
  );
});

test('a code serves its own user, five tries and five minutes, and is sent once a minute', async () => {
  const park = await freshPark();
  const api = await park.as('tenant1');
  const code = await demoCode(api);
  await expect(api.accounts.sendPasswordCode()).rejects.toMatchObject({ kind: 'tooMany' });
  await expect(change(await park.as('tenant2'), code)).rejects.toThrow('请先获取验证码');
  for (let attempt = 0; attempt < 5; attempt++)
    await expect(change(api, code === '000000' ? '000001' : '000000')).rejects.toThrow(
      '验证码不正确',
    );
  await expect(change(api, code)).rejects.toThrow('验证码已失效');

  park.passMinutes(1);
  const next = await demoCode(api);
  park.passMinutes(5);
  await expect(change(api, next)).rejects.toThrow('验证码已失效');
});

test('a real park sends the code to its webhook and never shows it', async () => {
  const provider = await smsProvider();
  const api = await (
    await freshPark({
      demo: false,
      env: { BIOPARK_SMS_WEBHOOK: provider.url, BIOPARK_SMS_TOKEN: 'secret' },
    })
  ).as('newtenant');
  expect(await api.accounts.sendPasswordCode()).toEqual({ resendSeconds: 60 });
  const [{ headers, body }] = provider.received;
  expect([headers.authorization, JSON.parse(body).phone]).toEqual(['Bearer secret', '13800000013']);
  expect(await change(api, JSON.parse(body).code)).toBeNull();
});

test('Aliyun gets the phone, the template and the code', async () => {
  const provider = await smsProvider();
  const env = {
    BIOPARK_ALIYUN_ENDPOINT: provider.url,
    BIOPARK_ALIYUN_KEY_ID: 'id',
    BIOPARK_ALIYUN_KEY_SECRET: 'secret',
    BIOPARK_ALIYUN_SIGN_NAME: '园区',
    BIOPARK_ALIYUN_TEMPLATE: 'SMS_1',
  };
  const api = await (await freshPark({ demo: false, env })).as('newtenant');
  await api.accounts.sendPasswordCode();
  const sent = Object.fromEntries(new URLSearchParams(provider.received[0].body));
  expect(sent).toMatchObject({
    Action: 'SendSms',
    PhoneNumbers: '13800000013',
    SignName: '园区',
    TemplateCode: 'SMS_1',
  });
  expect(await change(api, JSON.parse(sent.TemplateParam).code)).toBeNull();
});

test('a failing or missing sender is never reported as sent', async () => {
  const failing = await (
    await freshPark({ demo: false, env: { BIOPARK_SMS_WEBHOOK: (await smsProvider(500)).url } })
  ).as('newtenant');
  await expect(failing.accounts.sendPasswordCode()).rejects.toThrow('短信发送失败');
  const missing = await (await freshPark({ demo: false })).as('newtenant');
  expect((await missing.accounts.passwordStatus()).proof).toBe('issuedCode');
  await expect(missing.accounts.sendPasswordCode()).rejects.toThrow('未开通短信服务');
});

test('users whose password is due are listed until they change or recover it', async () => {
  const park = await freshPark({ companies: 4, months: 1 });
  const [admin, tenant] = [await park.as('admin'), await park.as('tenant1')];
  const due = async (api) =>
    (await api.companyUsers.passwordsDue({ pageSize: 200 })).rows.map((row) => row.loginName);
  expect(await due(admin)).toContain('newtenant');
  expect(await due(tenant)).not.toContain('newtenant');

  const newcomer = await park.as('newtenant');
  const verificationCode = await demoCode(newcomer);
  await newcomer.accounts.changeUserPassword({ password: 'Fresh2026', verificationCode });
  expect(await due(admin)).not.toContain('newtenant');

  const recovery = { username: 'tenant1', password: 'Again2026' };
  const recover = (code) =>
    tenant.accounts.recoverCompanyPassword({ ...recovery, verificationCode: code });
  await expect(recover('000000')).rejects.toMatchObject({ kind: 'invalid' });
  await recover(await demoCode(tenant));
  expect((await tenant.accounts.login(recovery)).token).toBeTypeOf('string');
});
