import { expect, test } from 'vitest';
import { cellsOf, workbookFile } from '../../../testing/sheets.ts';
import { chargePark } from './testing/chargePark.ts';

const HEADER = ['房间号', '月份', '类型', '表号', '倍率', '上期读数', '本期读数', '旧表止数'];
const sheetOf = (...rows) => workbookFile([[HEADER, ...rows]]);
const january = (...cells) => ['Z-101', '2026年1月', '电表', ...cells];
const valuesOf = async (file) =>
  (await cellsOf(file)).map((row) => Array.from(row, (cell) => cell?.v));

async function undoLatest({ importHistory }) {
  const [latest] = (await importHistory.list({ kind: 'reading' })).rows;
  return importHistory.undo({ id: latest.id });
}

test('a park starts from a sheet of its occupied rooms, and the next comes with those readings', async () => {
  const { clerk, park, lease } = await chargePark();
  await lease('HT-Z');
  const [header, ...rows] = await valuesOf(await clerk.meters.sheet({ month: '2026.01' }));
  const [previous, current] = ['上期读数', '本期读数'].map((name) => header.indexOf(name));
  const [water, power] = rows.filter(([room]) => room === 'Z-101');
  water[previous] = 7;
  [power[previous], power[current]] = [1204.5, 1260];
  const filled = workbookFile([[header, ...rows]]);
  expect(await clerk.meters.import(filled)).toMatchObject({
    created: 2,
    unchanged: rows.length - 2,
    warnings: [{ message: '新建 1 块水表' }, { message: '新建 1 块电表' }],
  });
  expect(await clerk.meters.import(filled, { dryRun: true })).toMatchObject({
    created: 0,
    changed: 0,
  });

  const next = await clerk.meters.sheet({ month: '2026.02' });
  expect((await valuesOf(next)).slice(1).map((row) => row[previous])).toEqual([7, 1260]);
  expect(await clerk.meters.import(next, { dryRun: true })).toMatchObject({
    unchanged: 2,
    errors: [],
  });
  expect(await undoLatest(clerk)).toMatchObject({ removed: 2, left: 0 });
  expect(await park.rows('meters')).toEqual([]);
});

test('a row that cannot stand says why', async () => {
  const { clerk, meter } = await chargePark();
  await meter({ meterNo: 'D1' });
  for (const [row, cause] of [
    [january('D1', 40, 1204.5, 5), '不能小于上期读数'],
    [january('D1', 40, 1200, 1260), '与登记的上期读数 1204.5 不同'],
    [january('D1', 4, 1204.5, 1260), '与登记的倍率 40 不同'],
    [january(null, 40, 1204.5, 1260), '登记了表号'],
    [january('D2', 1, null, 9), '须填写上期读数'],
    [['无此房', '2026年1月', '电表', null, 1, 0, 9], '不是已登记的房间'],
    [['Z-101', '2026年4月', '电表', 'D1', 40, null, 1260], '还没有到'],
  ])
    expect((await clerk.meters.import(sheetOf(row), { dryRun: true })).errors).toMatchObject([
      { row: 2, message: expect.stringContaining(cause) },
    ]);
  const sound = sheetOf(january('D1', 40, 1204.5, 5, 1210), january('DI', 1, 0, 9));
  const { created, warnings } = await clerk.meters.import(sound);
  expect([created, warnings.at(-1).message]).toEqual([
    2,
    '该房间已有电表（D1），这一行将另建一块表',
  ]);
});

test('a reading is overwritten with consent until it is billed, and so is undone', async () => {
  const { clerk, meter, lease, price, issue, row } = await chargePark();
  await lease('HT-Z');
  await price('wattage', '0.83');
  const id = await meter();
  const reading = (value) => sheetOf(january(null, null, null, value));
  await clerk.meters.import(reading(1260));
  await expect(clerk.meters.import(reading(1270))).rejects.toThrow('须确认覆盖');
  await clerk.meters.import(reading(1270), { overwrite: true });
  expect(await undoLatest(clerk)).toMatchObject({ restored: 1 });
  await issue('2026.01');
  const [, first] = (await clerk.importHistory.list({ kind: 'reading' })).rows;
  expect((await clerk.importHistory.undo({ id: first.id })).skipped).toMatchObject([
    { reason: '该读数已出账' },
  ]);
  expect(await clerk.meters.import(reading(1280), { overwrite: true })).toMatchObject({ kept: 1 });
  expect(await row(id, '2026.01')).toMatchObject({ currentReading: '1260' });
});

test('a bill sheet or form with readings and a price needs no cost, and one that is given stays', async () => {
  const { clerk, price, enter } = await chargePark();
  const { wattage } = clerk.bills;
  const header = ['企业名称', '房间号', '账期', '上期读数', '本期读数', '倍率', '单价'];
  const line = (room, ...cells) => ['成都犇鑫生物科技有限公司', room, '2025年6月', ...cells];
  const preview = (...rows) => wattage.import(workbookFile([rows]), { dryRun: true });
  const unpriced = [header, line('甲', 1204.5, 1260, 40, 0.83), line('乙', 0, 10)];
  expect((await preview(...unpriced)).errors).toMatchObject([
    { row: 3, column: '费用', message: '收费标准中没有适用的单价，请填写单价或费用' },
  ]);
  await price('wattage', '0.5');
  const file = workbookFile([unpriced]);
  expect(await wattage.import(file)).toMatchObject({
    rows: [
      { cost: '1842.60', usage: '2220' },
      { cost: '5.00', unitPrice: '0.5' },
    ],
    total: '1847.60',
    warnings: [],
  });
  expect(await wattage.import(file, { dryRun: true })).toMatchObject({ unchanged: 2 });
  expect(
    await preview(
      [...header, '费用'],
      line('丙', 0, 10, 1, 1, 77),
      line('丁', 0, null, 1, 1),
      line('戊', 9, 1),
    ),
  ).toMatchObject({
    rows: [{ cost: '77.00' }],
    errors: [{ message: '费用不能为空' }, { message: expect.stringContaining('小于上期读数') }],
  });

  const bill = await enter('wattage', { previousReading: '0', currentReading: '30' });
  expect(bill).toMatchObject({ cost: '15.00', usage: '30', unitPrice: '0.5' });
  expect(await wattage.edit({ ...bill, cost: undefined, unitPrice: '2' })).toMatchObject({
    cost: '60.00',
  });
  await expect(enter('water', { currentReading: '30' })).rejects.toThrow('请输入费用');
});
