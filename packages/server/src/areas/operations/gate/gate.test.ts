import { describe, expect, test } from 'vitest';
import { freshPark, sharedPark } from '../../../testing/testPark.ts';
import { people, request, small, textsOf, verify } from './testing/passes.ts';

describe('passes', () => {
  const park = sharedPark(small);

  test('entry and exit each count once, even when sent twice at once', async () => {
    const { tenant, reviewer, guard, approved } = await people(park);
    const id = await approved({ plateNumber: '川ad10001' });
    await expect(verify(guard, id, 'out')).rejects.toThrow('还没有入园记录');
    for (const direction of ['in', 'out']) {
      const taps = await Promise.allSettled([1, 2].map(() => verify(guard, id, direction)));
      expect(taps.map(({ status }) => status).toSorted()).toEqual(['fulfilled', 'rejected']);
    }
    await expect(verify(guard, id, 'out')).rejects.toThrow('2026-03-18 10:00 由刘大勇核验出园');

    const { rows } = await reviewer.gate.history({ formType: 'wh', verifyDate: '2026-03-18' });
    const mine = rows.filter((row) => row.plateNumber === '川AD10001');
    expect(mine).toMatchObject([{ verifyChoice: 2, driverTel: '13800000001' }]);
    expect(mine[0].verifyHistory.map(({ direction }) => direction)).toEqual(['in', 'out']);

    const photo = mine[0].verifyHistory[0].verifyImg;
    expect((await tenant.files.view(photo)).type).toBe('image/png');
    for (const outsider of ['tenant2', 'finance'])
      await expect((await park.as(outsider)).files.view(photo)).rejects.toThrow('不存在');
  });

  test('a used exit pass is still found, and cannot be used again', async () => {
    const { tenant, guard, approved } = await people(park);
    const id = await approved({ formType: 'cmt', plateNumber: '' });
    const { passNumber } = await tenant.passes.detail(id);
    await expect(verify(guard, id, 'in')).rejects.toThrow('出门条只能用于出园');
    await verify(guard, id, 'out');
    expect((await guard.gate.desk({ keyword: passNumber })).rows).toMatchObject([
      { state: 'done' },
    ]);
    await expect(verify(guard, id, 'out')).rejects.toThrow('不能重复使用');
    await expect(tenant.passes.withdraw(id)).rejects.toThrow('已出园，不能撤回');
  });

  test('only an approved pass in its time goes through, with a photo', async () => {
    const { tenant, reviewer, guard, approved } = await people(park);
    const { id } = await tenant.passes.add(request);
    await expect(verify(guard, id, 'in')).rejects.toThrow('尚未通过审核');
    await reviewer.passes.decide(id, { state: -1, reason: '资料不全' });
    await expect(reviewer.passes.decide(id, { state: 1 })).rejects.toThrow('已由赵建国');
    await expect(verify(guard, id, 'in')).rejects.toThrow('已被驳回');
    await expect(verify(guard, await approved({ startTime: '14:00' }), 'in')).rejects.toThrow(
      '未到通行时间',
    );

    const good = await approved();
    const passage = { id: good, direction: 'in', fenceName: '北门' };
    await expect(guard.gate.verify({ ...passage, fileIds: [] })).rejects.toThrow('至少拍摄一张');
    const note = await guard.files.upload(new File(['x'], '说明.txt'));
    await expect(guard.gate.verify({ ...passage, fileIds: [note.id] })).rejects.toThrow('图片');
    await reviewer.passes.withdraw(good);
    await expect(verify(guard, good, 'in')).rejects.toThrow('已撤回');
    expect((await tenant.workbench.messages({})).rows.map(({ title }) => title)).toContain(
      '通行申请已撤回',
    );
  });

  test('a refusal reaches the company and leaves the pass usable', async () => {
    const { tenant, guard, approved } = await people(park);
    const id = await approved({ plateNumber: '川AF20002' });
    await guard.gate.refuse({ id, reason: '证件不全' });
    expect((await guard.gate.desk({ keyword: 'f2ooo2' })).rows).toMatchObject([
      { refusal: '证件不全' },
    ]);
    expect((await tenant.workbench.messages({})).rows).toContainEqual(
      expect.objectContaining({ title: '门岗拒绝放行', link: `/passes?id=${id}` }),
    );
    await verify(guard, id, 'in');
    const { refusal, timeline } = await tenant.passes.detail(id);
    expect(refusal).toBeNull();
    expect(timeline.map(({ action }) => action)).toEqual([
      '提交申请',
      '审核通过',
      '拒绝放行',
      '核验入园',
    ]);
    expect((await guard.gate.desk({})).fenceName).toBe('北门');
  });

  test('a delivery lists available chemicals, and keeps their names', async () => {
    const { tenant, reviewer, approved } = await people(park);
    const fields = { name: '甲苯', specification: '500mL/瓶', category: '易制毒' };
    const { id } = await reviewer.chemicals.add(fields);
    await expect(reviewer.chemicals.add(fields)).rejects.toThrow('已有相同名称和规格');
    const line = { chemicalId: id, thingsNum: 3 };
    const deliver = (things) => approved({ formType: 'wht', things });
    await expect(deliver([])).rejects.toThrow('请至少添加一种物品');
    await expect(deliver([line, line])).rejects.toThrow('请合并数量');
    const pass = await deliver([line]);

    await reviewer.chemicals.edit({ ...fields, id, version: 1, name: '二甲苯' });
    await expect(reviewer.chemicals.edit({ ...fields, id, version: 1 })).rejects.toThrow(
      '已被他人修改',
    );
    await reviewer.chemicals.setAvailable({ id, available: 0 });
    expect((await tenant.chemicals.offered({ name: '甲苯' })).total).toBe(0);
    await expect(deliver([line])).rejects.toThrow('已停用');
    expect((await tenant.passes.detail(pass)).things).toEqual([
      {
        thingsDetail: { id, name: '甲苯' },
        thingsSpecification: '500mL/瓶',
        thingsNum: 3,
        category: '易制毒',
      },
    ]);
  });

  test.each([
    [{ plateNumber: '' }, '请输入车牌号'],
    [{ plateNumber: '12345' }, '车牌号格式不正确'],
    [{ endTime: '08:00' }, '结束时间须晚于开始时间'],
    [{ endTime: '09:30' }, '结束时间已过'],
    [{ endDate: '2026-03-26' }, '不能超过7天'],
    [{ endDate: '明天' }, '结束日期'],
    [{ formType: 'wf' }, '请选择转运方式'],
  ])('%j is refused', async (changes, message) => {
    const tenant = await park.as('tenant1');
    await expect(tenant.passes.add({ ...request, ...changes })).rejects.toThrow(message);
  });

  test('requests made at once get different numbers', async () => {
    const tenant = await park.as('tenant1');
    const made = await Promise.all(
      ['甲', '乙', '丙'].map((contacts) => tenant.passes.add({ ...request, contacts })),
    );
    expect(new Set(made.map(({ passNumber }) => passNumber)).size).toBe(3);
  });

  test('a guard is added, edited, frozen at once, restored and given a new password', async () => {
    const { guards } = await park.as('safety');
    const account = { name: '马守门', phone: '13912340002', password: 'Gate2026' };
    await expect(guards.add({ ...account, phone: '139' })).rejects.toThrow('请输入11位手机号');
    const { id } = await guards.add(account);
    await expect(guards.add(account)).rejects.toThrow('已被其他账号使用');
    const edit = { id, version: 1, name: '马守关', phone: '13912340003' };
    await guards.edit(edit);
    await expect(guards.edit(edit)).rejects.toThrow('已被他人修改');
    await expect(park.as(account.phone, 'Gate2026')).rejects.toThrow('账号或密码错误');

    const session = await park.as(edit.phone, 'Gate2026');
    await guards.setStatus({ id, status: 2 });
    expect((await guards.list({ name: '守关' })).rows).toMatchObject([{ id, status: 2 }]);
    await expect(park.as(edit.phone, 'Gate2026')).rejects.toThrow('已停用');
    await guards.setStatus({ id, status: 1 });
    await expect(session.accounts.currentUser()).rejects.toMatchObject({ kind: 'unauthenticated' });
    await guards.resetPassword({ id, password: 'Again2026' });
    expect(await (await park.as(edit.phone, 'Again2026')).accounts.currentUser()).toMatchObject({
      permissions: ['passes.verify'],
    });
    expect((await guards.list({ pageNum: 2, pageSize: 3 })).rows).toHaveLength(1);
  });

  test('managing guards reaches no account with another role', async () => {
    const { guards } = await park.as('safety');
    const [{ id }] = await park.rows('users', { username: 'expert' });
    await expect(guards.setStatus({ id, status: 2 })).rejects.toThrow('不存在');
    await park.store.write((db) =>
      db.insertInto('userRoles').values({ userId: id, role: 'guard' }).execute(),
    );
    await expect(guards.resetPassword({ id, password: 'Taken2026' })).rejects.toThrow('其他角色');
  });
});

test('in at 23:50 and out at 00:20 is one record, found under both days', async () => {
  const park = await freshPark(small);
  const { approved, tenant } = await people(park);
  const [id, unused] = [await approved(), await approved({ plateNumber: '川A00002' })];
  const undecided = await tenant.passes.add({ ...request, plateNumber: '川A00003' });
  park.passMinutes(13 * 60 + 50);
  const { guard, reviewer } = await people(park);
  await verify(guard, id, 'in');
  park.passMinutes(30);

  const idsOn = async (show) => (await guard.gate.desk({ show })).rows.map((row) => row.id);
  expect(await idsOn('inside')).toContain(id);
  expect(await idsOn('today')).not.toContain(unused);
  await expect(verify(guard, unused, 'in')).rejects.toThrow('过期');
  await expect(reviewer.passes.decide(undecided.id, { state: 1 })).rejects.toThrow('已过期');
  await verify(guard, id, 'out');
  expect(await idsOn('inside')).not.toContain(id);

  for (const verifyDate of ['2026-03-18', '2026-03-19']) {
    const { rows } = await reviewer.gate.history({
      formType: 'wh',
      verifyDate,
      verifyName: '大勇',
    });
    expect(rows.filter((row) => row.id === id)).toHaveLength(1);
  }
  const days = { formType: 'wh', startDate: '2026-03-19', endDate: '2026-03-19' };
  const [headers, ...rows] = await textsOf(await reviewer.gate.exportHistory(days));
  expect(
    rows.map((row) => Object.fromEntries(headers.map((name, at) => [name, row[at]]))),
  ).toMatchObject([
    {
      车牌号: '川AD00001',
      入园时间: '2026-03-18 23:50',
      出园时间: '2026-03-19 00:20',
      状态: '已核验',
    },
  ]);
  expect(
    await textsOf(await reviewer.gate.exportHistory({ ...days, companyName: '岷澜' })),
  ).toHaveLength(1);
  await expect(reviewer.gate.exportHistory({ formType: 'wh' })).rejects.toThrow('请选择时间');
});
