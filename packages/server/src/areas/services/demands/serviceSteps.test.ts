import { DEMAND_KINDS } from '@biopark/domain/internal';
import { expect, test } from 'vitest';
import { cellsOf } from '../../../testing/sheets.ts';
import { sharedPark } from '../../../testing/testPark.ts';

const park = sharedPark({ companies: 4, months: 1 });
const form = {
  contacts: '唐子墨',
  tel: '028-85550000',
  serviceDemand: '请协助办理',
  room: 'B2 301',
  startDate: '2026-03-18',
  endDate: '2026-04-01',
  policy: '高新技术企业认定',
  deadline: '2026-05-01',
};
const drawing = async (client) => (await client.files.upload(new File(['图'], '图纸.txt'))).id;

async function accepted(kind) {
  const [tenant, staff] = [await park.as('tenant1'), await park.as('service')];
  const { id } = await tenant.demands.of(kind).add(form);
  await staff.demands.accept({ id });
  return { id, tenant, staff };
}

test('every further kind is added, listed, and accepted or rejected through its own calls', async () => {
  const [tenant, staff] = [await park.as('tenant1'), await park.as('service')];
  for (const kind of DEMAND_KINDS.slice(6)) {
    const add = async () =>
      (await tenant.demands.of(kind).add({ ...form, fileIds: [await drawing(tenant)] })).id;
    const [first, second] = [await add(), await add()];
    const { decide, list } = staff.demands.of(kind);
    await expect(staff.demands.of('property').decide(first, { state: 1 })).rejects.toThrow(
      '不存在',
    );
    await decide(first, { state: 1 });
    await decide(second, { state: -1, reason: '不在服务范围' });
    await expect(decide(second, { state: 1 })).rejects.toThrow('已由林晓雯');
    const { rows } = await list({});
    expect(rows.find(({ id }) => id === second)).toMatchObject({
      state: 'rejected',
      note: '不在服务范围',
      steps: [],
    });
    const { state, room, policy } = rows.find(({ id }) => id === first);
    expect([state, room, policy]).toEqual([
      'working',
      kind === 'decoration' ? form.room : undefined,
      kind === 'declarationPlan' ? form.policy : undefined,
    ]);
  }
});

test.each([
  ['decoration', { fileIds: [] }, '请上传施工图纸'],
  ['decoration', { room: ' ' }, '请填写装修房间'],
  ['decoration', { startDate: '2026-03-17' }, '开工日期不能早于今天'],
  ['decoration', { startDate: '2026/4/2' }, '完工日期不能早于开工日期'],
  ['declarationPlan', { deadline: '' }, '请选择申报截止日期'],
  ['declarationPlan', { deadline: '2026-03-17' }, '申报截止日期不能早于今天'],
  ['law', {}, '附件不存在'],
])('a %s demand with %j is refused in words', async (kind, changes, message) => {
  const { add } = (await park.as('tenant1')).demands.of(kind);
  await expect(add({ ...form, fileIds: ['missing'], ...changes })).rejects.toThrow(message);
});

test('drawings reach the company and the staff who serve it, and the export has the particulars', async () => {
  const tenant = await park.as('tenant1');
  const fileId = await drawing(tenant);
  const { id } = await tenant.demands.of('decoration').add({ ...form, fileIds: [fileId] });
  expect((await tenant.demands.detail(id)).files).toMatchObject([{ name: '图纸.txt' }]);
  const read = async (account) => (await park.as(account)).files.download(fileId);
  for (const account of ['tenant1', 'service'])
    expect(await (await read(account)).text()).toBe('图');
  for (const account of ['tenant2', 'guard']) await expect(read(account)).rejects.toThrow('不存在');

  const [header, row] = await cellsOf(await tenant.demands.of('decoration').export({}));
  expect(row[header.findIndex(({ v }) => v === '装修房间')].v).toBe('B2 301');
});

test('steps are finished in order and once, and the company hears of each', async () => {
  const { id, tenant, staff } = await accepted('law');
  const finish = (position, client = staff) =>
    client.demands.finishStep({ id, position, note: '已电话沟通' });
  await expect(finish(1)).rejects.toThrow('请先完成前面的环节');
  await expect(finish(3)).rejects.toThrow('没有这个环节');
  await finish(0);
  await expect(finish(0, await park.as('admin'))).rejects.toThrow('“了解情况”已由林晓雯');
  await staff.demands.complete({ id, note: '双方已和解' });
  await expect(finish(1)).rejects.toThrow('办结');

  expect((await tenant.demands.detail(id)).steps).toEqual([
    { name: '了解情况', doneBy: '林晓雯', doneAt: '2026-03-18T02:00:00.000Z', note: '已电话沟通' },
    { name: '律师对接' },
    { name: '出具意见' },
  ]);
  expect(
    await park.rows('messages', { subjectId: id, title: '法律服务需求已完成“了解情况”' }),
  ).toHaveLength(1);
});

test('an edited process applies only to demands accepted afterwards', async () => {
  const before = await accepted('insurance');
  const { demands } = before.staff;
  const edit = (steps, version = 1) => demands.editProcess({ kind: 'insurance', steps, version });
  await expect(edit(['询价', '询价'])).rejects.toThrow('环节名称不能重复');
  await expect(edit([...'一二三四五六七八九'])).rejects.toThrow('最多设置8个环节');
  await edit([' 询价 ', '', '签约']);
  await expect(edit(['签约'])).rejects.toThrow('已被他人修改');

  const after = await accepted('insurance');
  const namesOf = async ({ id }) => (await demands.detail(id)).steps.map(({ name }) => name);
  expect(await namesOf(before)).toEqual(['风险评估', '方案比价', '出单']);
  expect(await namesOf(after)).toEqual(['询价', '签约']);
  expect((await demands.processes({ kind: 'insurance' })).rows).toMatchObject([
    { version: 2, working: (await demands.list({ kind: 'insurance', state: 'working' })).total },
  ]);
});

test('a demand is assigned to someone who handles demands, and the first assignment wins', async () => {
  const { id, staff } = await accepted('technology');
  const handlers = await staff.demands.handlers();
  expect(handlers.map(({ label }) => label).toSorted()).toEqual(['周明远', '林晓雯']);
  const [[admin], [guard]] = [
    await park.rows('users', { username: 'admin' }),
    await park.rows('users', { username: 'guard' }),
  ];
  const assign = ({ id: assigneeId }) => staff.demands.assign({ id, assigneeId, version: 1 });
  await expect(assign(guard)).rejects.toThrow('该人员不能办理');
  await assign(admin);
  await expect(assign(admin)).rejects.toThrow('刚被指派给周明远');
  expect(await park.rows('messages', { subjectId: id, userId: admin.id })).toHaveLength(1);
  const { rows } = await (await park.as('admin')).demands.list({ assignee: 'me' });
  expect(rows).toMatchObject([{ id, assignee: { name: '周明远' } }]);
});

test.each(['service', 'tenant2'])(
  'the hall counts the open demands that %s may see',
  async (name) => {
    const { demands } = await park.as(name);
    const total = Object.values(await demands.openCounts()).reduce((sum, count) => sum + count);
    expect(total).toBe((await demands.ofCompany.list({ state: 'open' })).total);
  },
);
