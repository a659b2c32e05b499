import { expect, test } from 'vitest';
import { areas } from '../../areaList.ts';
import { styledFile } from '../../testing/sheets.ts';
import { sharedPark } from '../../testing/testPark.ts';
import { readWorkbook } from '../sheets/readWorkbook.ts';
import { readTable } from './readTable.ts';
import { FIRM, MARCH } from './testing/previews.ts';

const park = sharedPark();
const definitions = areas.flatMap(({ imports = [] }) => imports);

/** The first of some plausible values that a column takes. */
function valueFor({ type }) {
  const offered = type.hint?.match(/^可填：([^、]+)/)?.[1];
  const tried = type.freeText ? ['甲', '13800138000'] : [90, FIRM, MARCH, '2024-03-01'];
  return [offered, ...tried].find((value) => value && !type.read(value, 0).problem);
}

test.each(definitions.map((definition) => [definition.kind, definition]))(
  'an import of %s passes over struck and unused rows, and tells of a hidden column',
  async (_, definition) => {
    const columns = await park.store.read((db) => definition.columns({ db, now: new Date() }));
    const needed = Object.values(columns).filter(({ required }) => required);
    const record = needed.map(valueFor);
    const rows = [
      ['序号', ...needed.map(({ label }) => label)],
      [1, ...record],
      [2, ...record],
      [3],
    ];
    const file = await styledFile(rows, (sheet) => {
      sheet.getRow(3).font = { strike: true };
      sheet.getColumn(2).hidden = true;
      sheet.getCell('C4').value = { formula: 'Z4', result: 0 };
    });
    const { sheets } = readWorkbook(new Uint8Array(await file.arrayBuffer()));
    expect(await readTable(sheets, columns, definition.amountKey)).toMatchObject({
      errors: [],
      rows: [{ row: 2, faults: [] }],
      warnings: [
        { row: 3, message: '该行带有删除线，未导入' },
        { column: needed[0].label, message: expect.stringContaining('隐藏') },
      ],
    });
  },
);
