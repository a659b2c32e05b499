import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { formatted, sampleFile, styledFile, workbookFile } from '../../testing/sheets.ts';
import { sharedPark } from '../../testing/testPark.ts';
import { FIRM, HEADER, MARCH, previewsIn, row, withCell } from './testing/previews.ts';

const { preview, previewFile } = previewsIn(sharedPark());
const previewXls = (content) => previewFile(new File([content], 'a.xls'));
const billsOf = ({ rows }) => rows.map(({ roomNum, cost }) => [roomNum, cost]);
const saying = (words, where) => ({ ...where, message: expect.stringContaining(words) });

const reported = JSON.parse(await sampleFile('expected.json', 'reported').text());

test.each(Object.entries(reported))('reads %s as it is seen', async (name, { rows, warns }) => {
  const report = await previewFile(sampleFile(name, 'reported'));
  expect({
    refused: report.errors.length > 0,
    rows: rows && billsOf(report),
    warned: warns && report.warnings.some(({ message }) => message.includes(warns)),
  }).toEqual({ refused: !rows && !warns, rows, warned: warns && true });
});

describe('a number format', () => {
  const under = (header, cell) => preview([HEADER.with(3, header), row('1', cell)]);

  test.each([
    ['费用（万元）', 12000, '0\\.0,', '12000.00'],
    ['费用（万元）', 12000, '0!.0,', '12000.00'],
    ['费用（万元）', 12345, '0"."0000', '12345.00'],
    ['费用（万元）', 1.2, '#,##0.00', '12000.00'],
    ['费用（万元）', 12000, '0\\.0,"万"', '12000.00'],
    ['费用（万元）', 12000, '0\\.0,"亿元"', '120000000.00'],
    ['费用（千元）', 12000, '#,##0.0,', '12000.00'],
    ['费用', 12000, '0.0,"千元"', '12000.00'],
    ['费用', 12000, '[>=10000]0\\.0,"万元";0.00"元"', '12000.00'],
    ['费用', 90, '[>=10000]0\\.0,"万元";0.00"元"', '90.00'],
    ['费用', 1200.5, '[$¥-804]#,##0.00', '1200.50'],
    ['费用', 1200.5, '[$CNY] #,##0.00', '1200.50'],
    ['费用', 1200.5, '_ "￥"* #,##0.00_ ;_ "￥"* \\-#,##0.00_ ;_ "￥"* "-"??_ ;_ @_ ', '1200.50'],
    ['费用', 0, '#,##0.00;-#,##0.00;"-"', '0.00'],
    ['费用', 90, '[DBNum2][$-804]General"元整"', '90.00'],
    ['费用', 90, '0.00"元/次"', '90.00'],
  ])('under %s shows %s with %s as %s', async (header, value, format, total) => {
    expect(await under(header, formatted(value, format))).toMatchObject({
      errors: [],
      warnings: [],
      total,
    });
  });

  test.each([
    ['费用', 12000, '0\\.0,', '实际是 12000'],
    ['费用（元）', 12000, '#,##0,', '实际是 12000'],
    ['费用（万元）', 12000, '0.0,', '实际是 12000'],
    ['费用', 12000, '0.0,"K"', '不是数字'],
    ['费用', 90, '"$"#,##0.00', '外币'],
    ['费用', 90, '#,##0.00\\ [$€-407]', '外币'],
    ['费用', 90, '[$HK$-C04]#,##0.00', '外币'],
    ['费用', 90, '[$USD]\\ 0.00', '外币'],
    ['费用', 90, '0.00"日元"', '外币'],
    ['费用', -90, '0.00;[Red]0.00', '负数'],
    ['费用', 90, ';;;', '隐藏'],
    ['费用', '90', ';;;', '隐藏'],
    ['费用', 90, '"免收"', '不是数字'],
  ])('under %s makes %s with %s an error', async (header, value, format, cause) => {
    expect((await under(header, formatted(value, format))).errors).toEqual([
      saying(cause, { row: 2, column: '费用' }),
    ]);
  });

  test.each([
    ['费用', 90.46, '0', { cost: '90.46' }, '显示为“90”'],
    ['费用', 12345, '0\\.0,"万元"', { cost: '12345.00' }, '显示为“1.2万元”'],
    ['费用', 90, '0\\.0,"万元"', { cost: '90.00' }, '显示为“0.0万元”'],
    ['房间号', 3.14, '0.0', { roomNum: '3.1' }, '实际是 3.14'],
    ['缴费日期', 45397, 'yyyy"年"m"月"', { payDate: '2024-04-15' }, '只显示到月份'],
  ])('that rounds %s %s with %s is told of', async (column, value, format, values, words) => {
    expect(await preview(withCell(column, formatted(value, format)))).toMatchObject({
      rows: [values],
      warnings: [saying(words, { row: 2, column })],
    });
  });

  test.each([
    ['房间号', 3.1, '0.00', { roomNum: '3.10' }],
    ['房间号', 101, '"A1-"0000', { roomNum: 'A1-0101' }],
    ['房间号', 1101, '0\\-000', { roomNum: '1-101' }],
    ['房间号', '0101', '"B2-"@', { roomNum: 'B2-0101' }],
    ['账期', 2024.1, '0.00', { period: '2024.10.01-2024.10.31' }],
    ['缴费日期', 20240415, '0000\\-00\\-00', { payDate: '2024-04-15' }],
    ['缴费日期', 45397, '#,##0.00', { payDate: '2024-04-15' }],
  ])('gives %s %s with %s as shown', async (column, value, format, values) => {
    expect(await preview(withCell(column, formatted(value, format)))).toMatchObject({
      warnings: [],
      rows: [values],
    });
  });
});

test.each([
  ['no result', { formula: 'B2*4.5' }, false],
  ['0 until it is opened', { formula: 'B2*4.5', result: 0 }, true],
])('a formula that a program saved with %s is no bill of 0', async (_, cell, fullCalcOnLoad) => {
  const file = await styledFile([HEADER, row('20', cell)], (sheet) => {
    sheet.workbook.calcProperties.fullCalcOnLoad = fullCalcOnLoad;
  });
  expect((await previewFile(file)).errors).toMatchObject([saying('没有计算结果', { row: 2 })]);
});

test('a point that may group thousands is told of', async () => {
  expect(await preview(withCell('费用', '60.000'))).toMatchObject({
    total: '60.00',
    warnings: [saying('当作小数点', { row: 2 })],
  });
});

test('a formula whose result is 0 is a bill of 0', async () => {
  const file = await styledFile([HEADER, row('0', { formula: 'B2*4.5', result: 0 })]);
  expect(await previewFile(file)).toMatchObject({ errors: [], rows: [{ cost: '0.00' }] });
});

describe('struck text, hidden cells and formats', () => {
  const AS_SEEN = {
    rows: [
      { roomNum: 'A1', cost: '90.00' },
      { roomNum: '3.10', cost: '12000.00' },
      { roomNum: 'A6', cost: '10.00' },
    ],
    errors: [saying('删除线', { row: 5 }), saying('外币', { row: 6 })],
    warnings: [
      saying('删除线，未导入', { row: 3 }),
      saying('隐藏', { row: 7 }),
      saying('删除线', { row: 2, column: '费用' }),
      saying('隐藏', { row: 2, column: '缴费状态' }),
    ],
  };
  const NAMES = [...HEADER.slice(0, 4), '缴费状态'];
  const strike = { strike: true };
  const mended = { richText: [{ text: '120', font: strike }, { text: '90' }] };

  test('in .xlsx', async () => {
    const rows = [NAMES, [...row('A1', mended), '已支付'], row('A2'), row(3.1, 12000)];
    const file = await styledFile([...rows, row('A4'), row('A5'), row('A6')], (sheet) => {
      sheet.getRow(3).font = sheet.getCell('D5').font = strike;
      sheet.getCell('B4').numFmt = '0.00';
      sheet.getCell('D4').numFmt = '0\\.0,"万元"';
      sheet.getCell('D6').numFmt = '"$"0.00';
      sheet.getRow(7).hidden = sheet.getColumn(5).hidden = true;
    });
    expect(await previewFile(file)).toMatchObject(AS_SEEN);
  });

  test('in a binary .xls', async () => {
    expect(await previewFile(sampleFile('marked-up.xls', 'formats'))).toMatchObject(AS_SEEN);
  });

  const CSS =
    '<!-- .xl66 { text-decoration: line-through } tr.gone td { text-decoration: line-through } -->';
  const start = (room) => `<td>${FIRM}<td>${room}<td>${MARCH}`;
  const TABLE = `<table><col span=4><col style='display:none'><tr><td>${NAMES.join('<td>')}
<tr>${start('="A1"')}<td><s>120</s>90<td>已支付<tr class=gone>${start('A2')}<td>10
<tr><td>${FIRM}<td x:num="3.1">3.10<td>${MARCH}<td x:num="12000">1.2万元
<tr>${start('A4')}<td class=xl66>10<tr>${start('A5')}<td x:num="10">$10.00
<tr style="display: none">${start('A6')}<td>10</table>`;

  test('in HTML', async () => {
    expect(await previewXls(`<html><style>${CSS}</style>${TABLE}`)).toMatchObject(AS_SEEN);
  });

  test('in a web archive, with a hidden sheet', async () => {
    const listed = (name, file) =>
      `<x:ExcelWorksheet><x:Name>${name}</x:Name><x:WorksheetSource HRef="a.files/${file}"/></x:ExcelWorksheet>`;
    const office = (xml) => `<html><!--[if gte mso 9]><xml>${xml}</xml><![endif]-->`;
    const parts = [
      [
        'a.htm',
        `${office(listed('本月', '1.htm') + listed('底稿', '2.htm'))}<frameset></frameset>`,
      ],
      ['a.files/styles.css', CSS],
      ['a.files/1.htm', TABLE],
      ['a.files/2.htm', office('<x:Visible>SheetHidden</x:Visible>') + TABLE],
    ].map(
      ([path, body]) =>
        `--part\nContent-Location: file:///C:/${path}\nContent-Type: text/${path.endsWith('css') ? 'css' : 'html'}\n\n${body}\n`,
    );
    const report = await previewXls(
      `MIME-Version: 1.0\nContent-Type: multipart/related; boundary="part"\n\n${parts.join('')}--part--\n`,
    );
    expect(report.warnings.pop().message).toBe('工作表“底稿”已隐藏，未导入');
    expect(report).toMatchObject(AS_SEEN);
  });

  test('in XML Spreadsheet 2003', async () => {
    const cell = (value, style = 'plain') =>
      `<Cell ss:StyleID="${style}"><Data ss:Type="${typeof value === 'number' ? 'Number' : 'String'}">${value}</Data></Cell>`;
    const line = (values, styles = [], attributes = '') =>
      `<Row${attributes}>${values.map((value, index) => cell(value, styles[index])).join('')}</Row>`;
    const format = (id, code) => `<Style ss:ID="${id}"><NumberFormat ss:Format="${code}"/></Style>`;
    expect(
      await previewXls(`<?xml version="1.0"?>
<Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet" xmlns:ss="urn:schemas-microsoft-com:office:spreadsheet">
<Styles><Style ss:ID="plain"></Style><Style ss:ID="x"><Font ss:StrikeThrough="1"/></Style>
${format('room', 'Fixed')}${format('wan', '0\\.0,&quot;万元&quot;')}${format('usd', '\\$0.00')}</Styles>
<Worksheet ss:Name="水费"><Table><Column ss:Index="5" ss:Hidden="1"/>${line(NAMES)}
${line([...row('A1', '<S>120</S><Font>90</Font>'), '已支付'])}${line(row('A2'), ['x', 'x', 'x', 'x'])}
${line(row(3.1, 12000), { 1: 'room', 3: 'wan' })}${line(row('A4'), { 3: 'x' })}
${line(row('A5'), { 3: 'usd' })}${line(row('A6'), [], ' ss:Hidden="1"')}</Table></Worksheet></Workbook>`),
    ).toMatchObject(AS_SEEN);
  });

  test('in a string that lies in its cell', async () => {
    const file = workbookFile([[HEADER, row('1', 77)]]);
    const parts = unzipSync(new Uint8Array(await file.arrayBuffer()));
    const path = 'xl/worksheets/sheet1.xml';
    const runs =
      '<r><rPr><strike/></rPr><t>120</t></r><r><rPr><strike val="0"/></rPr><t>90</t></r>';
    const xml = strFromU8(parts[path]).replace('><v>77</v>', ` t="inlineStr"><is>${runs}</is>`);
    expect((await previewXls(zipSync({ ...parts, [path]: strToU8(xml) }))).total).toBe('90.00');
  });

  test('a struck unit, header or end of a period is not obeyed', async () => {
    const rows = [
      ['单位：万元'],
      ['企业名称', '房间号', '开始日期', '结束日期', '费用', '金额'],
      [FIRM, '1', '2024-03-01', '2024-03-31', 120, 90],
      [FIRM, '2', '2024-03-01', '2024-03-31', 120, 90],
    ];
    const file = await styledFile(rows, (sheet) => {
      for (const address of ['A1', 'E2', 'D4']) sheet.getCell(address).font = strike;
    });
    expect(await previewFile(file)).toMatchObject({
      total: '90.00',
      errors: [saying('删除线', { row: 4, column: '账期' })],
      warnings: [saying('费用（带删除线）')],
    });
  });

  test('a rule that strikes cells out is told of', async () => {
    const rule = { type: 'expression', formulae: ['$F2="作废"'], style: { font: strike } };
    const file = await styledFile([HEADER, row('1')], (sheet) =>
      sheet.addConditionalFormatting({ ref: 'A2:D9', rules: [rule] }),
    );
    expect((await previewFile(file)).warnings).toMatchObject([saying('条件格式')]);
  });

  test('a hidden column gives way to one that is seen', async () => {
    const report = await preview(
      [HEADER.with(4, '金额'), [...row('1', 120), 90]],
      (sheet) => (sheet['!cols'] = [{}, {}, {}, { hidden: true }]),
    );
    expect(report).toMatchObject({ total: '90.00', warnings: [saying('费用（已隐藏）')] });
  });

  test('hidden text in a page does not join the figure beside it', async () => {
    const report = await previewXls(
      `<table><tr><td>${HEADER.join('<td>')}<tr>${start('1')}<td><span hidden>120</span>90</table>`,
    );
    expect(report.errors).toMatchObject([saying('隐藏的文字', { column: '费用' })]);
  });
});
