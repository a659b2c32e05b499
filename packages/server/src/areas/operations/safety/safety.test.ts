import { expect, test } from 'vitest';
import { cellsOf, merging, workbookFile } from '../../../testing/sheets.ts';
import { freshPark, sharedPark } from '../../../testing/testPark.ts';
import { answer, hazard, inspect, photo, titlesFor } from './testing/inspections.ts';

const size = { companies: 5, months: 1 };
const park = sharedPark(size);
const BENXIN = '成都犇鑫生物科技有限公司';
const HEADER = [
  '企业名称',
  '检查日期',
  '联系人',
  '联系电话',
  '隐患问题',
  '隐患类型',
  '整改期限',
  '整改状态',
];

test('of three hazards, the returned and the unanswered one are overdue from the day after the deadline', async () => {
  const own = await freshPark(size);
  const { staff, tenant, record } = await inspect(
    own,
    '2026-03-18',
    ['甲', '乙', '丙'].map((text) => hazard(text)),
  );
  const [first, second] = record.dangerList;
  await expect(staff.hazards.accept(first)).rejects.toThrow('现为“未整改”');
  await expect(tenant.hazards.answer({ ...first, note: '好了', fileIds: [] })).rejects.toThrow(
    '请上传',
  );
  await answer(tenant, first);
  await answer(tenant, second);
  await staff.hazards.accept(await staff.hazards.detail(first.id));
  await staff.hazards.sendBack({ ...(await staff.hazards.detail(second.id)), reason: '照片模糊' });
  expect(await titlesFor(own, record.id, tenant)).toEqual([
    '安全检查发现 3 项隐患',
    '隐患整改已通过复查',
    '隐患整改被退回',
  ]);
  expect(await titlesFor(own, record.id, staff)).toHaveLength(2);
  expect((await tenant.workbench.applications({})).rows).toContainEqual(
    expect.objectContaining({ id: second.id, stage: 'refused', note: '照片模糊' }),
  );

  async function overdue() {
    const inspector = await own.as('safety');
    const { rows } = await inspector.inspections.list({ stage: 'overdue' });
    const { overdueHazards } = await inspector.workbench.pendingCounts();
    expect(rows.flatMap(({ dangerList }) => dangerList)).toHaveLength(overdueHazards);
    return rows.find(({ id }) => id === record.id);
  }
  own.passMinutes(13 * 60 + 59);
  expect(await overdue()).toBeUndefined();
  own.passMinutes(1);
  expect(await overdue()).toMatchObject({
    dangerCount: 3,
    dangerList: [
      { dangerDesc: '乙', correctState: '未整改', overdueDays: 1 },
      { dangerDesc: '丙', overdueDays: 1 },
    ],
  });
});

test('of two reviewers the first wins, and an open edit dialog cannot undo a step', async () => {
  const { staff, tenant, record } = await inspect(park, '2026-01-05', [hazard('甲')]);
  await answer(tenant, record.dangerList[0]);
  const colleague = await park.as('admin');
  const seen = await staff.hazards.detail(record.dangerList[0].id);
  const outcomes = await Promise.allSettled([
    staff.hazards.accept(seen),
    colleague.hazards.sendBack({ ...seen, reason: '不合格' }),
  ]);
  expect(outcomes.flatMap(({ reason }) => reason?.message ?? [])).toEqual([
    expect.stringMatching(/已由(赵建国|周明远)于/),
  ]);
  const edit = { id: record.id, version: record.version, checkTime: '2026-01-05', dangerList: [] };
  await expect(staff.inspections.edit(edit)).rejects.toThrow('已被他人修改');
});

test('an edit changes, adds and removes hazards, keeps a waiting proof, and says who did it', async () => {
  const { staff, tenant, record } = await inspect(
    park,
    '2026-01-06',
    ['甲', '乙', '丙'].map((text) => hazard(text)),
  );
  const [first, second] = record.dangerList;
  await answer(tenant, first);
  const { id, version, checkTime } = await staff.inspections.detail(record.id);
  const dangerList = [
    hazard('甲', { id: first.id }),
    hazard('乙', { id: second.id, correctState: '已整改' }),
    { dangerDesc: '丁', correctState: '无问题' },
  ];
  await staff.inspections.edit({ id, version, checkTime, contactTel: '028-85550000', dangerList });
  expect(await staff.inspections.detail(id)).toMatchObject({
    dangerCount: 2,
    dangerList: [
      { state: 'answered' },
      { state: 'rectified' },
      { dangerDesc: '丁', state: 'clear' },
    ],
  });
  expect((await tenant.hazards.ownDetail(second.id)).timeline).toMatchObject([
    { action: '登记隐患' },
    { actor: '赵建国', note: '整改状态由“未整改”改为“已整改”' },
  ]);
  expect((await titlesFor(park, id, tenant)).slice(1)).toEqual([
    '隐患记录有变更',
    '1 项隐患已撤销',
  ]);
});

test('bad input is refused in words that name the field', async () => {
  const { staff, companyId } = await inspect(park, '2026-01-07', []);
  const { id: textFile } = await staff.files.upload(new File(['文字'], '说明.txt'));
  for (const [changes, message] of [
    [{ checkTime: '2026-01-07' }, '当天已有检查记录'],
    [{ checkTime: '2026-03-19' }, '不能晚于今天'],
    [{ contactTel: '123' }, '手机号或座机号'],
    [{ dangerList: [hazard('甲'), hazard('甲 ')] }, '相同的隐患'],
    [{ dangerList: [hazard('甲', { dangerType: '' })] }, '请选择隐患类型'],
    [{ dangerList: [hazard('甲', { correctDeadline: '2026-01-01' })] }, '不能早于检查日期'],
    [{ dangerList: [hazard('甲', { fileIds: [textFile] })] }, '只能上传jpg'],
    [{ dangerList: [hazard('甲'), null, hazard('乙')] }, '隐患'],
  ])
    await expect(
      staff.inspections.add({ companyId, checkTime: '2026-01-08', dangerList: [], ...changes }),
    ).rejects.toThrow(message);
});

test('photos reach only the company, and a deleted inspection takes its hazards until it is restored', async () => {
  const fileId = await photo(await park.as('safety'));
  const { staff, tenant, record } = await inspect(park, '2026-01-09', [
    hazard('甲', { fileIds: [fileId] }),
  ]);
  const [found] = record.dangerList;
  const other = await park.as('tenant2');
  await expect(other.hazards.ownDetail(found.id)).rejects.toThrow('不存在');
  await expect(answer(other, found)).rejects.toThrow('不存在');
  for (const stranger of [other, await park.as('finance')])
    await expect(stranger.files.view(fileId)).rejects.toThrow('不存在');
  expect((await tenant.files.view(fileId)).size).toBe(found.img[0].size);

  await staff.inspections.delete(record.id);
  await expect(tenant.hazards.ownDetail(found.id)).rejects.toThrow('不存在');
  const { record: again } = await inspect(park, '2026-01-09', []);
  expect((await staff.inspections.restore(record.id)).skipped).toHaveLength(1);
  await staff.inspections.delete(again.id);
  await staff.inspections.restore(record.id);
  expect((await tenant.hazards.ownDetail(found.id)).img).toHaveLength(1);
});

test('a merged sheet imports once, names the companies that it could not save, and warns of photos', async () => {
  const staff = await park.as('safety');
  const rows = [
    ['二月安全检查台账'],
    [...HEADER, '照片'],
    [BENXIN, '2026年2月2日', '唐子墨', '+86 138 0000 0000', '灭火器过期', '消防', '2026/2/20', ''],
    [null, null, null, null, '线路裸露', '电气安全', '2026.02.20', '已完成'],
    ['岷澜医药(成都)有限公司', '2026-02-02', '罗若琳', '028-85550000', '未发现问题'],
    ['园外某公司', '2026-02-02', '张三', '13900000000', '通道堵塞', '消防安全', '2026-02-20'],
    ['园外某公司', '2026-02-02', '张三', '13900000000', '气瓶未固定', '其他', '2026-02-20'],
  ];
  const file = workbookFile([rows], (sheet) => {
    merging('A3:A4', 'B3:B4', 'C3:C4', 'D3:D4')(sheet);
    sheet.I3 = { t: 's', f: '_xlfn.DISPIMG("ID_1",1)', v: '=DISPIMG("ID_1",1)' };
  });
  await expect(staff.inspections.import(file)).rejects.toThrow('不是园区已登记的企业');
  const report = await staff.inspections.import(file, { skipFaulty: true });
  expect(report).toMatchObject({
    created: 3,
    notInSavedList: [{ companyName: '园外某公司', contactName: '张三', contactTel: '13900000000' }],
  });
  expect(report.warnings).toContainEqual({
    row: 3,
    column: null,
    message: '单元格中的图片不会导入',
  });
  const listed = (await staff.inspections.list({ pageSize: 50 })).rows;
  expect(listed.filter(({ checkTime }) => checkTime === '2026-02-02')).toMatchObject([
    {
      contactTel: '13800000000',
      dangerList: [
        { dangerDesc: '灭火器过期', correctState: '未整改' },
        { dangerType: '用电安全', correctState: '已整改' },
      ],
    },
    { contactName: '罗若琳', dangerList: [] },
  ]);
  expect(await staff.inspections.import(file, { skipFaulty: true })).toMatchObject({
    created: 0,
    unchanged: 3,
  });
});

test('a sheet adds to an inspection, overwrites with consent, and leaves an answered hazard alone', async () => {
  const { staff, tenant, record } = await inspect(park, '2026-01-12', [hazard('甲'), hazard('乙')]);
  await answer(tenant, record.dangerList[0]);
  const line = (text) => [BENXIN, '2026-01-12', '', '', text, '消防安全', '2026-03-18', '已整改'];
  const file = workbookFile([[HEADER, line('甲'), line('乙'), line('丙')]]);
  await expect(staff.inspections.import(file)).rejects.toThrow('须确认覆盖');
  expect(await staff.inspections.import(file, { overwrite: true })).toMatchObject({
    created: 1,
    changed: 1,
    kept: 1,
  });
  const { dangerList } = await staff.inspections.detail(record.id);
  expect(dangerList.map(({ state }) => state)).toEqual(['answered', 'rectified', 'rectified']);

  const silent = workbookFile([[HEADER, [BENXIN, '2026-01-13', '唐子墨']]]);
  await expect(staff.inspections.import(silent)).rejects.toThrow('请填写隐患问题');
});

test('an export holds every matching row under the template’s headers, and imports unchanged', async () => {
  const { staff } = await inspect(park, '2026-01-14', [
    hazard('=1+1\n第二行　ＡＢ', { advice: '先停用\n再送检' }),
    { dangerDesc: '无', correctState: '无问题' },
  ]);
  const exported = await staff.inspections.export({});
  const [header, ...lines] = await cellsOf(exported);
  const [templateHeader] = await cellsOf(await staff.inspections.template());
  expect(header.map(({ v }) => v)).toEqual(templateHeader.map(({ v }) => v));
  expect(await staff.inspections.import(exported)).toMatchObject({
    created: 0,
    changed: 0,
    kept: 0,
    unchanged: lines.length,
  });

  const filters = { stage: 'overdue', searchWords: '犇鑫' };
  const { total } = await staff.hazards.list(filters);
  expect(total).toBeGreaterThan(0);
  expect(await cellsOf(await staff.inspections.export(filters))).toHaveLength(total + 1);
});

test('an export tells 待复查 and 已退回 from 未整改, and a sheet cannot claim them', async () => {
  const { staff, tenant, companyId, record } = await inspect(park, '2026-01-15', [
    hazard('戊'),
    hazard('己'),
  ]);
  for (const one of record.dangerList) await answer(tenant, one);
  await staff.hazards.sendBack({
    ...(await staff.hazards.detail(record.dangerList[1].id)),
    reason: '模糊',
  });
  const exported = await staff.inspections.export({ companyId });
  const states = Object.fromEntries((await cellsOf(exported)).map((row) => [row[4]?.v, row[7]?.v]));
  expect(states).toMatchObject({ 戊: '待复查', 己: '已退回' });
  expect(await staff.inspections.import(exported)).toMatchObject({
    changed: 0,
    kept: 0,
    warnings: [],
  });

  const line = (text, state) => [
    BENXIN,
    '2026-01-15',
    '',
    '',
    text,
    '消防安全',
    '2026-03-18',
    state,
  ];
  const file = workbookFile([[HEADER, line('戊', '未整改'), line('庚', '待复查')]]);
  expect(await staff.inspections.import(file)).toMatchObject({
    created: 1,
    unchanged: 1,
    warnings: [{ row: 3, message: expect.stringContaining('按“未整改”读取') }],
  });
});
