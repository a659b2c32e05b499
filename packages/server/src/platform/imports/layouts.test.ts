import { expect, test } from 'vitest';
import { merging, workbookFile } from '../../testing/sheets.ts';
import { sharedPark } from '../../testing/testPark.ts';
import { FIRM, HEADER, MARCH, previewsIn, row } from './testing/previews.ts';

const park = sharedPark();
const { preview, previewFile } = previewsIn(park);
const NAMES = HEADER.slice(0, 3);

test.each([
  ['a row of units', [HEADER, [null, null, null, '万元']]],
  ['a labelled row of units', [HEADER, ['单位', '-', '-', '（万元）']]],
  ['a line above the header', [['水费明细', null, null, '金额单位：万元'], HEADER]],
  ['the title', [['三月水费明细（万元）'], HEADER]],
  ['a header without brackets', [[...NAMES, '费用 万元']]],
  ['a header with more in its brackets', [[...NAMES, '费用（含税，人民币万元）']]],
  ['a traditional header', [['企業名稱', '房間號', '帳期', '費用（萬元）']]],
  [
    'a bilingual header',
    [['企业名称\nCompany', '房间号 Room No.', '账期 Period', '费用 Cost（万元）']],
  ],
  [
    'the upper of two rows',
    [
      [...NAMES, '水费（万元）'],
      [null, null, null, '金额'],
    ],
  ],
])('obeys the unit in %s', async (_, top) => {
  expect(await preview([...top, row('1', 1.5), row('2', 2)])).toMatchObject({
    errors: [],
    total: '35000.00',
  });
});

test.each([
  ['is foreign', [HEADER, [null, null, null, '美元'], row('1')], 2],
  ['is foreign, in the title', [['单位：美元'], HEADER, row('1')], 1],
  ['contradicts the header', [[...NAMES, '费用（元）'], [null, null, null, '万元'], row('1')], 2],
  ['is only named under the table', [HEADER, row('1'), ['注：金额单位为万元']], 3],
  ['is left out of a second table', [[...NAMES, '费用（万元）'], row('1'), HEADER, row('2')], 4],
  [
    'is that of another family',
    [
      [...NAMES, '费用', '用量（度）'],
      [...row('1'), 5],
    ],
    1,
  ],
])('refuses a unit that %s', async (_, rows, faultyRow) => {
  const report = await preview(rows);
  expect(report.errors).toMatchObject([
    { row: faultyRow, message: expect.stringContaining('单位') },
  ]);
});

test('reads a header of two rows without merges', async () => {
  const report = await preview([
    ['企业名称', '房间号', '账期', null, '水费', null, null],
    [null, null, '起', '止', '单价', '用量', '金额'],
    [FIRM, '1', '2024/3/1', '2024/3/31', 4.5, 2, 9],
  ]);
  expect(report).toMatchObject({ errors: [], rows: [{ period: MARCH, usage: '2', cost: '9.00' }] });
});

test('takes the year of a month from its own column', async () => {
  const report = await preview([
    ['企业名称', '房间号', '年份', '月份', '费用'],
    [FIRM, '1', 2024, '3月', 10],
    [FIRM, '2', '2024年', 3, 10],
  ]);
  expect(report).toMatchObject({
    errors: [],
    warnings: [],
    rows: [{ period: MARCH }, { period: MARCH }],
  });
});

test('a subtotal under a merged company and period is no bill', async () => {
  const rows = [HEADER, row('1'), [null, '2', null, 10], [null, '小计', null, 20]];
  expect(await preview(rows, merging('A2:A4', 'C2:C4'))).toMatchObject({
    errors: [],
    total: '20.00',
  });
});

test('totals of groups and a grand total are all checked', async () => {
  const total = (label, sum) => [label, null, null, sum];
  const rows = [
    HEADER,
    row('1'),
    total('合计', 10),
    row('2'),
    total('合计', 10),
    total('总计', 25),
  ];
  expect((await preview(rows)).warnings).toMatchObject([{ row: 6 }]);
});

test.each([
  ['an unknown company that ends in a total word', ['成都数据汇总', '1', MARCH, 10]],
  ['a company that begins like a note', ['审核通（成都）有限公司', '1', MARCH]],
  ['only a company and a room', ['成都未登记药业有限公司', '1']],
  ['a total word in its remark', [FIRM, '1', MARCH, '待定', null, '合计（含税）']],
])('a faulty record with %s is an error and is not passed over', async (_, record) => {
  const report = await preview([[...HEADER, '备注'], row('0'), record]);
  expect(report.errors[0]).toMatchObject({ row: 3 });
});

test('names a sheet of rows that has no header', async () => {
  const report = await previewFile(workbookFile([[HEADER, row('1')], [row('2')]]));
  expect(report.warnings).toMatchObject([{ message: '工作表“表2”没有可识别的表头，未导入' }]);
});

test('warns of a picture in a cell', async () => {
  const picture = { t: 's', f: '_xlfn.DISPIMG("ID_1",1)', v: '=DISPIMG("ID_1",1)' };
  expect(await preview([HEADER, [...row('1'), picture]])).toMatchObject({
    errors: [],
    warnings: [{ row: 2, message: '单元格中的图片不会导入' }],
  });
});

test('suggests the nearest company, and knows former names', async () => {
  const [{ id: companyId }] = await park.rows('companies', { name: FIRM });
  const name = '成都旧名数据汇总';
  await park.store.write((db) =>
    db.insertInto('formerNames').values({ companyId, name, nameKey: name }).execute(),
  );
  const names = [name, '成都奔鑫生物科技有限公司', '犇鑫生物', '北京毫不相干生物科技有限公司'];
  const report = await preview([
    HEADER,
    ...names.map((text, index) => row(`${index}`).with(0, text)),
  ]);
  expect(report.rows).toMatchObject([{ companyName: FIRM }]);
  expect(report.errors.map(({ message }) => message.split('，')[1])).toEqual([
    `是否指“${FIRM}”？`,
    `是否指“${FIRM}”？`,
    '请核对全称',
  ]);
});
