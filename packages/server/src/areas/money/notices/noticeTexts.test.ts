import { expect, test } from 'vitest';
import { smsProvider } from '../../people/accounts/testing/smsProvider.ts';
import { pay } from '../contracts/testing/leases.ts';
import { noticePark } from './testing/noticePark.ts';

const BIOPARK_SMS_NOTICE_TEMPLATE = '${month}待缴 ${amount} 元，请于 ${date} 前缴纳，附言 ${code}';

const webhook = (url) => ({ BIOPARK_SMS_WEBHOOK: url, BIOPARK_SMS_NOTICE_TEMPLATE });

async function textingPark(envOf = webhook, demo = false) {
  const provider = await smsProvider();
  const steps = await noticePark({ demo, env: envOf(provider.url) });
  const water = await steps.bill('water', '1200.50');
  await steps.issue();
  return { ...steps, provider, water };
}

test('a notice is one SMS, after the commit, and a phone gets three a day', async () => {
  const { park, clerk, provider, companyId, issue, latest } = await textingPark();
  const finance = (await park.rows('userRoles', { role: 'companyFinance' })).map(
    (row) => row.userId,
  );
  const { phone } = (await park.rows('users', { companyId })).find(({ id }) =>
    finance.includes(id),
  );
  expect([(await latest()).text, provider.received]).toEqual(['queued', []]);
  await park.doChores();
  await issue();
  await park.doChores();
  expect(provider.received.map(({ body }) => JSON.parse(body))).toMatchObject([
    { phone, text: '2026年3月待缴 1200.50 元，请于 2026-04-02 前缴纳，附言 JF20260300001' },
  ]);

  provider.status = 500;
  const states = [];
  for (let round = 0; round < 3; round++) {
    await clerk.paymentNotices.resend((await latest()).id);
    await park.doChores();
    states.push((await latest()).text);
  }
  expect(states).toEqual(['failed', 'failed', 'limited']);
});

test('a notice that is paid while its SMS waits sends none', async () => {
  const { park, clerk, provider, water, latest } = await textingPark();
  await pay(clerk, water, '1200.50');
  await park.doChores();
  expect([(await latest()).text, provider.received]).toEqual(['dropped', []]);
});

test.each([
  ['without a template', (url) => ({ BIOPARK_SMS_WEBHOOK: url }), false],
  ['in a demo', webhook, true],
])('nothing is texted %s', async (_, envOf, demo) => {
  const { park, provider, latest } = await textingPark(envOf, demo);
  await park.doChores();
  expect([(await latest()).text, provider.received]).toEqual([null, []]);
});

test("Aliyun gets the notice's own template and its variables", async () => {
  const { park, provider } = await textingPark((url) => ({
    BIOPARK_ALIYUN_ENDPOINT: url,
    BIOPARK_ALIYUN_KEY_ID: 'id',
    BIOPARK_ALIYUN_KEY_SECRET: 'secret',
    BIOPARK_ALIYUN_SIGN_NAME: '园区',
    BIOPARK_ALIYUN_TEMPLATE: 'SMS_1',
    BIOPARK_ALIYUN_NOTICE_TEMPLATE: 'SMS_3',
  }));
  await park.doChores();
  const sent = new URLSearchParams(provider.received[0].body);
  expect([sent.get('TemplateCode'), JSON.parse(sent.get('TemplateParam'))]).toEqual([
    'SMS_3',
    { month: '2026年3月', amount: '1200.50', date: '2026-04-02', code: 'JF20260300001' },
  ]);
});
