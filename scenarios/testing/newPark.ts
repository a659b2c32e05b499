import * as XLSX from '@e965/xlsx';
import { addDays, addMonths, creditCheckCharacter, parkDate } from '@biopark/domain/internal';

export const range = (length) => Array.from({ length }, (_, index) => index);

/** What a file input takes. */
export function sheetFile(name, rows) {
  const book = XLSX.utils.book_new();
  XLSX.utils.book_append_sheet(book, XLSX.utils.aoa_to_sheet(rows));
  const buffer = XLSX.write(book, { type: 'buffer', bookType: name.split('.').at(-1) });
  return { name, mimeType: 'application/octet-stream', buffer };
}

export const PAYEE = {
  accountName: '云栖园区运营有限公司',
  accountBank: '锦江银行高新支行',
  accountNo: '6200123400009999',
};

/** Five buildings of eight floors, each numbered from 101. */
const rooms = range(400).map((index) => {
  const [block, floor] = [Math.floor(index / 80), (Math.floor(index / 10) % 8) + 1];
  return {
    region: block < 3 ? '东区' : '西区',
    building: `${block + 1}号楼`,
    floor,
    number: String(floor * 100 + (index % 10) + 1),
    area: 80 + (index % 7) * 35,
  };
});

export const companies = range(120).map((index) => {
  const body = `91510100MA${String(index).padStart(7, '0')}`;
  return {
    name: `成都${'青云远澄和明安泰嘉禾'[index % 10]}${'川岚源生康瑞诺微元创科芯'[Math.floor(index / 10)]}生物科技有限公司`,
    creditCode: body + creditCheckCharacter(body),
    contact: `${'赵钱孙李周吴郑王冯陈'[index % 10]}${'一二三四五六七八九十文武'[Math.floor(index / 10)]}`,
    phone: String(13900000000 + index),
    rooms: rooms.slice(index * 3, index * 3 + 2),
  };
});

const start = addMonths(`${parkDate(new Date()).slice(0, 7)}-01`, -1);

/** The first ten companies lease a third room too. */
const leases = range(130).map((index) => ({
  contractNo: `YQ-${String(index + 1).padStart(3, '0')}`,
  company: companies[index % 120],
  rooms: index < 120 ? companies[index].rooms : [rooms[(index - 120) * 3 + 2]],
  term: `${start} 至 ${addDays(addMonths(start, 24), -1)}`,
}));

export const numbersOf = (held) => held.map(({ number }) => number).join('、');

/** The spreadsheets that such a park has, in the three formats. */
export const sheets = {
  rooms: sheetFile('房间.xlsx', [
    ['区域', '楼栋', '楼层', '房间号', '面积'],
    ...rooms.map(({ region, building, floor, number, area }) => [
      region,
      building,
      `${floor}F`,
      number,
      area,
    ]),
  ]),
  companies: sheetFile('企业.xls', [
    ['企业名称', '统一社会信用代码', '联系人', '联系电话', '房间'],
    ...companies.map(({ name, creditCode, contact, phone, rooms: held }) => [
      name,
      creditCode,
      contact,
      phone,
      held[0].building + numbersOf(held),
    ]),
  ]),
  leases: sheetFile('合同.xlsx', [
    [
      '合同编号',
      '企业名称',
      '合同期限',
      '楼栋',
      '房间号',
      '合同金额',
      '付款周期',
      '出账起始日',
      '收款账号',
    ],
    ...leases.map(({ contractNo, company, term, rooms: held }) => [
      contractNo,
      company.name,
      term,
      held[0].building,
      numbersOf(held),
      240000,
      '季付',
      addMonths(start, 3),
      PAYEE.accountNo,
    ]),
  ]),
  users: sheetFile('用户.csv', [
    ['姓名', '手机号', '企业名称', '角色'],
    ...companies.map(({ contact, phone, name }) => [contact, phone, name, '超级管理员']),
  ]),
};
