import * as XLSX from '@e965/xlsx';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { sharedPark } from '../../testing/testPark.ts';
import { readWorkbook } from '../sheets/readWorkbook.ts';
import { FIRM, HEADER, MARCH, previewsIn } from './testing/previews.ts';

const { previewFile } = previewsIn(sharedPark());
const previewXls = (content) => previewFile(new File([content], 'a.xls'));
const written = (rows, bookType) =>
  XLSX.write(XLSX.utils.book_new(XLSX.utils.aoa_to_sheet(rows), '表'), {
    type: 'buffer',
    bookType,
  });

const PAGE = `<html><head><title>水费</title><style>td { color: red }</style></head><body>
<TABLE><tr><th>企业<br>名称<th>房间号<th>账期<th>费用
<tr><td rowspan=2>&#25104;&#x90FD;${FIRM.slice(2)}</td><td>0101&nbsp;</td><td rowspan="2">2024.03.01&ndash;2024.03.31</td><td>&yen;1,200.50</td></tr>
<!-- <tr><td>删去的行</td></tr> -->
<tr><td><span>A&amp;B</span></td><td x:num="20.25">¥20.25</td></tr>
<tr><td colspan=3>合计</td><td>1220.75</td></tr></TABLE></body></html>`;

const archive = (encoding, body) =>
  [
    'MIME-Version: 1.0\nContent-Type: multipart/related; boundary="--=_Part"\n',
    'Content-Type: text/html\n\n<html><frameset></frameset></html>',
    `Content-Transfer-Encoding: ${encoding}\nContent-Type: text/html; charset="utf-8"\n\n${body}`,
  ]
    .join('\n----=_Part\n')
    .concat('\n----=_Part--\n')
    .replaceAll('\n', '\r\n');

const quoted = [...Buffer.from(PAGE)]
  .map((byte) =>
    byte > 126 || byte === 61 ? `=${byte.toString(16).toUpperCase()}` : String.fromCharCode(byte),
  )
  .map((text, index) => (index % 20 === 19 ? `${text}=\n` : text))
  .join('');

test.each([
  ['HTML with spans, entities and missing end tags', PAGE],
  ['HTML in UTF-16', Buffer.from(`\ufeff${PAGE}`, 'utf16le')],
  ['a quoted-printable web archive', archive('quoted-printable', quoted)],
  [
    'a web archive whose Chinese is not quoted',
    archive('quoted-printable', PAGE.replaceAll('=', '=3D')),
  ],
  ['a base64 web archive', archive('base64', Buffer.from(PAGE).toString('base64'))],
])('reads %s', async (_, content) => {
  expect(await previewXls(content)).toMatchObject({
    errors: [],
    warnings: [],
    rows: [
      { companyName: FIRM, roomNum: '0101', period: MARCH, cost: '1200.50' },
      { companyName: FIRM, roomNum: 'A&B', period: MARCH, cost: '20.25' },
    ],
  });
});

const TEXT = `${HEADER.slice(0, 4)}\r\n${FIRM},="0203",${MARCH},90\r\n`;

/** Node has no encoder for these, so each character is looked up among the pairs of bytes. */
function inDoubleBytes(text, encoding) {
  const decoder = new TextDecoder(encoding);
  const pairs = new Map();
  for (let lead = 0xfe; lead >= 0x81; lead--)
    for (let trail = 0x40; trail <= 0xfe; trail++)
      pairs.set(decoder.decode(Uint8Array.of(lead, trail)), [lead, trail]);
  return Uint8Array.from([...text].flatMap((sign) => pairs.get(sign) ?? sign.charCodeAt(0)));
}

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte order mark', Buffer.from(`\ufeff${TEXT}`)],
  ['GBK', inDoubleBytes(TEXT, 'gbk')],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
])('reads a line of text in %s', async (_, content) => {
  expect((await previewXls(content)).rows).toMatchObject([{ companyName: FIRM, roomNum: '0203' }]);
});

test('reads a page in Big5', () => {
  const page = '<meta charset="big5"><table><tr><td>企業名稱<td>房間號</table>';
  expect(readWorkbook(inDoubleBytes(page, 'big5')).sheets[0].rows).toEqual([
    ['企業名稱', '房間號'],
  ]);
});

test('says so when a page is only the frame around its sheets', async () => {
  const { errors } = await previewXls(
    '<html><frameset><frame src="a.files/1.htm"></frameset></html>',
  );
  expect(errors[0].message).toContain('数据不在其中');
});

test('reads XML Spreadsheet 2003 with merges, skipped cells and dates', async () => {
  const cell = (value, type = 'String', attributes = '') =>
    `<Cell${attributes}><Data ss:Type="${type}">${value}</Data></Cell>`;
  const due = cell('2024-04-15T00:00:00.000', 'DateTime', ' ss:StyleID="date"');
  const report = await previewXls(`<?xml version="1.0"?><?mso-application progid="Excel.Sheet"?>
<Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet" xmlns:ss="urn:schemas-microsoft-com:office:spreadsheet">
<Styles><Style ss:ID="date"><NumberFormat ss:Format="Short Date"/></Style>
<Style ss:ID="money"><NumberFormat ss:Format="Standard"/></Style>
<Style ss:ID="fixed"><NumberFormat ss:Format="Currency"/></Style></Styles>
<Worksheet ss:Name="水费"><Table><Row>${HEADER.map((name) => cell(name)).join('')}</Row>
<Row>${cell(FIRM, 'String', ' ss:MergeDown="1"')}${cell('0101')}${cell(MARCH)}${cell(1200.5, 'Number', ' ss:StyleID="money"')}${due}</Row>
<Row>${cell('2', 'String', ' ss:Index="2"')}${cell(MARCH)}${cell(20, 'Number', ' ss:StyleID="fixed"')}</Row>
</Table></Worksheet></Workbook>`);
  expect(report).toMatchObject({
    errors: [],
    rows: [
      { roomNum: '0101', cost: '1200.50', payDate: '2024-04-15' },
      { companyName: FIRM, roomNum: '2', cost: '20.00' },
    ],
  });
});

/** Written with built-in formats 9 and 10, which are then renumbered as Chinese Excel would have them. */
const MONTH = { t: 'n', v: 45352, z: '0%' };
const DAY = { t: 'n', v: 45352, z: '0.00%' };
const chineseIds = { 9: 57, 10: 58 };

function chineseXlsx(rows) {
  const parts = unzipSync(written(rows, 'xlsx'));
  const styles = strFromU8(parts['xl/styles.xml']).replace(
    /(?<=numFmtId=")(9|10)(?=")/g,
    (id) => chineseIds[id],
  );
  return zipSync({ ...parts, 'xl/styles.xml': strToU8(styles) });
}

function chineseXls(rows) {
  const file = written(rows, 'biff8');
  for (const [id, chinese] of Object.entries(chineseIds))
    file[file.indexOf(Buffer.from([0xe0, 0, 20, 0, 0, 0, Number(id), 0])) + 6] = chinese;
  return file;
}

test.each([
  ['xlsx', chineseXlsx([HEADER, [FIRM, '1', MONTH, 10], [FIRM, DAY, MONTH, 10]])],
  ['xls', chineseXls([HEADER, [FIRM, '1', MONTH, 10], [FIRM, DAY, MONTH, 10]])],
])('knows the built-in Chinese date formats in %s', async (_, content) => {
  expect(await previewXls(content)).toMatchObject({
    rows: [{ period: MARCH }],
    errors: [{ row: 3, message: expect.stringContaining('转成了日期') }],
  });
});

test('a date cell keeps its time of day', () => {
  const at = (hour) => ({ t: 'n', v: 45352 + hour / 24, z: 'yyyy-mm-dd hh:mm' });
  const [cells] = readWorkbook(written([[at(0), at(9), at(15.5)]], 'xlsx')).sheets[0].rows;
  expect(cells.map(({ date, time }) => [date, time])).toEqual([
    ['2024-03-01', undefined],
    ['2024-03-01', '09:00'],
    ['2024-03-01', '15:30'],
  ]);
});
