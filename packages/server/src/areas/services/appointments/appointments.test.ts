import { labCalls } from '@biopark/domain/internal';
import { describe, expect, test } from 'vitest';
import { cellsOf } from '../../../testing/sheets.ts';
import { freshPark } from '../../../testing/testPark.ts';

const contact = { contacts: '𠮷安', tel: '+86 192 0000 0000' };

const visit = (date = '2026-04-01') => ({
  ...contact,
  intentionVisit: [3, 1],
  whetherOutsideCity: true,
  visitorsNum: 12,
  visitDate: date,
  visitPurpose: '=考察',
});

const lab = (date = '2026-04-01', start = '09:00', end = '11:30') => ({
  ...contact,
  appointmentType: 1,
  startTime: `${date} ${start}:00`,
  endTime: `${date} ${end}:00`,
  parallelLaboratory: { lonChromatography: true, caseUltra: false },
});

async function people(options) {
  const park = await freshPark({ companies: 8, months: 1, ...options });
  const [tenant, other, staff] = await Promise.all(
    ['tenant1', 'tenant2', 'service'].map((name) => park.as(name)),
  );
  const [user] = await park.rows('users', { username: 'tenant1' });
  const [company] = await park.rows('companies', { id: user.companyId });
  const change = (values) =>
    park.store.write((db) =>
      db.updateTable('users').set(values).where('id', '=', user.id).execute(),
    );
  return { park, tenant, other, staff, user, company, change };
}

const textsOf = async (file) => (await cellsOf(file)).map((row) => row.map((cell) => cell?.v));
const titlesAbout = async (park, subjectId, user) =>
  (await park.rows('messages', { subjectId, userId: user.id }))
    .map(({ title }) => title)
    .toSorted();
const report = (api, name = '检测报告（一）.txt') => api.files.upload(new File(['合格'], name));

describe.each([
  { kind: 'visits', label: '参观预约', draft: visit },
  { kind: 'labs', label: '实验室预约', draft: lab },
])('$kind', ({ kind, label, draft }) => {
  test('a booking is queued, rejected with a reason, and its applicant told', async () => {
    const { park, tenant, staff, user } = await people();
    const { id } = await tenant[kind].add(draft());
    expect((await staff.workbench.pendingCounts())[kind]).toBe(7);
    expect((await staff[kind].list({ checkState: 1 })).rows[0]).toMatchObject({
      id,
      tel: '19200000000',
      username: '唐子墨',
      isCheck: 0,
    });

    await expect(staff[kind].decide(id, { state: -1, reason: '　' })).rejects.toThrow(
      '请输入驳回原因',
    );
    await expect(staff[kind].decide(id, { state: -1, reason: '满'.repeat(161) })).rejects.toThrow(
      '160',
    );
    await staff[kind].decide(id, { state: -1, reason: '当天闭园' });

    const detail = await tenant[kind].detail(id);
    expect(detail).toMatchObject({ isCheck: -1, rejectionReasons: '当天闭园', cancellable: false });
    expect(detail.timeline.map(({ action }) => action)).toEqual([`提交${label}`, '驳回申请']);
    expect(await titlesAbout(park, id, user)).toEqual([`${label}被驳回`]);
    expect((await tenant.workbench.applications({ pageSize: 200 })).rows).toContainEqual(
      expect.objectContaining({ id, kind: label, stage: 'refused', note: '当天闭园' }),
    );
  });

  test('of two reviewers at once the first wins, and a cancelled booking cannot be decided', async () => {
    const { park, tenant, staff } = await people();
    const admin = await park.as('admin');
    const { id } = await tenant[kind].add(draft());
    const outcomes = await Promise.allSettled([
      staff[kind].decide(id, { state: 1 }),
      admin[kind].decide(id, { state: -1, reason: '已满' }),
    ]);
    expect(outcomes.flatMap(({ reason }) => reason?.message ?? [])).toEqual([
      expect.stringMatching(/该申请已由(林晓雯|周明远)/),
    ]);

    const withdrawn = await tenant[kind].add(draft());
    await tenant[kind].cancel(withdrawn.id);
    await expect(staff[kind].decide(withdrawn.id, { state: 1 })).rejects.toThrow(
      '该预约已于 2026-03-18 10:00 取消',
    );
    expect((await staff[kind].list({ checkState: 2 })).rows.map((row) => row.id)).toContain(
      withdrawn.id,
    );
    expect((await staff.workbench.pendingCounts())[kind]).toBe(6);
  });

  test('an approved booking can be cancelled only while it lies ahead, and its reviewer hears', async () => {
    const { park, tenant, staff } = await people();
    await expect(tenant[kind].add(draft('2026-03-16'))).rejects.toThrow('日期不能早于昨天');
    const past = await tenant[kind].add(draft('2026-03-17'));
    const ahead = await tenant[kind].add(draft('2026-03-19'));
    for (const { id } of [past, ahead]) await staff[kind].decide(id, { state: 1 });

    await expect(tenant[kind].cancel(past.id)).rejects.toThrow('不能取消');
    await tenant[kind].cancel(ahead.id);
    const [reviewer] = await park.rows('users', { username: 'service' });
    expect(await titlesAbout(park, ahead.id, reviewer)).toEqual([`${label}已取消`]);
  });

  test('a company reaches no other company, whatever ids it sends', async () => {
    const { tenant, other, company } = await people();
    const { id } = await tenant[kind].add(draft());
    const theirs = { companyId: company.id, companyName: company.name };
    expect((await other[kind].list(theirs)).total).toBe(0);
    expect(await textsOf(await other[kind].export(theirs))).toHaveLength(1);
    expect(String(await textsOf(await other[kind].export({})))).not.toContain(company.name);
    await expect(other[kind].detail(id)).rejects.toThrow('预约不存在');
    await expect(other[kind].cancel(id)).rejects.toThrow('预约不存在');

    const added = await other[kind].detail((await other[kind].add({ ...draft(), ...theirs })).id);
    expect(added.companyId).not.toBe(company.id);
    expect(added.warnings).toEqual([expect.stringContaining('（其他企业，审核中）')]);
  });

  test('staff book for a company, whose administrator hears and whose members cannot cancel', async () => {
    const { park, tenant, staff, user, company } = await people();
    await expect(staff[kind].add(draft())).rejects.toThrow('请选择企业');
    const { id } = await staff[kind].add({ ...draft(), companyName: company.name });
    await staff[kind].decide(id, { state: 1 });
    expect(await titlesAbout(park, id, user)).toEqual([`${label}已通过`]);
    expect((await tenant[kind].detail(id)).cancellable).toBe(true);

    await park.store.write((db) =>
      db.updateTable('userRoles').set({ role: 'member' }).where('userId', '=', user.id).execute(),
    );
    await expect(tenant[kind].cancel(id)).rejects.toThrow('只有提交人或企业管理员');
  });

  test('an applicant who has left the company sees and hears nothing more', async () => {
    const { park, tenant, staff, user, change } = await people();
    const { id } = await tenant[kind].add(draft());
    await change({ companyId: null });
    await staff[kind].decide(id, { state: 1 });
    expect(await titlesAbout(park, id, user)).toEqual([]);
    const { rows } = await tenant.workbench.applications({ pageSize: 200 });
    expect(rows.filter((row) => row.kind === label)).toEqual([]);
  });

  test('the list and the export follow the same filters', async () => {
    const { tenant, staff, company } = await people();
    await tenant[kind].add(draft());
    for (const [filters, total] of [
      [{}, 19],
      [{ checkState: 2 }, 12],
      [{ tel: '192 0000' }, 1],
      [{ tel: '%' }, 0],
      [{ screenDate: '2026-03-18' }, 2],
      [{ appointmentDate: '2026-03-20' }, 2],
      [{ checkState: 1, companyName: company.name.slice(2, 4) }, 3],
    ]) {
      const exported = await textsOf(await staff[kind].export(filters));
      expect([filters, (await staff[kind].list(filters)).total, exported.length - 1]).toEqual([
        filters,
        total,
        total,
      ]);
    }
  });
});

test('a visit comes back as it was sent, in the list and the export', async () => {
  const { tenant } = await people();
  await expect(tenant.visits.add({ ...visit(), intentionVisit: [5] })).rejects.toThrow(
    '请选择参观意向',
  );
  const { id } = await tenant.visits.add(visit());
  expect(await tenant.visits.detail(id)).toMatchObject({
    ...visit(),
    tel: '19200000000',
    intentionVisit: [1, 3],
  });
  const [, row] = await textsOf(await tenant.visits.export({ tel: '19200000000' }));
  expect(row).toEqual(
    expect.arrayContaining(['孵化器、国际生物医药平行实验室', 12, '是', '=考察']),
  );
  await expect(tenant.labs.detail(id)).rejects.toThrow('预约不存在');
});

test('flags travel as text and arrive as booleans, for the booked laboratory only', async () => {
  const { park, tenant } = await people({ env: { BIOPARK_PLAIN_JSON: 'true' } });
  const { id } = await tenant.labs.add({ ...lab(), innovationLaboratory: { pk: true } });
  const response = await fetch(park.baseUrl + labCalls.detail.path, {
    method: 'POST',
    headers: { 'X-Access-Token': tenant.token, 'Content-Type': 'application/json' },
    body: JSON.stringify({ id }),
  });
  expect((await response.json()).data.parallelLaboratory).toMatchObject({
    lonChromatography: 'true',
    caseUltra: 'false',
  });
  expect(await tenant.labs.detail(id)).toMatchObject({
    usagePeriod: '2026-04-01 09:00–11:30',
    parallelLaboratory: { lonChromatography: true, caseUltra: false, ramanSpectra: false },
    innovationLaboratory: null,
  });
  await tenant.labs.add({ ...lab(), appointmentType: 2, parallelLaboratory: undefined });
});

test('only a live booking of the same laboratory at an overlapping time clashes', async () => {
  const { tenant, staff, company } = await people();
  const { id } = await tenant.labs.add(lab());
  const overlapping = lab('2026-04-01', '11:00', '12:00');
  expect(await staff.labs.clashes(overlapping)).toEqual([
    `2026-04-01 09:00–11:30 该实验室已有预约（${company.name}，审核中）`,
  ]);
  expect(await staff.labs.clashes(lab('2026-04-01', '11:30', '12:00'))).toEqual([]);
  expect(await staff.labs.clashes({ ...overlapping, appointmentType: 2 })).toEqual([]);
  await tenant.labs.cancel(id);
  expect(await staff.labs.clashes(overlapping)).toEqual([]);
});

test('a report reaches its company alone, until it is replaced or withdrawn', async () => {
  const { park, tenant, other, staff, user } = await people();
  const { id } = await tenant.labs.add(lab());
  const first = await report(staff);
  await expect(staff.labs.setReport({ id, version: 1, fileId: first.id })).rejects.toThrow(
    '只有已通过',
  );
  await staff.labs.decide(id, { state: 1 });
  await expect(staff.labs.setReport({ id, version: 1 })).rejects.toThrow('请上传报告文件');
  await staff.labs.setReport({ id, version: 1, fileId: first.id });

  expect(await tenant.labs.detail(id)).toMatchObject({ report: first, cancellable: false });
  expect((await tenant.files.download(first.id)).name).toBe(first.name);
  expect(await titlesAbout(park, id, user)).toContain('实验报告已上传');
  for (const stranger of [other, await park.as('finance')])
    await expect(stranger.files.download(first.id)).rejects.toThrow('不存在');

  const second = await report(staff, '更正.txt');
  await expect(staff.labs.setReport({ id, version: 1, fileId: second.id })).rejects.toThrow(
    '已被他人修改',
  );
  await staff.labs.setReport({ id, version: 2, fileId: second.id });
  await expect(tenant.files.download(first.id)).rejects.toThrow('不存在');
  await staff.labs.setReport({ id, version: 3 });
  const { report: left, timeline } = await tenant.labs.detail(id);
  expect([left, ...timeline.slice(2).map(({ action }) => action)]).toEqual([
    null,
    '上传报告',
    '更换报告',
    '撤回报告',
  ]);
});
