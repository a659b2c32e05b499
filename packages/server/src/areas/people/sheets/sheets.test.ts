import { expect, test } from 'vitest';
import { cellsOf, merging, workbookFile } from '../../../testing/sheets.ts';
import { faultsOf, importingPark, reasonsOf } from './testing/sheets.ts';

const dryRun = { dryRun: true };
const overwrite = { overwrite: true };
const CODE = '91350100M000100Y43';
const ROOMS = [
  ['东区', '甲栋', '1层', 101, '120㎡'],
  ['东区', '甲栋', 'B1', 'b01', null],
  ['东区', '乙栋', '1F', 101, 80.55],
];
const COMPANIES = [
  ['青禾制药有限公司', CODE, '王青', 13900001111, '甲栋101、B01'],
  ['白鹭检测有限公司', null, '李白', '010-66001234', null],
];
const [[QINGHE], [BAILU]] = COMPANIES;
const USERS = [
  ['王青', 13900001111, QINGHE, '超级管理员'],
  ['赵财', '+86 139 0000 2222', CODE, '财务/安全员'],
];

async function filledPark() {
  const kit = await importingPark();
  await kit.rooms(ROOMS);
  await kit.companies(COMPANIES);
  return kit;
}

test('the preview names the new regions and buildings, and a second import changes nothing', async () => {
  const { park, rooms } = await importingPark();
  const sheet = [...ROOMS, ['A', '丙栋', '三楼', '301', '60 平米']];
  const preview = await rooms(sheet, dryRun);
  expect(preview.warnings.map(({ message }) => message)).toEqual([
    '新建 1 个区域：东区',
    '新建 3 个楼栋：东区 甲栋、东区 乙栋、a 丙栋',
  ]);
  expect(await park.rows('regions', { name: '东区' })).toEqual([]);

  expect(await rooms(sheet)).toMatchObject({ created: 4 });
  const [{ id: buildingId }] = await park.rows('buildings', { name: '甲栋' });
  expect(await park.rows('rooms', { buildingId, floor: 1 })).toMatchObject([
    { number: '101', area: 12000 },
  ]);
  expect(await park.rows('rooms', { buildingId, floor: -1 })).toMatchObject([
    { number: 'B01', area: null },
  ]);
  expect(await rooms(sheet)).toMatchObject({ created: 0, unchanged: 4, warnings: [] });
});

test('a room sheet may have a title, other headers, merged places and a total', async () => {
  const { api } = await importingPark();
  const rows = [
    ['房源台账'],
    ['序号', '片区', '楼号', '所在楼层', '房号', '建筑面积（㎡）'],
    [1, '东区', '1#', '负一层', 'B101', 30],
    [2, null, null, null, 'B102', 40],
    ['合计', null, null, null, null, 70],
  ];
  const report = await api.roomSheets.import(
    workbookFile([rows], merging('B3:B4', 'C3:C4', 'D3:D4')),
    dryRun,
  );
  expect(report).toMatchObject({ errors: [], created: 2 });
  expect(report.rows[1]).toEqual({
    region: '东区',
    building: '1#',
    floor: '地下1层',
    number: 'B102',
    area: '40.00',
  });
});

test('a CSV file is read here, though not as bills', async () => {
  const { api } = await importingPark();
  const file = new File(['区域,楼栋,楼层,房号\r\n东区,甲栋,3F,0301\r\n'], '房间.csv');
  expect(await api.roomSheets.import(file)).toMatchObject({
    rows: [{ number: '0301' }],
    created: 1,
  });
  await expect(api.bills.water.import(file)).rejects.toThrow('只能上传xls、xlsx格式的文件');
});

test('a faulty room sheet names each fault and stores nothing', async () => {
  const { park, rooms } = await importingPark();
  await park.store.write((db) =>
    db.updateTable('regions').set({ retired: 1 }).where('name', '=', 'b').execute(),
  );
  const sheet = [
    ROOMS[0],
    ['东区', ' 甲栋', 2, '１０１'],
    ['东区', '甲栋', '夹层', 102],
    ['东区', '甲栋', 1, '103、104'],
    ['东区', '甲栋', 1, 105, 0],
    ['b', '甲栋', 1, 106],
    [null, '甲栋', 1, 107],
  ];
  const { errors } = await rooms(sheet, dryRun);
  expect(errors.map(({ row, column }) => [row, column])).toEqual([
    [3, '区域'],
    [4, '楼层'],
    [5, '房间号'],
    [6, '面积'],
    [7, '区域'],
    [8, '区域'],
  ]);
  await expect(rooms(sheet)).rejects.toThrow('未导入任何数据');
  expect(await park.rows('buildings', { name: '甲栋' })).toEqual([]);
});

test('companies get their rooms, and neither the sheet nor the export changes anything afterwards', async () => {
  const { api, companies } = await filledPark();
  const { rows } = await api.companies.register({ pageSize: 2 });
  expect(rows).toMatchObject([
    { name: QINGHE, creditCode: CODE, contactTel: '13900001111', outside: false, rooms: [{}, {}] },
    { name: BAILU, rooms: [] },
  ]);
  expect(await companies(COMPANIES)).toMatchObject({ created: 0, changed: 0, unchanged: 2 });
  expect(await companies([[QINGHE, null, '王青', 13900001111, '甲栋 101']])).toMatchObject({
    unchanged: 1,
  });
  expect(await api.companySheets.import(await api.companies.export({}), dryRun)).toMatchObject({
    errors: [],
    created: 0,
    changed: 0,
  });
});

test('a company sheet keeps to the rules of the form', async () => {
  const { companies } = await filledPark();
  const company = (name, code, room, tel = 13900003333) => [name, code, '张三', tel, room];
  const report = await companies(
    [
      company('一公司', CODE),
      company('二公司', CODE.replace(/3$/, '4')),
      company('三公司', null, '甲栋101'),
      company('四公司', null, '101'),
      company('五公司', null, '乙栋101'),
      company('六公司', null, '乙栋-101'),
      company('七公司', null, null, 123),
      ['八公司', null, null, 13900003333],
    ],
    dryRun,
  );
  expect(faultsOf(report)).toEqual(
    [
      /^2 统一社会信用代码 已被“青禾/,
      /^3 统一社会信用代码 .*校验不通过/,
      /^4 房间 甲栋 101 已由“青禾/,
      /^5 房间 .*请写明楼栋/,
      /^7 房间 .*已由第 6 行的企业使用/,
      /^8 联系电话/,
      /^9 联系人 联系人不能为空/,
    ].map((fault) => expect.stringMatching(fault)),
  );
});

test('users come without a password, in the roles that the sheet names', async () => {
  const { park, api, users } = await filledPark();
  expect(await users(USERS)).toMatchObject({ created: 2 });
  const [{ companyId, passwordHash }] = await park.rows('users', { phone: '13900002222' });
  expect(passwordHash).toBe('');
  expect((await api.companyUsers.list({ companyId })).rows).toMatchObject([
    { userName: '王青', isSuperAdmin: true },
    { userName: '赵财', roles: [{ id: 'companyFinance' }, { id: 'companySafety' }] },
  ]);
  expect(await users(USERS)).toMatchObject({ created: 0, unchanged: 2, warnings: [] });
});

test('a user sheet grants no park role and no second super administrator', async () => {
  const { users } = await filledPark();
  await users(USERS);
  const report = await users(
    [
      ['甲', 13900004441, BAILU, '平台管理员'],
      ['乙', 13900004442, BAILU, '成员、finance'],
      ['丙', 13900004443, QINGHE, '超管'],
      ['丁', 13900004444, BAILU, '超管'],
      ['戊', 13900004445, BAILU, '企业超级管理员'],
      ['己', 13900004446, BAILU, '老板'],
      ['庚', '010-66001234', BAILU, '员工'],
    ],
    dryRun,
  );
  expect(faultsOf(report)).toEqual(
    [
      /^2 角色 .*园区人员/,
      /^3 角色 .*园区人员/,
      /^4 角色 .*王青/,
      /^6 角色 .*第 5 行的丁/,
      /^7 角色 .*可填/,
      /^8 手机号/,
    ].map((fault) => expect.stringMatching(fault)),
  );
});

test('a user sheet changes no account that exists, even with consent', async () => {
  const { park, users } = await filledPark();
  const accounts = async () => [await park.rows('users'), await park.rows('userRoles')];
  const before = await accounts();
  const taken = before[0].filter(({ username }) => ['tenant1', 'finance'].includes(username));
  const report = await users(
    taken.map(({ phone }) => ['某人', phone, BAILU, '管理员']),
    overwrite,
  );
  expect(report).toMatchObject({ created: 0, changed: 0, kept: 2, warnings: [{}, {}] });
  expect(await accounts()).toEqual(before);
});

test('the imports are undone last to first, and each keeps what is in use', async () => {
  const { park, users, undo } = await filledPark();
  await users(USERS);
  expect(reasonsOf(await undo('room'))).toEqual(['甲栋 101 已分配给企业', '甲栋 B01 已分配给企业']);
  expect(await park.rows('buildings', { region: '东区' })).toMatchObject([{ name: '甲栋' }]);
  expect(reasonsOf(await undo('company'))).toEqual([`${QINGHE} 企业已有用户`]);

  expect(await undo('user')).toMatchObject({ removed: 2, left: 0 });
  expect(await undo('company')).toMatchObject({ removed: 1, left: 0 });
  expect(await undo('room')).toMatchObject({ removed: 2, left: 0 });
  expect(await park.rows('users', { phone: '13900001111' })).toEqual([]);
  expect(await park.rows('regions', { name: '东区' })).toEqual([]);
  expect(await park.rows('importedRecords')).toEqual([]);
});

test('an undo restores what was overwritten, and so frees the import before it', async () => {
  const { park, api, rooms, companies, latest, undo } = await filledPark();
  const first = await latest('company');
  await rooms([['东区', '乙栋', 2, 101, 99]], overwrite);
  await companies([[BAILU, null, '杜甫', 13900005555, '乙栋101']], overwrite);
  expect(await api.importHistory.undo(first)).toMatchObject({ removed: 1, left: 1 });

  expect(await undo('company')).toMatchObject({ restored: 1, left: 0 });
  expect(await undo('room')).toMatchObject({ restored: 1, left: 0 });
  expect(await park.rows('companies', { name: BAILU })).toMatchObject([{ contactName: '李白' }]);
  expect(await park.rows('rooms', { area: 8055 })).toMatchObject([{ floor: 1, companyId: null }]);
  expect(await api.importHistory.undo(first)).toMatchObject({ removed: 1, left: 0 });
});

test('an undo leaves a user who has a password or was edited', async () => {
  const { park, api, users, undo } = await filledPark();
  await users(USERS);
  const idOf = async (phone) => (await park.rows('users', { phone }))[0].id;
  await api.companyUsers.resetPassword({
    id: await idOf('13900001111'),
    password: 'Qinghe2026',
    confPwd: 'Qinghe2026',
  });
  await api.companyUsers.rename({ userId: await idOf('13900002222'), realname: '赵才' });
  expect(await undo('user')).toMatchObject({ removed: 0, left: 2 });
});

test('the history shows and undoes only the kinds that the caller may import', async () => {
  const { park, users, latest } = await filledPark();
  await users(USERS);
  const service = await park.as('service');
  expect((await service.importHistory.list({})).rows).toMatchObject([
    { kind: 'company', family: null, created: 2 },
    { kind: 'room' },
  ]);
  await expect(service.importHistory.undo(await latest('user'))).rejects.toThrow('不存在');
  await expect((await park.as('finance')).importHistory.undo(await latest('room'))).rejects.toThrow(
    '不存在',
  );
});

test.each([
  ['roomSheets', ['区域', '楼栋', '楼层', '房间号', '面积']],
  [
    'companySheets',
    ['企业名称', '统一社会信用代码', '联系人', '联系电话', '房间', '法定代表人', '注册地址'],
  ],
  ['userSheets', ['姓名', '手机号', '企业名称', '角色']],
])('the template of %s has its columns', async (sheets, labels) => {
  const { api } = await importingPark();
  const [header] = await cellsOf(await api[sheets].template());
  expect(header.map(({ v }) => v)).toEqual(labels.map((label) => expect.stringContaining(label)));
});
