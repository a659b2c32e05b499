import axios from 'axios';
import { expect, test } from 'vitest';
import { readSettings } from '../../../hosts/node/settings.ts';
import { freshPark } from '../../../testing/testPark.ts';
import { phones } from './testing/people.ts';
import { smsProvider } from './testing/smsProvider.ts';

const small = { companies: 8, months: 1 };
const mobile = phones.member;
const aliyun = {
  BIOPARK_ALIYUN_KEY_ID: 'id',
  BIOPARK_ALIYUN_KEY_SECRET: 'secret',
  BIOPARK_ALIYUN_SIGN_NAME: '园区',
  BIOPARK_ALIYUN_TEMPLATE: 'SMS_1',
};

/** `ask` requests a code for a new phone, from an address that the park's proxy reports. */
async function proxiedPark() {
  const park = await freshPark({ ...small, env: { BIOPARK_TRUST_PROXY: 'true' } });
  let phone = 16600000000;
  const ask = (address, answer) =>
    park
      .client(null, {
        adapter(config) {
          config.headers.set('X-Forwarded-For', address);
          return axios.getAdapter('http')(config);
        },
      })
      .accounts.sendPhoneCode({ mobile: String(phone++), purpose: 'register', ...answer });
  async function solved() {
    const { checkKey } = await park.client().accounts.captcha();
    return { checkKey, captcha: (await park.rows('captchas', { id: checkKey }))[0].answer };
  }
  const sentBefore = (count, network) =>
    park.store.write((db) =>
      db
        .insertInto('sentTexts')
        .values(
          Array.from({ length: count }, (_, index) => ({
            id: `${network}-${index}`,
            phone: phones.unknown,
            purpose: 'login',
            network,
            sentAt: park.services.now().toISOString(),
          })),
        )
        .execute(),
    );
  return { park, ask, solved, sentBefore };
}

const needsCaptcha = { kind: 'invalid', details: { captchaRequired: true } };

test('an address, or a block of IPv6 ones, gets a small share and then a captcha for each code', async () => {
  const { park, ask, solved } = await proxiedPark();
  for (let count = 1; count <= 20; count++) await ask(`2001:db8:0:${count}::${count}`);
  await expect(ask('2001:db8::1')).rejects.toMatchObject(needsCaptcha);
  await ask('192.0.2.1');

  const [missed, answer] = [await solved(), await solved()];
  await expect(ask('2001:db8::1', { ...missed, captcha: 'x' })).rejects.toThrow('图形验证码不正确');
  await expect(ask('2001:db8::1', missed)).rejects.toMatchObject(needsCaptcha);
  await ask('2001:db8::1', answer);
  await expect(ask('2001:db8::1', answer)).rejects.toMatchObject(needsCaptcha);
  park.passMinutes(60);
  await ask('2001:db8::1');
});

test('one address cannot use up the hour, and visitors cannot stop signed-in users', async () => {
  const { park, ask, solved, sentBefore } = await proxiedPark();
  await sentBefore(200, '192.0.2.1');
  await expect(ask('192.0.2.1', await solved())).rejects.toThrow('短信服务繁忙');
  await expect(ask('192.0.2.2')).rejects.toMatchObject(needsCaptcha);
  await ask('192.0.2.2', await solved());

  await sentBefore(99, '192.0.2.3');
  await expect(ask('192.0.2.4', await solved())).rejects.toThrow('短信服务繁忙');
  expect((await (await park.as('tenant1')).accounts.sendPasswordCode()).resendSeconds).toBe(60);
});

test('a number gets five codes in any hour, whatever they are for', async () => {
  const park = await freshPark(small);
  const ask = (purpose) => park.client().accounts.sendPhoneCode({ mobile, purpose });
  for (const purpose of ['login', 'recover', 'register', 'login', 'recover']) {
    await ask(purpose);
    park.passMinutes(2);
  }
  await expect(ask('register')).rejects.toThrow('最多接收 5 条验证码，请 50 分钟后再试');
  await expect((await park.as(mobile)).accounts.sendPasswordCode()).rejects.toThrow(
    '最多接收 5 条',
  );
  park.passMinutes(50);
  await ask('login');
});

test('a failed send spends nothing, and the delivered code keeps working', async () => {
  const provider = await smsProvider();
  const park = await freshPark({
    ...small,
    demo: false,
    env: { BIOPARK_SMS_WEBHOOK: provider.url },
  });
  const { accounts } = park.client();
  const ask = () => accounts.sendPhoneCode({ mobile, purpose: 'login' });
  const together = await Promise.allSettled([ask(), ask()]);
  expect(together.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
  const { code } = JSON.parse(provider.received[0].body);

  park.passMinutes(1);
  for (provider.status of [302, ...Array(10).fill(500)])
    await expect(ask()).rejects.toThrow('短信发送失败');
  expect(provider.received).toHaveLength(12);
  await accounts.phoneLogin({ phone: mobile, verificationCode: code });
  provider.status = 200;
  expect(await ask()).toEqual({ resendSeconds: 60 });
});

test("Aliyun's own limit is put in words, and only its OK counts as sent", async () => {
  const provider = await smsProvider();
  const env = { ...aliyun, BIOPARK_ALIYUN_ENDPOINT: provider.url };
  const park = await freshPark({ ...small, demo: false, env });
  const { accounts } = await park.as('tenant1');
  provider.answer = { Code: 'isv.BUSINESS_LIMIT_CONTROL', Message: 'limited' };
  await expect(accounts.sendPasswordCode()).rejects.toThrow('该手机号接收验证码过于频繁');
  provider.answer = {};
  await expect(accounts.sendPasswordCode()).rejects.toThrow('短信发送失败');
  expect(await park.rows('auditLog', { action: '发送短信验证码' })).toEqual([]);
});

test.each([
  [{ ...aliyun, BIOPARK_ALIYUN_ENDPOINT: 'sms.example' }, 'BIOPARK_ALIYUN_ENDPOINT 须是'],
  [{ ...aliyun, BIOPARK_ALIYUN_KEY_ID: '' }, '缺少 BIOPARK_ALIYUN_KEY_ID'],
  [{ BIOPARK_SMS_WEBHOOK: 'sms.example:8080/send' }, 'BIOPARK_SMS_WEBHOOK 须是'],
  [{ BIOPARK_SMS_WEBHOOK: 'https://name:word@sms.example/' }, '不含用户名和密码'],
])('a sender that could never work is refused at start: %j', (env, message) => {
  expect(() => readSettings(env)).toThrow(message);
});
