import { settlementCalls } from '@biopark/domain/internal';
import { expect, test } from 'vitest';
import { freshPark } from '../../../testing/testPark.ts';
import { areaColumnsOf, areaTree } from '../companies/areas.ts';
import { NEWCOMER, refusedFields, REJECTED, uploadPicture } from './testing/applicants.ts';

const form = (changes) => ({
  name: '东莞松山湖生物科技有限公司',
  creditCode: '91350100m000100y43',
  legalRepresentative: '罗若琳',
  establishmentDate: '2021-06-18',
  capital: '1200.5',
  capitalUnit: '万元',
  capitalType: '人民币',
  area: ['440000', '441900'],
  registerAddr: '科技二路1号',
  businessContacts: '唐子墨',
  businessContactPosition: '总经理',
  businessContactTel: '0769-22881234',
  whetherSettled: false,
  roomIds: [],
  ...changes,
});

async function applying(options) {
  const park = await freshPark(options);
  return { park, api: await park.as(NEWCOMER), reviewer: await park.as('service') };
}

test('every path through the area tree gives real codes, and never the synthetic one', () => {
  const leaves = (nodes, above = []) =>
    nodes.flatMap(({ id, children }) =>
      children.length > 0 ? leaves(children, [...above, id]) : [[...above, id]],
    );
  const paths = leaves(areaTree());
  expect(paths).toContainEqual(['440000', '441900']);
  expect(paths).toContainEqual(['810000', '99999', '810101']);
  const faulty = paths.filter((path) => !/^\d{6}$/.test(areaColumnsOf(path)?.cityCode));
  expect(faulty).toEqual([]);
});

test('a rejected application is corrected as a new version, and the old decision stays', async () => {
  const { park, api, reviewer } = await applying();
  const logo = await uploadPicture(api);
  const first = await api.settlements.apply(form({ logo }));
  await reviewer.settlements.decide(first.id, { state: -1, reason: '地址有误' });
  expect(await api.settlements.mine()).toMatchObject([
    { auditOpinion: '地址有误', creditCode: '91350100M000100Y43', areaName: '广东省 / 东莞市' },
  ]);

  park.passMinutes(5);
  const area = ['110000', '99999', '110108'];
  const second = await api.settlements.apply(form({ logo, area, previousId: first.id }));
  expect(await api.settlements.mine()).toMatchObject([
    { id: second.id, auditState: 0, cityCode: '110100', areaName: '北京市 / 海淀区' },
    {
      id: first.id,
      auditState: -1,
      auditOpinion: '地址有误',
      superseded: true,
      districtCode: null,
    },
  ]);
  expect(await reviewer.settlements.detail(second.id)).toMatchObject({
    capital: '1200.5',
    logoFile: { id: logo },
    timeline: [{ action: '提交申请' }, { note: '地址有误' }, { action: '重新提交' }],
  });
  expect((await api.workbench.applications({})).rows).toMatchObject([
    { stage: 'waiting', link: '/settleApply' },
    { stage: 'closed', note: '地址有误' },
  ]);

  await reviewer.settlements.decide(second.id, { state: -1, reason: '仍有误' });
  await expect(api.settlements.apply(form({ previousId: first.id }))).rejects.toThrow('重新提交过');
});

test('rooms travel as building, floor and room ids, whatever the building is called', async () => {
  const { park, api, reviewer } = await applying({ env: { BIOPARK_PLAIN_JSON: 'true' } });
  await reviewer.places.addRooms({
    region: 'a',
    building: 'Z/1,北楼',
    floor: -1,
    numbers: 'Z1 Z2',
  });
  const building = (await api.places.buildingTree()).find(({ name }) => name === 'Z/1,北楼');
  const [floor] = building.children;
  const roomIds = floor.children.map(({ id }) => id);
  await api.settlements.apply(form({ whetherSettled: true, roomIds }));

  const response = await fetch(park.baseUrl + settlementCalls.mine.path, {
    method: 'POST',
    headers: { 'X-Access-Token': api.token, 'Content-Type': 'application/json' },
    body: '{}',
  });
  const [{ settled_number: wire }] = (await response.json()).data;
  expect(wire.split('/').map((entry) => entry.split(','))).toEqual(
    roomIds.map((id) => [building.id, floor.id, id]),
  );
  expect(await api.settlements.mine()).toMatchObject([
    { roomIds, rooms: [{ name: 'Z/1,北楼 地下1层 Z1' }, {}] },
  ]);
  await expect(reviewer.places.deleteRoom(roomIds[0])).rejects.toThrow('有入驻申请');
});

test('bad input is refused by field, and stores nothing', async () => {
  const { park, api } = await applying();
  const [known] = await park.rows('companies');
  const notes = await api.files.upload(new File(['文字'], '说明.txt'));
  const registered = '该企业已在园区登记，请申请加入该企业或联系园区';
  const incomplete = { area: '请选择完整的所在地区' };
  for (const [changes, fields] of [
    [{ creditCode: '91350100M000100Y44' }, { creditCode: expect.stringContaining('校验不通过') }],
    [{ creditCode: known.creditCode }, { creditCode: registered }],
    [{ name: ` ${known.name}` }, { name: registered }],
    [{ area: ['510000', '510100'] }, incomplete],
    [{ area: ['110000', '99999'] }, incomplete],
    [{ area: ['110000', '99999', '310101'] }, incomplete],
    [{ whetherSettled: true }, { roomIds: '请选择入驻房间' }],
    [{ whetherSettled: true, roomIds: ['x'] }, { roomIds: '所选房间已被删除，请重新选择' }],
    [{ establishmentDate: '2026-03-19' }, { establishmentDate: '成立日期不能晚于今天' }],
    [{ capital: '1.001', capitalUnit: '元' }, { capital: '注册资本最多保留2位小数' }],
    [{ logo: notes.id }, { logo: '企业标志应为图片' }],
  ])
    expect(await refusedFields(api.settlements.apply(form(changes)))).toEqual(fields);
  expect(await api.settlements.mine()).toEqual([]);
});

test('only a user without a company applies, one application at a time', async () => {
  const { park, api, reviewer } = await applying();
  await expect(reviewer.settlements.apply(form())).rejects.toThrow('园区人员');
  await expect((await park.as('tenant1')).settlements.apply(form())).rejects.toThrow('已加入');
  await Promise.allSettled([1, 2, 3].map(() => api.settlements.apply(form())));
  expect(await api.settlements.mine()).toHaveLength(1);
});

test('of two applicants for one company and room, the reviewer is warned and one wins', async () => {
  const { park, api, reviewer } = await applying();
  const { rows } = await reviewer.places.rooms({ state: 'free', pageSize: 100 });
  const wish = { whetherSettled: true, roomIds: [rows.at(-1).id] };
  const ours = await api.settlements.apply(form(wish));
  const theirs = await (
    await park.as(REJECTED)
  ).settlements.apply(form({ ...wish, name: '另一家' }));
  expect((await reviewer.settlements.detail(ours.id)).warnings).toEqual(
    expect.arrayContaining([
      '待审核的“另一家”填写了相同的统一社会信用代码',
      `待审核的“另一家”也申请了房间 ${rows.at(-1).number}`,
    ]),
  );
  expect((await api.settlements.mine())[0].warnings).toEqual([]);
  const answers = await Promise.allSettled(
    [ours, theirs].map(({ id }) => reviewer.settlements.decide(id, { state: 1 })),
  );
  expect(answers.map(({ status }) => status).toSorted()).toEqual(['fulfilled', 'rejected']);
});

test("nobody reaches another applicant's versions or files", async () => {
  const { park, api } = await applying();
  const other = await park.as(REJECTED);
  const [theirs] = await other.settlements.mine();
  const logo = await uploadPicture(other);
  await other.settlements.apply(form({ logo }));
  await expect(api.settlements.apply(form({ previousId: theirs.id }))).rejects.toThrow('不存在');
  await expect(api.settlements.apply(form({ logo }))).rejects.toThrow('附件不存在');
  for (const stranger of [api, await park.as('tenant1')]) {
    await expect(stranger.files.view(logo)).rejects.toMatchObject({ kind: 'notFound' });
    expect(await stranger.settlements.mine()).toEqual([]);
  }
});

test('a district that the tree lacks is typed, and the names are stored', async () => {
  const { park, api } = await applying();
  const area = ['500000', '99999', 'other'];
  const refused = (changes) => refusedFields(api.settlements.apply(form(changes)));
  expect(await refused({ area })).toEqual({ districtName: '请输入区县名称' });
  expect(await refused({ area: ['440000', '441900', 'other'], districtName: '松山湖' })).toEqual({
    area: '请选择完整的所在地区',
  });
  const { id } = await api.settlements.apply(form({ area, districtName: '两江新区' }));
  const stored = { cityCode: '500100', districtCode: null, areaName: '重庆市 / 两江新区' };
  expect(await park.rows('settlements', { id })).toMatchObject([stored]);
  expect(await api.settlements.mine()).toMatchObject([stored]);
});

test('a draft keeps a half-chosen area', async () => {
  const { api } = await applying();
  await api.settlementDraft.save({ area: ['510000', ''] });
  expect((await api.settlementDraft.get()).fields.area).toEqual(['510000', '']);
});

test("the approval's message names a withheld room, and every version passes to the company", async () => {
  const { park, api, reviewer } = await applying();
  const room = (await park.rows('rooms')).find(({ companyId }) => companyId);
  const first = await api.settlements.apply(form());
  await reviewer.settlements.decide(first.id, { state: -1, reason: '请选择房间' });
  const { id } = await api.settlements.apply(
    form({ whetherSettled: true, roomIds: [room.id], previousId: first.id }),
  );
  await reviewer.settlements.decide(id, { state: 1 });
  const [{ body }] = await park.rows('messages', { subjectId: id });
  expect(body).toContain(`房间 ${room.number} 已被占用，未能分配`);
  const [{ companyId }] = await park.rows('users', { username: NEWCOMER });
  expect(await park.rows('settlements', { companyId })).toHaveLength(2);

  await park.store.write((db) =>
    db
      .updateTable('users')
      .set({ companyId: null, mustChangePassword: 0 })
      .where('username', '=', NEWCOMER)
      .execute(),
  );
  expect(await (await park.as(NEWCOMER)).settlements.mine()).toEqual([]);
});
