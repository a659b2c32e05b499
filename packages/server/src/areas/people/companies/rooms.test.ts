import { occupancyOf, sumOfTallies, tallyOf } from '@biopark/domain/internal';
import { expect, test } from 'vitest';
import { insertAll } from '../../../platform/db/queries.ts';
import { createRooms } from './rooms.ts';
import { HEADER } from '../../../platform/imports/testing/previews.ts';
import { workbookFile } from '../../../testing/sheets.ts';
import { freshPark } from '../../../testing/testPark.ts';

const TODAY = '2026-03-18';
const contact = { contactName: '唐子墨', contactTel: '028-85551234' };

/** 101 and 102 in each of two buildings, and two companies without rooms. */
async function twoBuildings() {
  const park = await freshPark();
  const api = await park.as('admin');
  const floor = { floor: 1, numbers: '101 102' };
  await api.places.addRooms({ ...floor, region: 'n', building: '东楼', area: '100' });
  await api.places.addRooms({ ...floor, region: 'w', building: '西楼', area: '300.5' });
  const rooms = async (keyword, filters) => (await api.places.rooms({ keyword, ...filters })).rows;
  const add = async (name, roomIds = []) =>
    (await api.companies.add({ name, ...contact, roomIds })).id;
  async function give(id, roomIds) {
    const { version, name } = await api.companies.profile(id);
    return api.companies.edit({ id, version, name, ...contact, roomIds });
  }
  const [model] = await park.rows('contracts');
  let serial = 0;
  const lease = (companyId, room, startDate, endDate, more) =>
    park.store.write(async (db) => {
      const id = `ZL-${++serial}`;
      const terms = { companyId, startDate, endDate, terminatedOn: null, reviewState: 1, ...more };
      await db
        .insertInto('contracts')
        .values({ ...model, id, contractNo: id, ...terms })
        .execute();
      await db.insertInto('contractRooms').values({ contractId: id, roomId: room.id }).execute();
    });
  const [east, west] = [await rooms('东楼'), await rooms('西楼')];
  return {
    park,
    api,
    rooms,
    give,
    lease,
    east,
    west,
    first: await add('甲公司'),
    second: await add('乙公司'),
  };
}

test('a building is added, renamed, moved with its rooms, and deleted once empty', async () => {
  const { api, rooms, east } = await twoBuildings();
  const { places } = api;
  const named = async (name) => (await places.buildings()).find((one) => one.name === name);
  await expect(places.addBuilding({ region: 'n', name: '东 楼' })).rejects.toThrow('已有楼栋');
  await expect(places.addBuilding({ region: '无', name: '南楼' })).rejects.toThrow('区域');
  await places.addBuilding({ region: 'n', name: '南楼' });
  expect(await named('南楼')).toMatchObject({ rooms: 0, area: '0.00' });

  const building = await named('东楼');
  await expect(places.editBuilding({ ...building, name: '南楼' })).rejects.toThrow('已有楼栋');
  await places.editBuilding({ ...building, region: 'a', name: '北楼' });
  await expect(places.editBuilding(building)).rejects.toMatchObject({ kind: 'conflict' });
  await expect(places.editRoom(east[0])).rejects.toMatchObject({ kind: 'conflict' });
  expect(await rooms('北楼')).toMatchObject(east.map(({ id }) => ({ id, region: 'a' })));

  await expect(places.deleteBuilding(building.id)).rejects.toThrow('还有 2 个房间');
  for (const { id } of east) await places.deleteRoom(id);
  await places.deleteBuilding(building.id);
  expect(await named('北楼')).toBeUndefined();
});

test('an area is checked, kept by an edit that omits it, and cleared by null', async () => {
  const { api, rooms, east } = await twoBuildings();
  const edit = async (area) => {
    await api.places.editRoom({ ...(await rooms('东楼101'))[0], area });
    return (await rooms('东楼 101'))[0].area;
  };
  for (const area of ['0', '-1', '1.234', '很大', '1000001'])
    await expect(edit(area)).rejects.toThrow('面积');
  expect([await edit('８８.5'), await edit(undefined), await edit(null)]).toEqual([
    '88.50',
    '88.50',
    null,
  ]);
  await expect(api.places.editRoom({ ...east[1], region: 'w', building: '西楼' })).rejects.toThrow(
    '该楼栋的房号已存在：102',
  );
});

test('a number that two buildings have is shown with its building', async () => {
  const { api, give, east, west, first, second } = await twoBuildings();
  await give(first, [east[0].id, west[0].id]);
  const profile = await api.companies.profile(first);
  expect(profile.rooms.map(({ fullName }) => fullName).sort()).toEqual(['东楼 101', '西楼 101']);
  expect(profile.timeline.at(-1).note).toContain('西楼 101');
  await expect(give(second, [west[0].id])).rejects.toThrow('房间 西楼 101 已由其他企业使用');
  expect(await api.workbench.search({ keyword: '西楼101' })).toMatchObject([
    { label: '西楼 101 甲公司' },
  ]);

  await api.places.addRooms({ region: 'a', building: '西楼', floor: 1, numbers: '101' });
  await expect(give(second, [west[0].id])).rejects.toThrow('房间 w 西楼 101 已');
  const names = (await api.places.buildingTree()).map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(['a 西楼', 'w 西楼', '东楼']));
});

test('a leased room is in use, cannot be given away or deleted, and is not allocated by an edit', async () => {
  const { park, api, rooms, give, lease, east, first, second } = await twoBuildings();
  await lease(first, east[0], '2026-01-01', TODAY);
  await lease(first, east[1], '2026-03-19', '2026-12-31');
  expect(await rooms('东楼', { state: 'free' })).toEqual([]);
  expect(await rooms('东楼')).toMatchObject([
    { company: { name: '甲公司' }, lease: { endDate: TODAY } },
    { company: null, nextLease: { startDate: '2026-03-19', company: { name: '甲公司' } } },
  ]);
  await expect(give(second, [east[0].id])).rejects.toThrow('已由其他企业使用');
  await expect(give(second, [east[1].id])).rejects.toThrow('已签约给其他企业');
  await expect(api.places.deleteRoom(east[0].id)).rejects.toThrow('正在使用');
  await expect(api.places.deleteRoom(east[1].id)).rejects.toThrow('合同 ZL-2');

  await give(first, [east[0].id]);
  expect(await park.rows('rooms', { companyId: first })).toEqual([]);
  await give(first, []);
  expect((await api.companies.profile(first)).rooms).toMatchObject([
    { number: '101', leased: true },
  ]);
  await api.companies.moveOut({ id: first, date: TODAY });
  expect(await rooms('东楼', { state: 'free' })).toHaveLength(2);
});

test('a lease that is over, unapproved or ended before it began holds nothing', async () => {
  const { rooms, lease, east, first } = await twoBuildings();
  await lease(first, east[0], '2025-01-01', '2026-03-17');
  await lease(first, east[0], '2026-01-01', '2026-12-31', { reviewState: 0 });
  await lease(first, east[1], '2026-01-01', '2026-12-31', { terminatedOn: '2026-03-17' });
  await lease(first, east[1], '2026-06-01', '2026-12-31', { terminatedOn: '2026-05-31' });
  expect(await rooms('东楼', { state: 'free' })).toHaveLength(2);
});

test('the list, the buildings, the map and the cockpit agree on the occupancy', async () => {
  const { park, api, give, lease, east, west, first, second } = await twoBuildings();
  await api.places.addRooms({ region: 'w', building: '西楼', floor: -1, numbers: 'B1' });
  await give(first, [east[0].id]);
  await lease(second, west[0], '2026-01-01', '2026-12-31');
  await lease(second, west[1], '2026-04-01', '2026-12-31');

  const { buildings } = await (await park.as('finance')).places.roomMap();
  const tally = tallyOf(buildings.flatMap(({ rooms }) => rooms));
  const page = await api.places.rooms({});
  expect(sumOfTallies([{ ...page, rooms: page.total }])).toEqual(tally);
  expect(sumOfTallies(await api.places.buildings())).toEqual(tally);
  const { regions } = await api.cockpit.occupancy();
  expect(sumOfTallies(regions)).toEqual(tally);
  const region = regions.find(({ id }) => id === 'w');
  expect(region).toMatchObject({ rooms: 3, taken: 1, reserved: 1, area: '601.00', unmeasured: 1 });
  expect(occupancyOf(region)).toBe(33.3);
  expect(buildings.at(-1).rooms.map(({ number }) => number)).toEqual(['B1', '101', '102']);
});

test("a bill for 101 is in the company's own building, and no twin of a neighbour's", async () => {
  const { park, api, give, lease, east, west, first, second } = await twoBuildings();
  await give(first, [east[0].id]);
  await lease(second, west[0], '2024-01-01', '2024-12-31');
  const sheet = (firm, room) => workbookFile([[HEADER, [firm, room, '2024.12.01-2024.12.31', 90]]]);
  const { water } = api.bills;
  for (const firm of ['甲公司', '乙公司']) await water.import(sheet(firm, '101'));
  expect(await park.rows('bills', { companyId: first })).toMatchObject([{ region: 'n' }]);
  expect(await park.rows('bills', { companyId: second })).toMatchObject([{ region: 'w' }]);

  const warning = async (firm, room) =>
    (await water.import(sheet(firm, room), { dryRun: true })).warnings[0]?.message;
  expect(await warning('甲公司', '东楼101')).toContain('账期重叠');
  expect(await warning('甲公司', '西楼-101')).toContain('属于另一家企业');

  for (const firm of ['甲公司', '乙公司']) await water.import(sheet(firm, '102'));
  expect(await park.rows('bills', { item: '102' })).toMatchObject([
    { region: null },
    { region: null },
  ]);
});

test('the map of 5,000 rooms names every holder and lease', async () => {
  const { park, api, first } = await twoBuildings();
  const [model] = await park.rows('contracts');
  const terms = {
    companyId: first,
    startDate: '2026-01-01',
    endDate: '2026-12-31',
    terminatedOn: null,
    reviewState: 1,
  };
  await park.store.write(async (db) => {
    const rooms = await createRooms(
      db,
      new Date(),
      Array.from({ length: 5000 }, (_, at) => ({
        region: 'n',
        building: `${Math.floor(at / 200)}号楼`,
        floor: (at % 10) + 1,
        number: String(at % 200),
        area: 10_000,
      })),
    );
    const leased = rooms.slice(0, 4000);
    await insertAll(
      db,
      'contracts',
      leased.map(({ id }) => ({ ...model, ...terms, id, contractNo: id })),
    );
    await insertAll(
      db,
      'contractRooms',
      leased.map(({ id }) => ({ contractId: id, roomId: id })),
    );
  });

  const { buildings } = await api.places.roomMap();
  const rooms = buildings.filter(({ name }) => name.endsWith('号楼')).flatMap((one) => one.rooms);
  expect(occupancyOf(tallyOf(rooms))).toBe(80);
  expect(rooms.filter(({ id, lease }) => lease?.contractNo === id)).toHaveLength(4000);
});
