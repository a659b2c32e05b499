import * as XLSX from '@e965/xlsx';
import { expect, test } from 'vitest';
import { formatted, sampleFile, workbookFile } from '../../../testing/sheets.ts';
import { sharedPark } from '../../../testing/testPark.ts';
import { csvFile, FIRM } from './testing/bankPark.ts';

const park = sharedPark();
let session;
const clerk = () => (session ??= park.as('finance'));
const previewFile = async (file) => (await clerk()).bankLines.import(file, { dryRun: true });
const preview = (...rows) => previewFile(workbookFile([rows]));

const cells = {
  交易日期: '2025-08-03',
  贷方金额: 12.5,
  对方户名: FIRM,
  对方账号: '5105',
  流水号: 'A1',
  摘要: '水费',
};
const read = {
  paidOn: '2025-08-03',
  amount: '12.50',
  payerName: FIRM,
  payerAccount: '5105',
  reference: 'A1',
  words: '水费',
};

test.each(
  Object.entries({
    交易日期: ['交易日', '交易日期', '交易时间', '记账日期', '入账日期'],
    贷方金额: [
      '贷方发生额',
      '贷方(入账)',
      '贷方（入账）',
      '收入金额',
      '交易金额',
      '贷方发生额/元(收入)',
    ],
    对方户名: ['对方名称', '对方单位', '收(付)方名称', '收（付）方名称'],
    对方账号: ['收(付)方账号', '收(付)方帐号'],
    流水号: ['交易流水号'],
    摘要: ['用途', '附言', '备注'],
  }).flatMap(([usual, names]) => names.map((name) => [name, usual])),
)('%s is read as %s', async (name, usual) => {
  const header = Object.keys(cells).map((label) => (label === usual ? name : label));
  expect(await preview(header, Object.values(cells))).toMatchObject({ errors: [], rows: [read] });
});

test.each([
  20250803,
  '20250803',
  '2025/8/3 9:05',
  '2025-08-03 23:59:59',
  '20250803 10:20:30',
  '20250803102030',
  20250803102030,
  '2025-08-03-10.20.30',
  formatted(45872.75, 'yyyy-mm-dd hh:mm:ss'),
])('%j is 3 August', async (day) => {
  expect((await preview(['交易时间', '收入金额'], [day, 1])).rows).toMatchObject([
    { paidOn: '2025-08-03' },
  ]);
});

test.each([
  [
    'signed',
    ['交易金额'],
    ['+1,200.50'],
    ['-30.00'],
    [-40],
    [formatted(-50, '#,##0.00;(#,##0.00)')],
  ],
  ['beside 借/贷', ['交易金额', '借/贷'], [1200.5, '贷'], [30, '借'], [40, 'D'], [50, '支出']],
  ['in two columns', ['借方金额', '贷方金额'], ['0.00', '1,200.50'], [30, '0.00'], [40], [50, '-']],
  ['under 贷方 alone', ['贷方金额'], [1200.5], [0], [], ['--']],
])('money out is passed over when amounts are %s', async (_, header, ...rows) => {
  const report = await preview(
    ['交易日', '对方户名', ...header],
    ...rows.map((row) => ['20250803', FIRM, ...row]),
  );
  expect(report).toMatchObject({ errors: [], created: 1, passedOver: 3, total: '1200.50' });
});

test('several dates and words may stand side by side', async () => {
  const report = await preview(
    ['交易时间', '记账日期', '贷方金额', '摘要', '用途', '附言', '备注'],
    ['10:20:30', '20250803', 5, '转账', '租金', '租金', '八月'],
    ['10:20:31', '20250803', 6],
  );
  expect(report.rows).toMatchObject([
    { paidOn: '2025-08-03', words: '转账；租金；八月' },
    { amount: '6.00' },
  ]);
});

test.each([
  [['合计,,30.00']],
  [['借方合计笔数：0,借方合计金额：0.00,贷方合计笔数：2,贷方合计金额：30.00']],
  [['总收入笔数,总收入金额,总支出笔数,总支出金额', '2,30.00,0,0.00']],
  [['#收入合计：2笔，共30.00元', '打印时间：,2025-09-01 10:00,操作员,01']],
])('account details above and the totals %j below are no lines', async (totals) => {
  const report = await previewFile(
    csvFile(
      '账号,\t5105\t,币种,人民币',
      '交易日期,20250801-20250831,余额,100.00',
      '交易日期,对方户名,贷方金额,摘要',
      '20250803,甲,10,水电费合计',
      '20250804,乙,20,',
      ...totals,
    ),
  );
  expect(report).toMatchObject({ errors: [], warnings: [], created: 2, total: '30.00' });
});

test('the sample, in GB18030 with more tabs than commas, works against the demo', async () => {
  const report = await previewFile(sampleFile('statement.csv', 'bank'));
  expect(report).toMatchObject({
    errors: [],
    created: 8,
    passedOver: 2,
    total: '21663.92',
    tallies: [
      { label: '自动入账', count: 4 },
      { label: '待认领', count: 4 },
    ],
  });
  expect(report.rows[0]).toMatchObject({
    payerAccount: '510501420036000101',
    reference: '20250804093012000001',
    company: FIRM,
  });
  const padded = (...texts) => texts.map((text) => `\t${text}\t`).join(',');
  const tabbed = await previewFile(
    csvFile(padded(...Object.keys(cells)), padded(...Object.values(cells))),
  );
  expect(tabbed.rows).toMatchObject([read]);
});

test('a binary .xls is read', async () => {
  const book = XLSX.utils.book_new();
  XLSX.utils.book_append_sheet(
    book,
    XLSX.utils.aoa_to_sheet([Object.keys(cells), Object.values(cells)]),
    '明细',
  );
  const file = new File([XLSX.write(book, { type: 'buffer', bookType: 'xls' })], '流水.xls');
  expect((await previewFile(file)).rows).toMatchObject([read]);
});

test('a rounded number is left out with a warning, and joins no two lines', async () => {
  const report = await preview(
    ['交易日', '贷方金额', '流水号', '对方账号', '余额'],
    ['20250803', 5, 2.025080312345e19, '6.22202E+18', 5],
    ['20250803', 5, 2.025080312345e19, '6.22202E+18', 10],
  );
  expect(report).toMatchObject({ errors: [], created: 2 });
  expect(report.warnings.map(({ message }) => message).join()).toMatch(
    /2 行的流水号已被表格改写.*2 行的对方账号/,
  );
});

test('what cannot be read is an error, and a reversed credit a warning', async () => {
  const report = await preview(
    ['交易日', '贷方金额', '币种'],
    ['20250803', '十二'],
    ['20250833', 5],
    ['20990101', 5],
    ['20250803', 5, '美元'],
    ['20250803', -5],
  );
  expect(report.errors.map(({ row, column }) => [row, column])).toEqual([
    [2, '收入金额'],
    [3, '交易日期'],
    [4, '交易日期'],
    [5, '币种'],
  ]);
  expect(report.warnings).toMatchObject([{ row: 6, message: expect.stringContaining('冲正') }]);
  expect((await preview(['交易日', '对方户名'], ['20250803', FIRM])).errors[0].message).toContain(
    '收入金额',
  );
});

test('the demo has lines in each state, with suggestions', async () => {
  const { rows, sums } = await (await clerk()).bankLines.list({ state: 'waiting' });
  expect(sums).toMatchObject({
    waiting: { count: 4 },
    booked: { count: 5 },
    ignored: { count: 1 },
  });
  expect([0, 1, 3].map((at) => rows[at].suggestions[0])).toMatchObject([
    { kind: 'ignore' },
    { companyName: '四川青禾源基因技术有限公司' },
    { companyName: '成都沐杉医疗器械有限公司' },
  ]);
});
