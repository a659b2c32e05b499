import { workbookFile } from '../../../../testing/sheets.ts';
import { freshPark } from '../../../../testing/testPark.ts';

const HEADERS = {
  roomSheets: ['区域', '楼栋', '楼层', '房间号', '面积'],
  companySheets: ['企业名称', '统一社会信用代码', '联系人', '联系电话', '房间'],
  userSheets: ['姓名', '手机号', '企业名称', '角色'],
};

/** A small park, with its administrator's ways to import rows and undo that. */
export async function importingPark() {
  const park = await freshPark({ companies: 8, months: 1 });
  const api = await park.as('admin');
  const importer = (sheets) => (rows, options) =>
    api[sheets].import(workbookFile([[HEADERS[sheets], ...rows]]), options);
  const latest = async (kind) => (await api.importHistory.list({ kind })).rows[0];
  return {
    park,
    api,
    latest,
    rooms: importer('roomSheets'),
    companies: importer('companySheets'),
    users: importer('userSheets'),
    undo: async (kind) => api.importHistory.undo(await latest(kind)),
  };
}

export const faultsOf = ({ errors }) =>
  errors.map(({ row, column, message }) => `${row} ${column} ${message}`);
export const reasonsOf = ({ skipped }) =>
  skipped.map(({ label, reason }) => `${label} ${reason}`).sort();
