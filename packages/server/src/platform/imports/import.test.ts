import { expect, test, vi } from 'vitest';
import { cellsOf, sampleFile, workbookFile } from '../../testing/sheets.ts';
import { freshPark, sharedPark } from '../../testing/testPark.ts';
import expected from '../../../../../samples/water/expected.json';

const shared = sharedPark();
const waterOf = async (park) => (await park.as('finance')).bills.water;
const revised = (room, cost) =>
  workbookFile([
    [
      ['企业名称', '房间号', '账期', '费用'],
      [
        expected.clean.rows.find((row) => row.roomNum === room).companyName,
        room,
        '2024年3月',
        cost,
      ],
    ],
  ]);

test.each(expected.sameAsClean)('%s previews as the clean sheet', async (name) => {
  const report = await (await waterOf(shared)).import(sampleFile(name), { dryRun: true });
  expect(report).toMatchObject({ ...expected.clean, warnings: [] });
  expect(await shared.rows('imports', { fileName: name })).toEqual([]);
});

test('faulty rows are named by row and column, and nothing is stored', async () => {
  const water = await waterOf(shared);
  expect(await water.import(sampleFile('bad-rows.xlsx'), { dryRun: true })).toMatchObject({
    ...expected['bad-rows.xlsx'],
    preview: { rowCount: 8, faultyCount: 3 },
  });
  await expect(water.import(sampleFile('bad-rows.xlsx'))).rejects.toThrow(
    '未导入任何数据。第 3 行「企业名称」：“成都未登记药业有限公司”不是园区已登记的企业',
  );
  expect((await water.list({ endM: '2024.12' })).total).toBe(0);
});

test.each([
  ['a cut-off workbook', new File([sampleFile('clean.xlsx').slice(0, 3000)], 'a.xlsx'), '已损坏'],
  ['binary noise', new File([new Uint8Array(500).map((_, index) => index * 7)], 'a.xls'), '已损坏'],
  ['prose', new File(['这不是表格'], 'a.xls'), '没有找到表头'],
  ['another format', new File(['x'], 'a.pdf'), '只能上传xls、xlsx格式的文件'],
  [
    'a name with &',
    new File([sampleFile('clean.xlsx')], 'a&b.xlsx'),
    '请避免文件名包含 + = & / 特殊字符',
  ],
  [
    'a sheet without amounts',
    workbookFile([[['企业名称', '房间号', '账期']]]),
    '表头缺少必填列：费用',
  ],
])('%s is refused with its cause', async (_, file, cause) => {
  await expect((await waterOf(shared)).import(file)).rejects.toThrow(cause);
});

test('the template has the headers that the import reads', async () => {
  const water = await waterOf(shared);
  const template = await water.template();
  expect((await cellsOf(template))[0].map((cell) => cell.v)).toEqual([
    '企业名称',
    '房间号',
    '账期',
    '用量（吨）',
    '费用（元）',
    '缴费日期',
    '缴费状态',
    '区域',
    '上期读数',
    '本期读数',
    '倍率',
    '单价',
  ]);
  await expect(water.import(template)).rejects.toThrow('表格只有表头');
});

test('the same bills imported several times at once are made once', async () => {
  const park = await freshPark();
  const water = await waterOf(park);
  const reports = await Promise.all(
    expected.sameAsClean.map((name) => water.import(sampleFile(name))),
  );
  expect(reports.map(({ created }) => created).toSorted()).toEqual([0, 0, 0, 0, 8]);
  expect(await water.list({ endM: '2024.12' })).toMatchObject({
    total: 8,
    summary: { costSum: '82627.93' },
  });
  expect(await park.rows('payments', { paidOn: '2024-04-15' })).toHaveLength(2);
});

test('a sheet is checked before its write opens, and again if what it was checked against changes', async () => {
  const park = await freshPark();
  const water = await waterOf(park);
  await water.import(sampleFile('clean.xlsx'));
  const [bill] = (await water.list({ companyName: '青禾源', endM: '2024.12' })).rows;
  const { write } = park.store;
  const beforeNextWrite = (other) =>
    vi.spyOn(park.store, 'write').mockImplementationOnce((work) => other().then(() => write(work)));

  beforeNextWrite(() => park.as('service'));
  expect(await water.import(revised('B2-301', 9), { overwrite: true })).toMatchObject({
    changed: 1,
  });

  beforeNextWrite(async () => {
    const { rows } = await water.list({ companyName: '青禾源', endM: '2024.12' });
    await water.edit({ ...rows[0], state: '已支付' });
  });
  expect(await water.import(revised('B2-301', 20), { overwrite: true })).toMatchObject({
    changed: 0,
    kept: 1,
  });
  expect(await park.rows('bills', { id: bill.id })).toMatchObject([{ cost: 900, paid: 900 }]);
});

test('a changed row needs consent, and a paid bill is reported and left alone', async () => {
  const water = await waterOf(await freshPark());
  await water.import(sampleFile('clean.xlsx'));
  expect(await water.import(revised('B2-301', 9), { dryRun: true })).toMatchObject({
    changed: 1,
    preview: { lines: [{ stored: { cost: '0.90' } }] },
  });
  await expect(water.import(revised('B2-301', 9))).rejects.toThrow('须确认覆盖');
  await water.import(revised('B2-301', 9), { overwrite: true });
  const [bill] = (await water.list({ companyName: '青禾源', endM: '2024.12' })).rows;
  expect(bill).toMatchObject({ cost: '9.00', usage: '0.2' });

  const paid = await water.edit({ ...bill, state: '已支付' });
  expect(await water.import(sampleFile('clean.xlsx'), { overwrite: true })).toMatchObject({
    created: 0,
    unchanged: 7,
    kept: 1,
    warnings: [{ row: 5, message: '账单已有收款，不会被覆盖' }],
  });
  expect((await water.list({ companyName: '青禾源', endM: '2024.12' })).rows).toEqual([paid]);
});
