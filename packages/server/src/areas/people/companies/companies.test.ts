import { fromFen } from '@biopark/domain/internal';
import { expect, test } from 'vitest';
import { readWorkbook } from '../../../platform/sheets/readWorkbook.ts';
import { freshPark } from '../../../testing/testPark.ts';

const entry = (name, roomIds = []) => ({
  name,
  contactName: '唐子墨',
  contactTel: '028-85551234',
  roomIds,
});

async function managing() {
  const park = await freshPark();
  const api = await park.as('service');
  const place = { region: 'a', building: '九号楼', floor: 3 };
  await api.places.addRooms({ ...place, numbers: 'x-301，Ｘ－３０２、x-301\nx-303' });
  const { rows: rooms } = await api.places.rooms({ keyword: '九号' });
  async function edit(id, changes) {
    const { version, name, rooms: held } = await api.companies.profile(id);
    const roomIds = held.map((room) => room.id);
    return api.companies.edit({ ...entry(name, roomIds), id, version, ...changes });
  }
  return { park, api, place, rooms, edit };
}

test('rooms are added by the floor, and a number is never used twice in a building', async () => {
  const { api, place, rooms } = await managing();
  expect(rooms.map(({ number }) => number)).toEqual(['X-301', 'X-302', 'X-303']);
  await expect(api.places.addRooms({ ...place, numbers: 'X-304 x-302' })).rejects.toThrow(
    '房号已存在：X-302',
  );
  await expect(api.places.addRooms({ ...place, floor: 0, numbers: 'Y' })).rejects.toThrow('楼层');
  await expect(api.places.editRoom({ ...rooms[0], number: 'X-303' })).rejects.toThrow('已存在');
  await api.places.editRoom({ ...rooms[0], number: 'x-300' });
  await expect(api.places.editRoom(rooms[0])).rejects.toMatchObject({ kind: 'conflict' });

  await api.companies.add(entry('甲公司', [rooms[1].id]));
  await expect(api.places.deleteRoom(rooms[1].id)).rejects.toThrow('正在使用');
  await api.places.deleteRoom(rooms[2].id);
  expect(await api.places.rooms({ keyword: 'x-30' })).toMatchObject({
    total: 2,
    taken: 1,
    buildings: 1,
    rows: [{ number: 'X-300', company: null }, { company: { name: '甲公司' } }],
  });
});

test('of two companies that want one room, only one is added', async () => {
  const { api, rooms } = await managing();
  const answers = await Promise.allSettled(
    ['甲公司', '乙公司'].map((name) => api.companies.add(entry(name, [rooms[0].id]))),
  );
  expect(answers.flatMap(({ reason }) => reason?.message ?? [])).toEqual([
    '房间 X-301 已由其他企业使用',
  ]);
  const { rows } = await api.companies.list({ pageSize: 50 });
  expect(rows.filter(({ name }) => /^[甲乙]公司$/.test(name))).toHaveLength(1);
});

test('a former name still finds its company, and no other may take it', async () => {
  const { api, edit } = await managing();
  const { id } = await api.companies.add(entry('甲公司（成都）'));
  await edit(id, { name: '甲公司(成都)' });
  expect((await api.companies.profile(id)).formerNames).toEqual([]);

  await edit(id, { name: '乙公司' });
  expect((await api.companies.list({ name: '甲公司' })).rows).toEqual([{ id, name: '乙公司' }]);
  await expect(api.companies.add(entry('甲公司（成都）'))).rejects.toThrow('“乙公司”的曾用名');
  await expect(edit(id, { version: 1 })).rejects.toMatchObject({ kind: 'conflict' });

  await edit(id, { name: '甲公司（成都）' });
  expect((await api.companies.profile(id)).formerNames).toEqual(['乙公司']);
});

test('an edit gives and takes back rooms, and the timeline says which', async () => {
  const { api, rooms, edit } = await managing();
  const { id } = await api.companies.add(entry('甲公司', [rooms[0].id, rooms[1].id]));
  await edit(id, { roomIds: [rooms[1].id, rooms[2].id] });
  const profile = await api.companies.profile(id);
  expect(profile.rooms.map(({ number }) => number)).toEqual(['X-302', 'X-303']);
  expect(profile.timeline.slice(-2)).toMatchObject([
    { action: '收回房间', note: 'X-301' },
    { action: '分配房间', note: 'X-303' },
  ]);
});

test('moving out frees the rooms and leaves the debts, which billing can still reach', async () => {
  const { park, api, rooms, edit } = await managing();
  const owed = (await park.rows('bills')).filter(
    (bill) =>
      !bill.deletedAt && bill.cost > bill.paid && bill.payDate && bill.payDate < '2026-03-18',
  );
  const { companyId: id } = owed[0];
  const own = owed.filter((bill) => bill.companyId === id);
  const fen = own.reduce((sum, bill) => sum + bill.cost - bill.paid, 0);

  await expect(api.companies.moveOut({ id, date: '2026-03-19' })).rejects.toThrow('不能晚于今天');
  expect((await api.companies.profile(id)).debt).toEqual({
    bills: own.length,
    amount: fromFen(fen),
  });
  await api.companies.moveOut({ id, date: '2026-03-18' });
  const profile = await api.companies.profile(id);
  expect(profile.rooms).toEqual([]);
  expect(profile.debt.bills).toBeGreaterThan(0);
  expect((await (await park.as('editor')).companies.profile(id)).debt).toBeNull();
  expect((await api.companies.list({ name: profile.name })).rows).toEqual([
    { id, name: profile.name, movedOutOn: '2026-03-18' },
  ]);
  expect(await api.workbench.search({ keyword: profile.name })).toContainEqual(
    expect.objectContaining({ id, note: '企业（已迁出）' }),
  );
  await expect(edit(id, { roomIds: [rooms[0].id] })).rejects.toThrow('请先办理迁回');

  const file = await api.companies.export({ state: 'movedOut' });
  const sheet = JSON.stringify(readWorkbook(new Uint8Array(await file.arrayBuffer())));
  expect(sheet.match(/91510100MA\w{8}/g)).toContain(profile.creditCode);

  await api.companies.moveBack(id);
  expect((await api.companies.register({ state: 'movedOut' })).total).toBe(0);
});
