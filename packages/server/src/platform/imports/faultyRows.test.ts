import { expect, test } from 'vitest';
import { cellsOf, merging, workbookFile } from '../../testing/sheets.ts';
import { sharedPark } from '../../testing/testPark.ts';
import { FIRM, HEADER, MARCH, previewsIn, row } from './testing/previews.ts';

const park = sharedPark({ companies: 8, months: 1 });
const { preview, previewFile } = previewsIn(park);
const fileOf = ({ preview: { faultySheet } }) =>
  new File([Buffer.from(faultySheet.base64, 'base64')], faultySheet.name);
const valuesOf = async (file) =>
  (await cellsOf(file)).map((cells) => Array.from(cells, (cell) => cell?.v));

test('the sound rows go in now, and the faulty ones once they are mended in their own sheet', async () => {
  const { water } = (await park.as('finance')).bills;
  const file = workbookFile([[HEADER, row('1'), row('0102', '待定'), row('3').with(0, '犇鑫')]]);
  const faulty = fileOf(await previewFile(file));
  expect(faulty.name).toBe('表格_有误的行.xlsx');
  expect(await water.import(file, { skipFaulty: true })).toMatchObject({
    errors: [],
    created: 1,
    warnings: [{ row: 3 }, { row: 4 }],
  });

  const [header, first, second] = await valuesOf(faulty);
  expect(first.slice(-2)).toEqual(['第 3 行', '费用：“待定”不是数字']);
  const mended = workbookFile([
    [header, first.with(header.indexOf('费用（元）'), 20), second.with(0, FIRM)],
  ]);
  expect(await water.import(mended)).toMatchObject({
    warnings: [],
    created: 2,
    rows: [{ roomNum: '0102' }, { roomNum: '3' }],
    total: '30.00',
  });
});

test('a cell that was in doubt does not pass by being written out again', async () => {
  const rows = [
    HEADER,
    row('a'),
    row('b', null),
    [FIRM, 'c', 2024.1, 10],
    [FIRM, 6.2e18, MARCH, 10],
  ];
  const again = await previewFile(fileOf(await preview(rows, merging('D2:D3'))));
  expect(again.errors.map(({ column }) => column)).toEqual(['费用', '账期', '房间号']);
});

test('a fault of the header is never skipped', async () => {
  const file = workbookFile([[HEADER.with(3, '费用（美元）'), row('x'), row('y', '待定')]]);
  await expect(
    (await park.as('finance')).bills.water.import(file, { skipFaulty: true }),
  ).rejects.toThrow('单位');
});
