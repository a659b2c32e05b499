import { expect, test } from 'vitest';
import { merging, workbookFile } from '../../../testing/sheets.ts';
import { freshPark } from '../../../testing/testPark.ts';

const FIRM = '成都犇鑫生物科技有限公司';
const HEADER = [
  '企业名称',
  '房间号',
  '账期',
  '上月读数',
  '本月读数',
  '倍率',
  '用电量',
  '单价（元/度）',
  '电费',
];
const sheetOf = (rows, adjust) =>
  workbookFile([[HEADER, ...rows.map((row) => [FIRM, ...row])]], adjust);

test('readings are kept, exported and edited, and a price may be merged over rows', async () => {
  const { wattage } = (await (await freshPark()).as('finance')).bills;
  const rows = [
    ['1', '2024年3月', 100, 110.5, 40, 420, 0.8512, 357.5],
    ['2', '2024年3月', 0, 10, null, 10, null, 8.51],
  ];
  expect(await wattage.import(sheetOf(rows, merging('H2:H3')))).toMatchObject({
    created: 2,
    warnings: [],
    total: '366.01',
  });
  const [bill] = (await wattage.list({ endM: '2024.03' })).rows;
  expect(bill).toMatchObject({
    previousReading: '100',
    currentReading: '110.5',
    multiplier: '40',
    unitPrice: '0.8512',
  });
  expect(await wattage.import(await wattage.export({}), { dryRun: true })).toMatchObject({
    created: 0,
    changed: 0,
    kept: 0,
    warnings: [],
  });
  expect(await wattage.edit({ ...bill, currentReading: '111', unitPrice: null })).toMatchObject({
    currentReading: '111',
    unitPrice: null,
    cost: '357.50',
  });
});

test('readings that disagree give warnings, and never change the cost', async () => {
  const { wattage } = (await (await freshPark()).as('finance')).bills;
  await wattage.import(sheetOf([['1', '2024年3月', 100, 110, 1, 10, 1, 10]]));
  const report = await wattage.import(
    sheetOf([
      ['1', '2024年4月', 111, 121, 1, 10, 1, 10],
      ['2', '2024年4月', 0, 10, 2, 10, 1.5, 16],
      ['3', '2024年4月', 9, 1, 1, 2, 1, 2],
    ]),
  );
  expect(report).toMatchObject({ created: 3, total: '28.00' });
  expect(report.warnings).toEqual([
    { row: 2, column: '上期读数', message: '与上一期账单的本期读数 110 不一致' },
    { row: 3, column: '用量', message: '按读数应为 20，与所填的 10 不符' },
    { row: 3, column: '费用', message: '按单价应为 15，仍按所填的 16.00 导入' },
    { row: 4, column: '本期读数', message: '本期读数小于上期读数，请核对是否换过表' },
  ]);
});
