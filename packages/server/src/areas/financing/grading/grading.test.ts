import { expect, test } from 'vitest';
import { freshPark, sharedPark } from '../../../testing/testPark.ts';

const size = { companies: 4, months: 1 };
const park = sharedPark(size);
const contact = { contacts: '唐子墨', tel: '13800000011', summary: '已完成小试' };
const forms = {
  industrial: { ...contact, line: 'loan', amount: '120.5' },
  incubation: { ...contact, teamName: '晨星团队', teamSize: 4, space: 80 },
};
let projects = 0;

const idOf = async (username, on = park) => (await on.rows('users', { username }))[0].id;
const inboxOf = async (username, subjectId) =>
  (await park.rows('messages', { subjectId, userId: await idOf(username) })).map(
    ({ title }) => title,
  );

/** A new application, and the steps that others take on its newest version. */
async function submitted({ programme = 'industrial', by = 'tenant1', on = park, ...changes } = {}) {
  const as = async (name) => (await on.as(name))[programme];
  const [applicant, staff] = [await as(by), await as('service')];
  const form = { ...forms[programme], projectName: `项目${++projects}`, ...changes };
  const { id } = await applicant.add(form);
  const detail = () => staff.detail(id);
  const newest = async () => ({ id, version: (await detail()).version });
  return {
    id,
    form,
    as,
    applicant,
    staff,
    detail,
    assign: async (...names) =>
      staff.assign({
        ...(await newest()),
        expertIds: await Promise.all(names.map((name) => idOf(name, on))),
      }),
    score: async (name, marks, round = 1) =>
      (await as(name)).score({ id, round, marks, comment: `${name}的意见` }),
    confirm: async (verdict) => staff.confirm({ ...(await newest()), ...verdict }),
    reset: async (note) => staff.reset({ ...(await newest()), note }),
  };
}

async function scoring(options) {
  const one = await submitted(options);
  await one.staff.check(one.id, { state: 1 });
  await one.assign('expert', 'expert2');
  return one;
}

test('an application is returned, supplemented, checked, scored and graded', async () => {
  const { id, applicant, staff, assign, score, confirm, detail } = await submitted();
  await expect(staff.sendBack({ id, note: ' ' })).rejects.toThrow('请输入需补充的内容');
  await staff.sendBack({ id, note: '缺少贷款合同' });
  await expect(staff.check(id, { state: 1 })).rejects.toThrow(
    '已由林晓雯于 2026-03-18 10:00 退回补充',
  );
  const file = await (await park.as('tenant1')).files.upload(new File(['合同'], '合同.txt'));
  await applicant.supplement({ id, note: '合同已上传', fileIds: [file.id] });
  await expect(assign('expert')).rejects.toThrow('待审核');
  await staff.check(id, { state: 1 });
  await assign('expert', 'expert2');
  await expect(applicant.withdraw(id)).rejects.toThrow('评分中');

  await score('expert', ['90', '80.1', '85']);
  expect((await staff.list({})).rows.find((row) => row.id === id).progress).toEqual({
    scored: 1,
    experts: 2,
  });
  await expect(confirm()).rejects.toThrow('评分中');
  await score('expert2', ['８４。５', '85', '85']);
  expect((await detail()).rounds[0].seats.map(({ sheet }) => sheet.total).toSorted()).toEqual([
    '84.80',
    '85.285',
  ]);
  expect(await applicant.detail(id)).toMatchObject({ state: 'scored', score: null, grade: null });
  await confirm();

  const seen = await applicant.detail(id);
  expect(seen).toMatchObject({
    score: '85.04',
    grade: 'A',
    amount: '120.5',
    rounds: [],
    files: [file],
  });
  expect(JSON.stringify(seen)).not.toMatch(/高文博|沈知远|的意见/);
  expect((await inboxOf('tenant1', id)).toSorted()).toEqual(
    ['产业申报需要补充材料', '产业申报已通过材料审核', '产业申报已评定'].toSorted(),
  );
  expect(
    (await (await park.as('tenant1')).workbench.applications({ pageSize: 200 })).rows,
  ).toContainEqual(expect.objectContaining({ id, stage: 'done', link: `/audit?id=${id}` }));

  const read = async (name) => (await park.as(name)).files.download(file.id);
  for (const name of ['tenant1', 'service', 'expert'])
    expect(await (await read(name)).text()).toBe('合同');
  for (const name of ['tenant2', 'expert3']) await expect(read(name)).rejects.toThrow('不存在');
});

test('an expert sees their own sheet and nothing of another’s, before or after the verdict', async () => {
  const { id, as, score, confirm } = await scoring();
  const expert = await as('expert');
  const everything = async () =>
    JSON.stringify([
      await expert.task(id),
      await expert.tasks({ pageSize: 200 }),
      await inboxOf('expert', id),
    ]);
  await score('expert2', ['61.3', '61.3', '61.3']);
  expect(await everything()).not.toMatch(/61\.3|沈知远|expert2/);
  await score('expert', ['90', '90', '90']);
  await confirm();
  // The mean would give the other's total away.
  expect(await everything()).not.toMatch(/61\.3|75\.65|沈知远|expert2/);
  expect((await expert.task(id)).sheet.total).toBe('90.00');
  await expect(expert.detail(id)).rejects.toMatchObject({ kind: 'notFound' });
  await expect(score('expert', ['1', '1', '1'])).rejects.toThrow('已提交过评分');
  await expect(score('expert3', ['1', '1', '1'])).rejects.toMatchObject({ kind: 'notFound' });
});

test('a new rubric moves no score; a reset starts a round on it and keeps the old one', async () => {
  const { id, as, applicant, score, confirm, reset, detail, assign } = await scoring({
    line: 'credit',
  });
  await score('expert', ['80', '70', '60']);
  const { rubrics } = await park.as('service');
  const rubric = {
    line: 'credit',
    baseVersion: 1,
    criteria: [{ name: '总体', weight: 100 }],
    gradeA: 70,
    gradeB: 50,
    passMark: 30,
  };
  await rubrics.publish(rubric);
  await expect(rubrics.publish(rubric)).rejects.toThrow('已被他人修改');
  expect((await rubrics.versions({ line: 'credit' })).map(({ version }) => version)).toEqual([
    2, 1,
  ]);

  await assign('expert', 'expert3');
  await expect(score('expert3', ['70'])).rejects.toThrow('项数与评分规则不符');
  await score('expert3', ['80', '70', '60']);
  await confirm();
  const before = await detail();
  expect(before).toMatchObject({ score: '71.50', grade: 'C', amount: null });

  await expect(reset('')).rejects.toThrow('请输入重置原因');
  await reset('企业提出异议');
  expect(await applicant.detail(id)).toMatchObject({
    state: 'scoring',
    score: null,
    note: '企业提出异议',
  });
  await expect(score('expert', ['90'])).rejects.toThrow('已被重置');
  expect(await (await as('expert')).task(id)).toMatchObject({
    round: 2,
    sheet: null,
    rubric: { version: 2 },
  });
  for (const name of ['expert', 'expert3']) await score(name, ['71.5'], 2);
  await confirm();
  expect(await detail()).toMatchObject({
    score: '71.50',
    grade: 'A',
    rounds: [{ round: 2 }, before.rounds[0]],
  });
});

test('a sheet that is in cannot be dropped, an absent expert can, and organisers do not score', async () => {
  const { assign, score, detail } = await scoring();
  await score('expert', ['70', '70', '70']);
  await expect(assign('expert2')).rejects.toThrow('高文博已提交评分，不能移除');
  for (const name of ['admin', 'guard'])
    await expect(assign('expert', name)).rejects.toThrow('不能担任');
  await expect(assign()).rejects.toThrow('请选择评审专家');
  await assign('expert');
  expect((await detail()).state).toBe('scored');
  await assign('expert', 'expert4');
  expect((await detail()).state).toBe('scoring');
});

test('experts who hand in at once both count; of two organisers at once, one wins', async () => {
  const { id, as, score, detail } = await scoring();
  await Promise.all([score('expert', ['70', '70', '70']), score('expert2', ['80', '80', '80'])]);
  const { state, version } = await detail();
  expect(state).toBe('scored');
  const [staff, admin] = [await as('service'), await as('admin')];
  const outcomes = await Promise.allSettled([
    staff.confirm({ id, version }),
    admin.reset({ id, version, note: '复核' }),
  ]);
  const loser = outcomes.findIndex(({ status }) => status === 'rejected');
  expect(outcomes[loser].reason.message).toContain(['已由周明远', '已由林晓雯'][loser]);
});

test('anyone signed in may ask for incubation, and is admitted only at the pass mark', async () => {
  const { id, as, applicant, score, confirm, reset } = await scoring({
    programme: 'incubation',
    by: 'guard',
  });
  const handIn = (mark, round) =>
    Promise.all(['expert', 'expert2'].map((name) => score(name, Array(4).fill(mark), round)));
  await handIn('59.9', 1);
  await expect(confirm()).rejects.toThrow('请选择评审结论');
  await expect(confirm({ outcome: 'admitted' })).rejects.toThrow('低于合格分60');
  await expect(confirm({ outcome: 'refused' })).rejects.toThrow('请说明不予入孵的原因');
  await reset('高文博录入有误');
  expect(JSON.stringify(await applicant.detail(id))).not.toContain('高文博');
  await handIn('60', 2);
  await confirm({ outcome: 'admitted' });

  expect((await applicant.ownList({})).rows).toMatchObject([
    { id, state: 'admitted', grade: 'C', applicantName: '晨星团队' },
  ]);
  expect(await inboxOf('guard', id)).toContain('孵化申请评审结论：准予入孵');
  await expect((await as('finance')).detail(id)).rejects.toMatchObject({ kind: 'notFound' });
  await expect((await park.as('service')).industrial.detail(id)).rejects.toMatchObject({
    kind: 'notFound',
  });
});

test('an expert does not score their own project', async () => {
  const { id, staff, assign } = await submitted({ programme: 'incubation', by: 'expert' });
  await staff.check(id, { state: 1 });
  expect((await staff.experts(id)).map(({ label }) => label).toSorted()).toEqual([
    '沈知远',
    '韩若川',
    '顾清和',
  ]);
  await expect(assign('expert')).rejects.toThrow('不能担任');
});

test('a project is applied for once at a time, and only its company reaches it', async () => {
  const { id, as, form, applicant, staff } = await submitted();
  await expect(applicant.add(form)).rejects.toThrow('请勿重复提交');
  for (const call of ['detail', 'withdraw'])
    await expect((await as('tenant2'))[call](id)).rejects.toMatchObject({ kind: 'notFound' });
  await staff.check(id, { state: -1, reason: '不在支持范围' });
  const again = await applicant.add(form);
  await applicant.withdraw(again.id);
  const { rows } = await applicant.ownList({ keyword: form.projectName });
  expect(rows.map(({ state }) => state).toSorted()).toEqual(['rejected', 'withdrawn']);
});

test.each([
  [{ line: 'incubation' }, '申报类别只能是'],
  [{ amount: '' }, '请输入申请金额'],
  [{ amount: '0' }, '申请金额须大于0'],
  [{ programme: 'incubation', teamSize: 2.5 }, '团队人数须为1至999的整数'],
])('an application with %j is refused in words', (changes, message) =>
  expect(submitted(changes)).rejects.toThrow(message),
);

test('bad marks and bad rubrics are refused in words', async () => {
  const { score } = await scoring();
  for (const [mark, message] of [
    ['100.1', '不能超过100'],
    ['80.25', '最多保留1位小数'],
    ['-1', '不能为负数'],
    ['', '请输入分数'],
  ])
    await expect(score('expert', [mark, '80', '80'])).rejects.toThrow(message);

  const { rubrics } = await park.as('service');
  const half = { name: '甲', weight: 50 };
  const good = {
    line: 'estate',
    baseVersion: 1,
    criteria: [half, { ...half, name: '乙' }],
    gradeA: 85,
    gradeB: 75,
    passMark: 60,
  };
  for (const [changes, message] of [
    [{ criteria: [half] }, '权重合计须为100%，现为50%'],
    [{ criteria: [] }, '现为0%'],
    [{ criteria: [half, half] }, '指标名称不能重复'],
    [{ gradeB: 85 }, 'B级起点分须低于上一等级'],
  ])
    await expect(rubrics.publish({ ...good, ...changes })).rejects.toThrow(message);
});

test('each queue counts what its list shows', async () => {
  const [staff, expert] = [await park.as('service'), await park.as('expert')];
  const todo = { state: 'todo' };
  expect(await staff.workbench.pendingCounts()).toMatchObject({
    industrialApplications: (await staff.industrial.list(todo)).total,
    incubations: (await staff.incubation.list(todo)).total,
  });
  expect((await expert.workbench.pendingCounts()).myGradings).toBe(
    (await expert.industrial.tasks(todo)).total,
  );
});

test('a line needs a rubric before experts; an expert made organiser still sees no other sheet', async () => {
  const on = await freshPark(size);
  const { id, as, score } = await scoring({ on });
  await score('expert2', ['61', '61', '61']);
  const userId = await idOf('expert', on);
  await on.store.write(async (db) => {
    await db.insertInto('userRoles').values({ userId, role: 'parkService' }).execute();
    await db.deleteFrom('panelSeats').where('applicationId', '!=', id).execute();
    await db.deleteFrom('rubrics').where('line', '=', 'bio').execute();
  });
  expect((await (await as('expert')).detail(id)).rounds).toEqual([]);

  const bare = await submitted({ on, line: 'bio' });
  await bare.staff.check(bare.id, { state: 1 });
  await expect(bare.assign('expert2')).rejects.toThrow('发布生物医药专项的规则');
});

test('an area takes a fraction, and a grade boundary refuses one', async () => {
  const { detail, staff, form } = await submitted({ programme: 'incubation', space: '85.5' });
  expect((await detail()).space).toBe(85.5);
  await expect(staff.add({ ...form, space: '8 5' })).rejects.toThrow('最多两位小数');
  const { rubrics } = await park.as('service');
  const [rubric] = await rubrics.current();
  await expect(
    rubrics.publish({ ...rubric, baseVersion: rubric.version, gradeB: '75.5' }),
  ).rejects.toThrow('B级起点分须为1至100的整数');
});
