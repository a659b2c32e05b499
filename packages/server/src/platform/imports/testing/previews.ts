import { workbookFile } from '../../../testing/sheets.ts';

export const FIRM = '成都犇鑫生物科技有限公司';
export const HEADER = ['企业名称', '房间号', '账期', '费用', '缴费日期'];
export const MARCH = '2024.03.01-2024.03.31';
export const row = (room, cost = 10) => [FIRM, room, MARCH, cost];

/** A header and one sound row, but for one cell. */
export const withCell = (column, cell) => [
  HEADER,
  Object.assign(row('101'), { [HEADER.indexOf(column)]: cell }),
];

/** Dry runs of water bills in a park. */
export function previewsIn(park) {
  const previewFile = async (file) =>
    (await park.as('finance')).bills.water.import(file, { dryRun: true });
  return { previewFile, preview: (rows, adjust) => previewFile(workbookFile([rows], adjust)) };
}
