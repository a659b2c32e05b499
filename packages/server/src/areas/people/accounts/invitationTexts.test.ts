import { expect, test } from 'vitest';
import { invitingPark, tokenIn } from './testing/inviting.ts';
import { smsProvider } from './testing/smsProvider.ts';

const BIOPARK_PUBLIC_URL = 'https://park.test';

async function textingPark({ env = {}, demo = false } = {}) {
  const provider = await smsProvider();
  const steps = await invitingPark({
    demo,
    env: { BIOPARK_SMS_WEBHOOK: provider.url, BIOPARK_PUBLIC_URL, ...env },
  });
  return {
    ...steps,
    provider,
    users: steps.tenant.companyUsers,
    sent: () => provider.received.map(({ body }) => JSON.parse(body)),
  };
}

test("an added user is texted once, with a link to the park's own address", async () => {
  const { park, users, add, accept, stateOf, sent } = await textingPark();
  const user = await add(users);
  expect([user.texted, await stateOf(users, user)]).toEqual([true, 'queued']);
  await park.doChores();
  await park.doChores();
  expect(await stateOf(users, user)).toBe('texted');
  const [{ phone, link, text }, ...others] = sent();
  expect([phone, others]).toEqual([user.phone, []]);
  expect(link).toMatch(/^https:\/\/park\.test\/bio-loans-mg\/activate#\w{32}$/);
  expect(text).toContain(link);
  await accept(tokenIn(link));
});

test('a failed send shows in the list, and the next invitation of all takes that user in', async () => {
  const { park, users, add, stateOf, provider } = await textingPark();
  provider.status = 500;
  const user = await add(users);
  await park.doChores();
  expect(await stateOf(users, user)).toBe('textFailed');
  provider.status = 200;
  expect(await users.inviteByText({})).toEqual({ queued: 1, skipped: 0 });
  await park.doChores();
  expect(await stateOf(users, user)).toBe('texted');
});

test('nothing is texted to a user who was deleted or given a link meanwhile', async () => {
  const { park, users, add, link, sent } = await textingPark();
  await users.delete(await add(users));
  await link(users, await add(users));
  await park.doChores();
  expect(sent()).toEqual([]);
});

test('a phone gets three invitations a day and a company sends fifty; a refusal spares the former link', async () => {
  const { users, admin, companyId, add, link, accept } = await textingPark();
  const user = await add(users);
  await users.inviteByText(user);
  await users.inviteByText(user);
  const token = await link(users, user);
  await expect(users.inviteByText(user)).rejects.toMatchObject({ kind: 'tooMany' });
  await accept(token);

  for (let texts = 3; texts < 50; texts++) expect((await add(users)).texted).toBe(true);
  expect((await add(users)).texted).toBe(false);
  expect((await add(admin.companyUsers, { companyId })).texted).toBe(true);
});

test.each([
  ['a demo park', { demo: true }],
  ['a park that does not know its address', { env: { BIOPARK_PUBLIC_URL: '' } }],
])('%s gives only links', async (_park, options) => {
  const { park, users, add, sent } = await textingPark(options);
  expect((await add(users)).texted).toBe(false);
  await park.doChores();
  expect(sent()).toEqual([]);
});

test('Aliyun texts invitations only through a template of their own', async () => {
  const provider = await smsProvider();
  const env = {
    BIOPARK_PUBLIC_URL,
    BIOPARK_ALIYUN_ENDPOINT: provider.url,
    BIOPARK_ALIYUN_KEY_ID: 'id',
    BIOPARK_ALIYUN_KEY_SECRET: 'secret',
    BIOPARK_ALIYUN_SIGN_NAME: '园区',
    BIOPARK_ALIYUN_TEMPLATE: 'SMS_1',
  };
  const without = await invitingPark({ demo: false, env });
  expect((await without.tenant.companyUsers.countInvitees({})).canText).toBe(false);

  const { park, tenant, add, accept } = await invitingPark({
    demo: false,
    env: { ...env, BIOPARK_ALIYUN_INVITE_TEMPLATE: 'SMS_2' },
  });
  await add(tenant.companyUsers);
  await park.doChores();
  const request = new URLSearchParams(provider.received[0].body);
  expect(request.get('TemplateCode')).toBe('SMS_2');
  await accept(JSON.parse(request.get('TemplateParam')).code);
});
