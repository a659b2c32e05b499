import { DEMAND_KINDS } from '@biopark/domain/internal';
import { expect, test } from 'vitest';
import { cellsOf } from '../../../testing/sheets.ts';
import { freshPark, sharedPark } from '../../../testing/testPark.ts';

const size = { companies: 8, months: 1 };
const park = sharedPark(size);
const form = { contacts: '唐子墨', tel: '028-85550000', serviceDemand: '请检修冰箱' };
const typed = { ...form, type: 2, propertyType: 6 };
const MENU_KINDS = DEMAND_KINDS.slice(0, 6);

const valuesOf = async (file) => (await cellsOf(file)).map((row) => row.map((cell) => cell?.v));
const inboxOf = async (subjectId) =>
  (await park.rows('messages', { subjectId })).map(({ title }) => title).toSorted();

test.each(MENU_KINDS)('a %s demand goes from submission to completion', async (kind) => {
  const [tenant, staff] = [await park.as('tenant1'), await park.as('service')];
  const { id } = await tenant.demands.of(kind).add(typed);
  const [listed] = (await staff.demands.of(kind).list({})).rows;
  expect(listed).toMatchObject({ ...form, id, kind, state: 'waiting' });
  expect([listed.type, listed.propertyType]).toEqual([
    kind === 'supplyChain' ? 2 : undefined,
    kind === 'property' ? 6 : undefined,
  ]);

  await expect(staff.demands.complete({ id, note: '已修好' })).rejects.toThrow('该需求尚未');
  const accept = () => staff.demands.accept({ id, note: '明天上门' });
  const approve = () => staff.demands.decide(id, { state: 1 });
  const [right, wrong] = kind === 'property' ? [approve, accept] : [accept, approve];
  await expect(wrong()).rejects.toThrow(kind === 'property' ? '请先审核' : '无需审核');
  await right();
  await expect(tenant.demands.withdraw(id)).rejects.toThrow('已由林晓雯');
  await expect(staff.demands.complete({ id, note: '　' })).rejects.toThrow('请填写办理结果');
  await staff.demands.complete({ id, note: '已修好' });

  const { state, note, timeline } = await tenant.demands.detail(id);
  expect([state, note, timeline.length]).toEqual(['done', '已修好', 3]);
  expect(await inboxOf(id)).toHaveLength(2);
});

test('a rejection needs a reason, which the tenant reads; a withdrawn demand cannot be decided', async () => {
  const [tenant, staff] = [await park.as('tenant1'), await park.as('service')];
  const { id } = await tenant.demands.of('property').add(typed);
  await expect(staff.demands.decide(id, { state: -1, reason: '' })).rejects.toThrow(
    '请输入驳回原因',
  );
  await staff.demands.decide(id, { state: -1, reason: '不在服务范围' });
  expect(await tenant.demands.detail(id)).toMatchObject({ isCheck: -1, note: '不在服务范围' });
  expect(await inboxOf(id)).toEqual(['物业服务需求被驳回']);
  expect((await tenant.workbench.applications({})).rows).toContainEqual(
    expect.objectContaining({ id, stage: 'refused', link: `/PropertyService?id=${id}` }),
  );

  const second = await tenant.demands.of('property').add(typed);
  await tenant.demands.withdraw(second.id);
  await expect(staff.demands.decide(second.id, { state: 1 })).rejects.toThrow(
    '该需求已由唐子墨于 2026-03-18 10:00 撤回',
  );
});

test.each([
  ['equipment', (client, id) => client.demands.accept({ id })],
  ['property', (client, id) => client.demands.decide(id, { state: 1 })],
])(
  'of two who take a %s demand at once, one wins and is named to the other',
  async (kind, take) => {
    const clients = [await park.as('service'), await park.as('admin')];
    const { id } = await (await park.as('tenant2')).demands.of(kind).add(typed);
    const outcomes = await Promise.allSettled(clients.map((client) => take(client, id)));
    const loser = outcomes.findIndex(({ status }) => status === 'rejected');
    expect(outcomes[loser].reason.message).toContain(['已由周明远', '已由林晓雯'][loser]);
    expect(await inboxOf(id)).toHaveLength(1);
  },
);

test('staff name the company, whose administrators are told', async () => {
  const { add } = (await park.as('service')).demands.of('bioWork');
  await expect(add(form)).rejects.toThrow('请选择企业');
  const [{ id: userId, companyId }] = await park.rows('users', { username: 'tenant2' });
  const { id } = await add({ ...form, companyId });
  expect(await park.rows('messages', { subjectId: id, userId })).toHaveLength(1);
});

test.each([
  [{ contacts: ' ' }, '请填写联系人姓名'],
  [{ tel: '' }, '请填写联系电话'],
  [{ tel: '12345' }, '请输入正确的手机号或座机号'],
  [{ serviceDemand: '' }, '请填写服务需求'],
  [{ serviceDemand: '𠮷'.repeat(1001) }, '服务需求不能超过1000个字'],
  [{ propertyType: undefined }, '请选择服务类型'],
  [{ propertyType: 7 }, '请选择服务类型'],
])('bad input %# is refused in words', async (changes, message) => {
  const { add } = (await park.as('tenant1')).demands.of('property');
  await expect(add({ ...typed, ...changes })).rejects.toThrow(message);
});

test('a tenant reaches no other company’s demands, whatever it sends', async () => {
  const { demands } = await park.as('tenant2');
  const [{ companyId }] = await park.rows('users', { username: 'tenant1' });
  const [{ id }] = await park.rows('demands', { companyId, state: 'waiting' });
  await expect(demands.detail(id)).rejects.toMatchObject({ kind: 'notFound' });
  await expect(demands.withdraw(id)).rejects.toMatchObject({ kind: 'notFound' });
  expect((await demands.ofCompany.list({ companyId })).total).toBe(0);
  for (const kind of [...MENU_KINDS, 'law']) {
    const { list, export: exportAll, add } = demands.of(kind);
    expect((await list({ companyId })).total).toBe(0);
    expect(await valuesOf(await exportAll({ companyId }))).toHaveLength(1);
    await add({ ...typed, companyId });
    const names = (await valuesOf(await exportAll({}))).slice(1).map(([name]) => name);
    expect(new Set(names)).toEqual(new Set(['岷澜医药（成都）有限公司']));
  }
});

test('someone who has left the company neither hears of its demand nor sees it', async () => {
  const own = await freshPark(size);
  const tenant = await own.as('tenant1');
  const { id } = await tenant.demands.of('equipment').add(form);
  await own.store.write((db) =>
    db.updateTable('users').set({ companyId: null }).where('username', '=', 'tenant1').execute(),
  );
  await (await own.as('service')).demands.accept({ id });
  const [{ id: userId }] = await own.rows('users', { username: 'tenant1' });
  expect(await own.rows('messages', { subjectId: id, userId })).toEqual([]);
  expect((await tenant.workbench.applications({})).rows.map((row) => row.id)).not.toContain(id);
});

test('the queue counts what its list shows, and an export holds the rows that match', async () => {
  const { demands, workbench } = await park.as('service');
  expect((await workbench.pendingCounts()).demands).toBe(
    (await demands.list({ state: 'open' })).total,
  );
  const filters = { companyName: '岷澜医药(成都)', screenDate: '2026-03-12' };
  const [header, ...rows] = await valuesOf(await demands.of('supplyChain').export(filters));
  expect(header.slice(0, 6)).toEqual([
    '企业名称',
    '需求类型',
    '联系人',
    '联系电话',
    '服务需求',
    '提交时间',
  ]);
  expect(rows.map((row) => row[1])).toEqual(['进口试剂耗材（试剂超市）']);
});
