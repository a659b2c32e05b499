import { expect, test } from 'vitest';
import { merging, workbookFile } from '../../testing/sheets.ts';
import { sharedPark } from '../../testing/testPark.ts';
import { FIRM, HEADER, MARCH, previewsIn, row, withCell } from './testing/previews.ts';

const { preview, previewFile } = previewsIn(sharedPark());

test.each([
  ['房间号', { t: 'n', v: 101, z: '0000' }, { roomNum: '0101' }],
  ['费用', { t: 'n', v: 0.1 + 0.2, f: '0.1+0.2' }, { cost: '0.30' }],
  ['费用', 1.005, { cost: '1.01' }],
  ['费用', '1.2万元', { cost: '12000.00' }],
  ['账期', { t: 'n', v: 45352, z: 'yyyy"年"m"月"' }, { period: MARCH }],
  ['费用', { t: 'n', v: 1.234, z: '0.00"万元"' }, { cost: '12340.00' }],
  ['费用', { t: 'n', v: 12340, z: '0\\.0,"万元"' }, { cost: '12340.00' }],
  ['账期', 'March 2024', { period: MARCH }],
  ['账期', 'Mar 1 - Mar 31, 2024', { period: MARCH }],
  ['账期', '1 October 2024 to 31 October 2024', { period: '2024.10.01-2024.10.31' }],
  ['账期', 'Jan-Mar 2024', { period: '2024.01.01-2024.03.31' }],
  ['账期', '自2024年3月1日起至2024年3月31日止', { period: MARCH }],
  ['缴费日期', '2024年4月15日 星期一', { payDate: '2024-04-15' }],
  ['账期', '2023.12.26-01.25', { period: '2023.12.26-2024.01.25' }],
  ['账期', '2023年12月1日-2月29日', { period: '2023.12.01-2024.02.29' }],
  ['账期', '2023年11月-1月', { period: '2023.11.01-2024.01.31' }],
  ['账期', '2024/3/1\n2024/3/31', { period: MARCH }],
  ['账期', "'202403", { period: MARCH }],
  ['缴费日期', '15-Apr-24', { payDate: '2024-04-15' }],
  ['缴费日期', '2024年4月15日15时30分', { payDate: '2024-04-15' }],
  ['账期', 202403, { period: MARCH }],
  ['缴费日期', { t: 'n', v: 46082, z: 'm/d/yy' }, { payDate: '2026-03-01' }],
  ['缴费日期', 46082, { payDate: '2026-03-01' }],
])('reads %s from %j', async (column, cell, values) => {
  expect(await preview(withCell(column, cell))).toMatchObject({ errors: [], rows: [values] });
});

test.each([
  ['房间号', 6.2e18, '超过 15 位'],
  ['房间号', { t: 'n', v: 45352, z: 'm-d' }, '转成了日期'],
  ['费用', '12,5', '逗号'],
  ['费用', '(5.00)', '负数'],
  ['费用', { t: 'n', v: 0.5, z: '0%' }, '不是数字'],
  ['费用', { t: 'e', v: 0x17 }, '公式错误'],
  ['费用', '5.00-', '负数'],
  ['房间号', '6.2E+18', '科学计数法'],
  ['账期', '3月', '缺少年份'],
  ['账期', '2024.03.31-03.01', '结束日期早于开始日期'],
  ['账期', 'Mar-24', '不是有效的起止日期'],
  ['账期', 2024.1, '分不清是 1 月还是 10 月'],
  ['缴费日期', '05/04/2024', '分不清月和日'],
])('does not guess %s from %j', async (column, cell, cause) => {
  expect((await preview(withCell(column, cell))).errors).toEqual([
    { row: 2, column, message: expect.stringContaining(cause) },
  ]);
});

test('counts dates from 1904 where the workbook says so', async () => {
  const report = await preview(
    withCell('缴费日期', { t: 'n', v: 44620, z: 'yyyy-mm-dd' }),
    (_, book) => (book.Workbook = { WBProps: { date1904: true } }),
  );
  expect(report.rows[0].payDate).toBe('2026-03-01');
});

test("obeys the header's unit, and refuses one that it does not know", async () => {
  expect((await preview([HEADER.with(3, '金额（万元）'), row('1', 1.5)])).total).toBe('15000.00');
  expect((await preview([HEADER.with(3, '金额（美元）'), row('1')])).errors).toMatchObject([
    { row: 1, column: '费用' },
  ]);
  expect(
    (await preview([['企业', '房号', '账期', '金额', '水费'], row('1')])).errors[0].message,
  ).toContain('请只保留一列');
});

test('a merged company is shared; a merged amount and an empty cell are not', async () => {
  const rows = [
    HEADER,
    row('1'),
    [null, '2', MARCH, 10],
    [null, '3', MARCH, null],
    [null, '4', MARCH, 10],
  ];
  expect((await preview(rows, merging('A2:A4', 'D3:D4'))).errors).toMatchObject([
    { row: 4, column: '费用' },
    { row: 5, column: '企业名称' },
  ]);
});

test('reads a header of two rows and a period in two columns', async () => {
  const rows = [
    ['企业名称', '房间号', '账期', null, '费用'],
    [null, null, '起', '止', null],
    [FIRM, '1', '2024/3/1', 45382, 10],
  ];
  expect(await preview(rows, merging('A1:A2', 'B1:B2', 'C1:D1', 'E1:E2'))).toMatchObject({
    errors: [],
    rows: [{ period: MARCH }],
  });
});

test('passes over subtotals, repeated headers and notes, and checks the total', async () => {
  const report = await preview([
    HEADER,
    row('1'),
    ['A区小计', null, null, 10],
    HEADER,
    row('2'),
    ['合 计', null, null, 21],
    ['制表人：王静'],
  ]);
  expect(report).toMatchObject({
    errors: [],
    created: 2,
    warnings: [{ row: 6, message: '表格的合计 21.00 与各行之和 20.00 不一致，请核对' }],
  });
});

test('says which columns and hidden rows it met, and refuses a repeated bill', async () => {
  const report = await preview(
    [[...HEADER, '滞纳金'], row('1'), row('1', 20)],
    (sheet) => (sheet['!rows'] = [{}, { hidden: true }]),
  );
  expect(report.warnings.map(({ message }) => message)).toEqual([
    '以下列不会导入：滞纳金',
    '表格中有 1 行被隐藏或筛选掉，它们同样会导入',
  ]);
  expect(report.errors).toMatchObject([{ row: 3, message: expect.stringContaining('与第 2 行') }]);
});

test('reads every sheet of data and names the sheet of a fault', async () => {
  const report = await previewFile(
    workbookFile([[['填写说明']], [HEADER, row('1')], [HEADER, row('2', '待定')]]),
  );
  expect(report).toMatchObject({ rows: [{ roomNum: '1' }], errors: [{ sheet: '表3', row: 2 }] });
});

test('reads tab-separated UTF-16 text that another system saved as .xls', async () => {
  const text = [HEADER, row('0101')].map((cells) => cells.join('\t')).join('\r\n');
  expect(
    (await previewFile(new File([Buffer.from(`\ufeff${text}`, 'utf16le')], 'a.xls'))).rows,
  ).toMatchObject([{ roomNum: '0101', cost: '10.00' }]);
});
