import { billFamilies } from '@biopark/domain/internal';
import { describe, expect, test } from 'vitest';
import { formatted, merging, workbookFile } from '../../testing/sheets.ts';
import { sharedPark } from '../../testing/testPark.ts';
import { FIRM, HEADER, MARCH, previewsIn, row } from './testing/previews.ts';

const park = sharedPark();
const { preview, previewFile } = previewsIn(park);
const NAMES = HEADER.slice(0, 3);
const saying = (words) => ({ message: expect.stringContaining(words) });

describe('a subtotal in place of a room', () => {
  const rows = (label, sum) => [HEADER, row('1'), row('2'), row(label, sum), row('3')];

  test.each(['A1栋小计', '小计：A1栋', '合计（一号楼东区）', '一期汇总', 'Block A Subtotal'])(
    '%s is no bill',
    async (label) => {
      expect(await preview(rows(label, 20))).toMatchObject({ warnings: [], total: '30.00' });
    },
  );

  test('is told of when it is not the sum of the rows above', async () => {
    expect(await preview(rows('A1栋小计', 25))).toMatchObject({
      warnings: [{ row: 4, ...saying('按小计行跳过') }],
      total: '30.00',
    });
  });
});

describe('an unused row of a template', () => {
  const around = (cells) => preview([['序号', ...HEADER, '单价'], [1, ...row('1')], cells]);

  test.each([
    ['a number and a formula', [2, null, null, null, { t: 'n', v: 0, f: 'G3*2' }]],
    ['a price and a dash', [2, null, null, null, formatted(0, '0.00;-0.00;"-"'), null, 4.5]],
    ['links to empty cells', [2, 0, 0, 0, 0, formatted(0, 'yyyy-mm-dd')]],
  ])('with %s is passed over', async (_, cells) => {
    expect(await around(cells)).toMatchObject({ errors: [], warnings: [], created: 1 });
  });

  test.each([
    ['a period', [2, null, null, MARCH, 0]],
    ['a look-up that finds nothing', [2, { t: 'e', v: 0x2a }, null, null, { t: 'e', v: 0x07 }]],
  ])('with %s is passed over and told of', async (_, cells) => {
    expect(await around(cells)).toMatchObject({ errors: [], warnings: [saying('预先填好')] });
  });

  test.each([
    ['a company', [2, FIRM, null, null, 0]],
    ['an amount', [2, null, null, MARCH, 10]],
    ['a broken link', [2, { t: 'e', v: 0x17 }, null, null, 0]],
  ])('is not one that has %s', async (_, cells) => {
    expect((await around(cells)).errors[0]).toMatchObject({ row: 3 });
  });
});

describe('a grouped header', () => {
  const FIGURES = ['用量', '金额', '用量', '金额'];
  const BLANKS = [null, null, null];
  const HEADINGS = ['电费', null, '水费', null];
  const record = [FIRM, '1', MARCH, 500, 400, 20, 90];
  const twoRows = [
    [...NAMES, ...HEADINGS],
    [...BLANKS, ...FIGURES],
  ];

  test.each([
    ['merged', twoRows, merging('D1:E1', 'F1:G1', 'A1:A2', 'B1:B2', 'C1:C2')],
    ['not merged', twoRows],
    [
      'above the names',
      [
        [...BLANKS, ...HEADINGS],
        [...NAMES, ...FIGURES],
      ],
      merging('D1:E1', 'F1:G1'),
    ],
    [
      'of three rows',
      [twoRows[0], [...BLANKS, '抄表', '结算', '抄表', '结算'], twoRows[1]],
      merging('D1:E1', 'F1:G1', 'A1:A3', 'B1:B3', 'C1:C3'),
    ],
  ])('%s gives each family its own figures', async (_, top, adjust) => {
    const { water, wattage } = (await park.as('finance')).bills;
    const file = workbookFile([[...top, record]], adjust);
    const reports = [
      await water.import(file, { dryRun: true }),
      await wattage.import(file, { dryRun: true }),
    ];
    expect(reports).toMatchObject([
      { errors: [], rows: [{ usage: '20', cost: '90.00' }] },
      { errors: [], rows: [{ usage: '500', cost: '400.00' }] },
    ]);
  });

  test.each(['电费', '上月欠费'])('with only %s has no cost of water', async (heading) => {
    const rows = [[...NAMES, heading], [...BLANKS, '用量', '金额'], record.slice(0, 5)];
    expect((await preview(rows, merging('D1:E1'))).errors).toMatchObject([saying('缺少必填列')]);
  });
});

describe("another family's name", () => {
  const families = Object.keys(billFamilies);

  test.each(families)('in a title gets a warning from an import of %s', async (family) => {
    const api = (await park.as('finance')).bills[family];
    const header = [...HEADER, '载体', '会议室名称', '使用时间', '租赁设备', '账单编号'];
    const titles = families.map((titled) => [`2024年3月${billFamilies[titled].label}明细`]);
    const { warnings } = await api.import(workbookFile([[...titles, header]]), { dryRun: true });
    const doubted = warnings.filter(({ message }) => message.includes('选错了文件'));
    expect(doubted.map((warning) => families[warning.row - 1])).toEqual(
      families.filter((other) => other !== family),
    );
  });

  test('beside its own gets none', async () => {
    expect((await preview([['三月水电费明细'], HEADER, row('1')])).warnings).toEqual([]);
  });

  const named = (...names) =>
    workbookFile(
      names.map((_, index) => [HEADER, row(`${index}`)]),
      (_, book) => {
        names.forEach((name, index) => (book.Sheets[name] = book.Sheets[book.SheetNames[index]]));
        book.SheetNames = names;
      },
    );

  test('as the name of the only sheet gets a warning', async () => {
    expect(await previewFile(named('电费明细'))).toMatchObject({
      created: 1,
      warnings: [saying('写的是电费，而正在导入的是水费账单')],
    });
  });

  test('keeps a sheet out when the family has one of its own', async () => {
    expect(await previewFile(named('电费', '水费'))).toMatchObject({
      rows: [{ roomNum: '1' }],
      warnings: [saying('未导入')],
    });
  });
});
