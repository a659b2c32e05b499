import { expect, test } from 'vitest';
import { freshPark } from '../../../testing/testPark.ts';
import { PASSWORD, phones } from './testing/people.ts';

const smallPark = () => freshPark({ companies: 8, months: 1 });
const requestOf = async (api, phone) => (await api.registrations.list({ phone })).rows[0];
const companyOf = async (api) => (await api.accounts.currentUser()).companyInfo;

test('a super administrator reviews only their own company, and approval binds the user', async () => {
  const park = await smallPark();
  const [service, tenant1, tenant2, applicant] = await Promise.all(
    ['service', 'tenant1', 'tenant2', phones.waiting].map((name) => park.as(name)),
  );
  const pending = async (api) => [
    (await api.registrations.list({ checkState: 1 })).total,
    (await api.workbench.pendingCounts()).registrations,
  ];
  expect(await Promise.all([service, tenant1, tenant2].map(pending))).toEqual([
    [5, 5],
    [2, 2],
    [1, 1],
  ]);

  const { id } = await requestOf(service, phones.waiting);
  await expect(tenant2.registrations.detail(id)).rejects.toMatchObject({ kind: 'notFound' });
  await expect(tenant2.registrations.decide(id, { state: 1 })).rejects.toMatchObject({
    kind: 'notFound',
  });
  await tenant1.registrations.decide(id, { state: 1 });

  expect(await applicant.accounts.currentUser()).toMatchObject({
    companyInfo: await companyOf(tenant1),
    roles: [{ id: 'member' }],
  });
  expect((await applicant.workbench.messages({})).rows[0].title).toBe('加入企业申请已通过');
  expect((await service.registrations.detail(id)).timeline.map(({ action }) => action)).toEqual([
    '申请加入企业',
    '审核通过',
  ]);
});

test('of two reviewers at once, one wins and the other is told who', async () => {
  const park = await smallPark();
  const reviewers = await Promise.all(['service', 'tenant1'].map((name) => park.as(name)));
  const { id } = await requestOf(reviewers[0], phones.waiting);
  const outcomes = await Promise.allSettled(
    reviewers.map((api) => api.registrations.decide(id, { state: 1 })),
  );
  expect(outcomes.flatMap(({ reason }) => reason?.message ?? [])).toEqual([
    expect.stringMatching(/该申请已由(林晓雯|唐子墨)/),
  ]);
});

test('a rejected user sees why, and can ask again, once at a time', async () => {
  const park = await smallPark();
  const [tenant, applicant] = [await park.as('tenant1'), await park.as(phones.waiting)];
  const { id } = await requestOf(tenant, phones.waiting);
  const again = { companyId: (await companyOf(tenant)).id, roleIds: ['companySafety'] };
  await expect(applicant.ownAccount.askToJoin(again)).rejects.toThrow('正在审核');
  await expect(tenant.registrations.decide(id, { state: -1, reason: ' ' })).rejects.toThrow(
    '请输入驳回原因',
  );
  await tenant.registrations.decide(id, { state: -1, reason: '请改报安全员' });
  expect((await applicant.ownAccount.get()).request).toMatchObject({
    isCheck: -1,
    reason: '请改报安全员',
  });
  await expect(applicant.ownAccount.withdraw({ id })).rejects.toThrow('已审核');

  park.passMinutes(1);
  await expect(
    applicant.ownAccount.askToJoin({ ...again, roleIds: ['companySuperAdmin'] }),
  ).rejects.toThrow('不在可授予的范围内');
  await applicant.ownAccount.askToJoin(again);
  const { request } = await applicant.ownAccount.get();
  await expect((await park.as(phones.rejected)).ownAccount.withdraw(request)).rejects.toMatchObject(
    { kind: 'notFound' },
  );
  await applicant.ownAccount.withdraw(request);
  expect((await requestOf(tenant, phones.waiting)).id).toBe(id);
  for (const attached of [tenant, await park.as('finance')])
    await expect(attached.ownAccount.askToJoin(again)).rejects.toThrow('已有所属单位');
});

test('adding a known phone invites it, and changes nothing until its owner accepts', async () => {
  const park = await smallPark();
  const [tenant1, tenant2] = [await park.as('tenant1'), await park.as('tenant2')];
  const add = (phone) =>
    tenant2.companyUsers.add({
      realname: '某',
      phone,
      password: PASSWORD,
      roleIds: ['companyFinance'],
    });
  for (const taken of [phones.member, '13800000001'])
    await expect(add(taken)).rejects.toThrow('已被其他账号使用');
  await expect(add(phones.ofOtherCompany)).rejects.toThrow('已是本企业的用户');
  expect(await add(phones.waiting)).toEqual({ invited: true });

  const invited = await park.as(phones.waiting);
  expect(await companyOf(invited)).toBeNull();
  const accept = async (api, host) =>
    api.ownAccount.answerInvitation({ companyId: (await companyOf(host)).id, accept: true });
  await expect(accept(invited, tenant1)).rejects.toMatchObject({ kind: 'notFound' });
  await accept(invited, tenant2);
  expect(await companyOf(invited)).toEqual(await companyOf(tenant2));
  expect(await requestOf(tenant1, phones.waiting)).toBeUndefined();

  await add(phones.rejected);
  park.passMinutes(14 * 24 * 60);
  expect((await (await park.as(phones.rejected)).ownAccount.get()).invitations).toEqual([]);
});
