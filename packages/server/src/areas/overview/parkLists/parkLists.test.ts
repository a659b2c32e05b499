import { specLists } from '@biopark/domain/internal';
import { describe, expect, test } from 'vitest';
import { openStore } from '../../../hosts/node/openStore.ts';
import { applyMigrations, pendingMigrations } from '../../../platform/db/migrate.ts';
import { parkListsOf } from '../../../platform/lists/storedLists.ts';
import { scratchLocation } from '../../../testing/locations.ts';
import { cellsOf, workbookFile } from '../../../testing/sheets.ts';
import { freshPark } from '../../../testing/testPark.ts';

async function keeping() {
  const park = await freshPark({ companies: 8, months: 1 });
  const [admin, tenant] = await Promise.all([park.as('admin'), park.as('tenant1')]);
  const [{ companyId }] = await park.rows('users', { username: 'tenant1' });
  const lists = admin.parkLists;
  /** Adds one entry, and gives its path. */
  async function add(list, name, path = []) {
    await lists.add({ list, path, names: [name] });
    const under = path.reduce(
      (level, id) => level.find((entry) => entry.id === id).children,
      await lists.entries({ list }),
    );
    return [...path, under.find((entry) => entry.name === name).id];
  }
  const retire = (list, path, retired = true) => lists.setRetired({ list, path, retired });
  return { park, admin, tenant, companyId, lists, add, retire };
}

const refused = (call, message) => expect(call).rejects.toThrow(message);
const textOf = async (file) =>
  (await cellsOf(file))
    .flat()
    .map((cell) => cell?.v)
    .join();
const contact = { contacts: '唐子墨', tel: '19200000000' };

test.each([
  ['a new park has no regions, labs or places', false, { regions: [], labs: [], visitPlaces: [] }],
  ['an upgraded park has the values of the specs', true, {}],
])('%s', async (_title, upgraded, own) => {
  const location = await scratchLocation();
  const store = await openStore(location);
  const all = pendingMigrations([]);
  const first = all.findIndex((name) => name.startsWith('037'));
  await store.alter((db) => applyMigrations(db, all.slice(0, first)));
  const at = '2026-01-05T02:00:00.000Z';
  const user = {
    id: '1',
    username: 'a',
    realname: 'a',
    passwordHash: 'x',
    mustChangePassword: 0,
    passwordChangedAt: at,
    active: 1,
    createdAt: at,
  };
  if (upgraded) await store.write((db) => db.insertInto('users').values(user).execute());
  await store.alter((db) => applyMigrations(db, all.slice(first)));
  const lists = await store.read(parkListsOf);
  await store.close();
  expect(lists).toMatchObject({ ...specLists(), ...own });
});

test('entries are added, ordered and deleted, and a faulty request changes nothing', async () => {
  const { lists, add, retire } = await keeping();
  const list = 'visitPlaces';
  const names = async () => (await lists.all()).visitPlaces.map(({ name }) => name);
  const path = await add(list, 'A展厅');
  await refused(lists.add({ list, path: [], names: ['食堂', 'ａ展厅'] }), '“ａ展厅”已存在');
  await refused(lists.add({ list, path: [], names: ['食堂', '食堂'] }), '“食堂”重复');
  await refused(lists.add({ list, path: [], names: [' '] }), '请输入名称');
  await refused(lists.add({ list, path, names: ['二楼'] }), '该选项不能有下级');
  const many = Array.from({ length: 496 }, (_, index) => `地点${index}`);
  await refused(lists.add({ list, path: [], names: many }), '一个列表最多500项');
  await refused(lists.rename({ list, path, name: '孵化器', formerName: 'A展厅' }), '已存在');
  await refused(lists.rename({ list, path, name: '大厅', formerName: '旧展厅' }), '已被他人改名');
  await retire(list, path);
  await refused(lists.add({ list, path: [], names: ['A展厅'] }), '可直接启用');
  expect(await names()).toHaveLength(5);

  await lists.move({ list, path, to: 0 });
  expect((await names()).slice(0, 2)).toEqual(['A展厅', '孵化器']);
  await lists.delete({ list, path });
  await refused(lists.delete({ list, path }), '不存在或已被删除');
  // A form that is still open must not book the next place by the old one's code.
  expect(await add(list, '食堂')).not.toEqual(path);
});

describe('a region', () => {
  const list = 'regions';
  const bill = { cost: '10', period: '2024.03.01-2024.03.31', state: '未支付', roomNum: '901' };

  test('is renamed on its bills, rooms, stewards and saved views', async () => {
    const { admin, companyId, lists, add } = await keeping();
    await refused(admin.bills.water.add({ ...bill, companyId, region: '东区' }), '区域只能是');
    const rooms = { region: '东区', building: '1栋', floor: 9, numbers: '901' };
    await refused(admin.places.addRooms(rooms), /区域/);
    const path = await add(list, '东区');
    await admin.bills.water.add({ ...bill, companyId, region: '东区' });
    await admin.places.addRooms(rooms);
    const [{ id: userId }] = await admin.duties.candidates();
    await admin.duties.setStewards({ id: '东区', version: 1, userIds: [userId] });

    await refused(lists.delete({ list, path }), '不能删除，可以停用');
    const view = { list: 'bills', name: '东区未缴', query: { region: '东区' }, layout: {} };
    await admin.preferences.saveView(view);
    await lists.rename({ list, path, name: '滨江', formerName: '东区' });
    expect(await admin.preferences.views(view)).toMatchObject([{ query: { region: '滨江' } }]);
    expect((await admin.bills.water.list({ region: '滨江' })).total).toBe(1);
    expect((await admin.places.rooms({ region: '滨江' })).total).toBe(1);
    expect((await admin.duties.regions()).at(-1)).toMatchObject({
      id: '滨江',
      rooms: 1,
      stewards: [{ id: userId }],
    });
    await refused(admin.duties.setStewards({ id: '东区', version: 1, userIds: [] }), '不存在');
  });

  test('that is retired stays on its bills, and is given to no other', async () => {
    const { admin, companyId, add, retire } = await keeping();
    const { water } = admin.bills;
    const path = await add(list, '东区');
    const draft = { ...bill, companyId, region: '东区' };
    const { id, version } = await water.add(draft);
    await retire(list, path);
    expect(await admin.accounts.parkInfo()).toMatchObject({
      regions: expect.not.arrayContaining(['东区']),
      retiredRegions: ['东区'],
    });
    expect(await water.edit({ ...draft, id, version, cost: '11' })).toMatchObject({
      region: '东区',
    });
    expect(
      await water.import(await water.export({ region: '东区' }), { dryRun: true }),
    ).toMatchObject({ errors: [], unchanged: 1 });
    await refused(water.add({ ...draft, roomNum: '902' }), '区域只能是');
    await retire(list, path, false);
    expect(await water.add({ ...draft, roomNum: '902', confirmed: true })).toMatchObject({
      region: '东区',
    });
  });

  test('is read from a sheet only once the park has it', async () => {
    const { park, admin, companyId, add } = await keeping();
    const [{ name }] = await park.rows('companies', { id: companyId });
    const sheet = workbookFile([
      [
        ['企业名称', '房间号', '账期', '费用', '区域'],
        [name, '901', bill.period, 10, '东区'],
      ],
    ]);
    const preview = () => admin.bills.water.import(sheet, { dryRun: true });
    expect((await preview()).errors).toMatchObject([{ column: '区域' }]);
    await add(list, '东区');
    expect((await preview()).errors).toEqual([]);
  });
});

test("a park's own laboratory is booked with its own checklist", async () => {
  const { tenant, lists, add, retire } = await keeping();
  const list = 'labs';
  const lab = await add(list, '细胞实验室');
  const group = await add(list, '培养', lab);
  const [ticked, spare] = [await add(list, '传代', group), await add(list, '冻存', group)];
  const booking = {
    ...contact,
    appointmentType: Number(lab[0]),
    startTime: '2026-04-01 09:00:00',
    endTime: '2026-04-01 10:00:00',
    checklist: { [ticked[2]]: true, [spare[2]]: false, pk: true },
  };
  await refused(tenant.labs.add({ ...booking, appointmentType: 3 }), '不存在或已停用');
  const { id } = await tenant.labs.add(booking);
  expect((await tenant.labs.detail(id)).checklist).toEqual({ [ticked[2]]: true });

  for (const path of [lab, group, ticked]) await refused(lists.delete({ list, path }), '不能删除');
  await lists.delete({ list, path: spare });
  await retire(list, group);
  await refused(tenant.labs.add(booking), '“传代”已停用');
  await retire(list, lab);
  await refused(tenant.labs.add({ ...booking, checklist: {} }), '不存在或已停用');
  await lists.rename({ list, path: lab, name: '细胞中心', formerName: '细胞实验室' });
  expect(await textOf(await tenant.labs.export({ appointmentDate: '2026-04-01' }))).toMatch(
    /细胞中心.*传代/,
  );
});

test("a visit names the park's own places", async () => {
  const { tenant, lists, add, retire } = await keeping();
  const path = await add('visitPlaces', '展厅');
  const visit = {
    ...contact,
    intentionVisit: [Number(path[0]), 2],
    whetherOutsideCity: false,
    visitorsNum: 3,
    visitDate: '2026-04-01',
    visitPurpose: '考察',
  };
  await tenant.visits.add(visit);
  await refused(lists.delete({ list: 'visitPlaces', path }), '不能删除');
  await retire('visitPlaces', path);
  await refused(tenant.visits.add(visit), '不存在或已停用');
  expect(await textOf(await tenant.visits.export({}))).toContain('生物医用材料协同创新中心、展厅');
});

test('a listed provider keeps a retired type, and is found by its group', async () => {
  const { admin, lists, add, retire } = await keeping();
  const list = 'providerTypes';
  const group = await add(list, '数字化');
  const type = await add(list, '数据合规', group);
  const [first, second] = (await admin.providers.directory({})).rows;
  const offer = async ({ id }) =>
    admin.providers.edit({ ...(await admin.providers.listing(id)), typeIds: [type[1]] });
  await offer(first);
  await retire(list, group);
  await offer(first);
  await refused(offer(second), '不存在或已停用');
  await refused(lists.delete({ list, path: group }), '不能删除');
  expect((await admin.providers.directory({ type: group[0] })).rows).toMatchObject([
    { id: first.id, types: [{ name: '数字化', children: [{ name: '数据合规' }] }] },
  ]);
});

test("a property demand has one of the park's own types", async () => {
  const { tenant, lists, add, retire } = await keeping();
  const path = await add('propertyTypes', '保洁');
  const demands = tenant.demands.of('property');
  const demand = { ...contact, serviceDemand: '每周两次', propertyType: Number(path[0]) };
  await demands.add(demand);
  await refused(lists.delete({ list: 'propertyTypes', path }), '不能删除');
  await retire('propertyTypes', path);
  await refused(demands.add(demand), '不存在或已停用');
  expect(await textOf(await demands.export({}))).toContain('保洁');
});
