import { expect, test } from 'vitest';
import { updateRow } from '../../../platform/db/rows.ts';
import { placedRooms } from '../../../platform/directory/placedRooms.ts';
import { workbookFile } from '../../../testing/sheets.ts';
import { freshPark } from '../../../testing/testPark.ts';
import { createRooms } from '../../people/companies/rooms.ts';
import { approvedLease, editOf, leaseInput } from './testing/leases.ts';

const DAY = 24 * 60;

/** 101 and 102 are in both buildings. The test park's today is 2026-03-18. */
async function estate(more = 0) {
  const park = await freshPark({ companies: 8, months: 1 });
  const places = ['1栋', '2栋'].flatMap((building) =>
    ['101', '102'].map((number) => ({ building, number })),
  );
  for (let n = 0; n < more; n++) places.push({ building: '3栋', number: `${1000 + n}` });
  const rows = await park.store.write((db) =>
    createRooms(
      db,
      new Date(),
      places.map((place) => ({ ...place, region: 'a', floor: 1, area: 10_025 })),
    ),
  );
  const [[own], [other]] = [
    await park.rows('users', { username: 'tenant1' }),
    await park.rows('users', { username: 'tenant2' }),
  ];
  const api = await park.as('finance');
  const ids = rows.map(({ id }) => id);
  return {
    park,
    api,
    ids,
    own: own.companyId,
    other: other.companyId,
    name: (await park.rows('companies', { id: own.companyId }))[0].name,
    add: async (contractNo, changes) =>
      (await api.contracts.add(await leaseInput(park, contractNo, changes))).id,
    allocate: (id, companyId) =>
      park.store.write((db) => updateRow(db, 'rooms', id, { companyId })),
    holder: async (id, day = '2026-03-18') =>
      (
        await park.store.read((db) =>
          placedRooms(db, day).select('holderId').where('id', '=', id).executeTakeFirst(),
        )
      ).holderId,
  };
}

test('chosen rooms give the premises, and are held from approval for the term', async () => {
  const { api, ids, add, holder, own } = await estate();
  const id = await add('L-1', { roomNumber: undefined, roomIds: [ids[2], ids[0]] });
  expect(await api.contracts.detail(id)).toMatchObject({
    buildingName: '1栋、2栋',
    roomNumber: '1栋-101、2栋-101',
    areaSize: '200.5',
    rooms: [{ id: ids[0], areaSize: '100.25' }, { id: ids[2] }],
  });
  expect(await holder(ids[0])).toBeNull();
  await api.contracts.decide(id, { state: 1 });
  expect([await holder(ids[0]), await holder(ids[0], '2027-01-01'), await holder(ids[1])]).toEqual([
    own,
    null,
    null,
  ]);
  const offered = async (query) =>
    (await api.contracts.rooms(query)).find((room) => room.id === ids[0]).leasedUnder;
  expect([
    await offered({}),
    await offered({ startDate: '2027-01-01' }),
    await offered({ contractId: id }),
  ]).toEqual(['L-1', null, null]);
  await expect(add('L-2', { roomIds: ['gone'] })).rejects.toThrow('已被删除');
  await expect(add('L-2', { roomNumber: undefined, roomIds: [] })).rejects.toThrow('请输入房间号');
});

test('text alone links what is certain, and an edit that leaves it alone keeps the rooms', async () => {
  const { api, ids, add } = await estate();
  const roomsOf = async (id) => (await api.contracts.detail(id)).rooms.map((room) => room.id);
  expect(await roomsOf(await add('L-1', { roomNumber: '101' }))).toEqual([]);
  expect(await roomsOf(await add('L-2', { roomNumber: '101', buildingName: '2栋' }))).toEqual([
    ids[2],
  ]);
  const id = await add('L-3', { roomNumber: '一层东侧', roomIds: [ids[1]] });
  await api.contracts.edit(editOf(await api.contracts.detail(id), { contractAmount: '1' }));
  expect(await roomsOf(id)).toEqual([ids[1]]);
  await api.contracts.edit(editOf(await api.contracts.detail(id), { roomNumber: '屋顶' }));
  expect(await roomsOf(id)).toEqual([]);
});

test('overlapping leases of a room clash on saving and on approving, and the other is named', async () => {
  const { park, api, ids, add, other } = await estate();
  const room = { roomIds: [ids[0]] };
  const first = await add('L-1', room);
  const late = { ...room, companyId: other, startDate: '2026-12-31', endDate: '2027-12-30' };
  await expect(add('L-2', late)).rejects.toThrow(
    /1栋-101 在 2026.01.01-2026.12.31 已有待审核的合同 L-1/,
  );
  await expect(add('L-2', { roomNumber: '1栋101' })).rejects.toThrow('L-1');
  await add('L-3', { ...late, startDate: '2027-01-01' });

  await api.contracts.decide(first, { state: -1, reason: '有误' });
  await approvedLease(park, api, 'L-4', room);
  await expect(api.contracts.edit(editOf(await api.contracts.detail(first)))).rejects.toThrow(
    '已有合同 L-4',
  );
  const { id } = await approvedLease(park, api, 'L-5');
  await expect(api.contracts.edit(editOf(await api.contracts.detail(id), room))).rejects.toThrow(
    'L-4',
  );

  // As a company's return to the park leaves it.
  await park.store.write((db) => updateRow(db, 'contracts', first, { reviewState: 0 }));
  expect((await api.contracts.detail(first)).warnings).toContainEqual(
    expect.stringMatching('L-4.+不能通过审核'),
  );
  await expect(api.contracts.decide(first, { state: 1 })).rejects.toThrow('已有合同 L-4');
  expect((await api.contracts.delete([first])).done).toEqual([first]);
});

test('a termination frees the room, and cannot be undone over the next lease', async () => {
  const { park, api, ids, holder, allocate, own, other } = await estate();
  await allocate(ids[0], own);
  const { id } = await approvedLease(park, api, 'L-1', { roomIds: [ids[0]] });
  await api.contracts.terminate({ id, terminatedOn: '2026-02-28', reason: '退租' });
  expect(await holder(ids[0])).toBeNull();
  await approvedLease(park, api, 'L-2', {
    roomIds: [ids[0]],
    companyId: other,
    startDate: '2026-06-01',
  });
  const revision = { id, version: 3, reason: '更正' };
  await expect(api.contracts.withdrawTermination(revision)).rejects.toThrow(/不能撤销终止.+L-2/);
  await expect(
    api.contracts.correctTermination({ ...revision, terminatedOn: '2026-06-01' }),
  ).rejects.toThrow('L-2');
  await api.contracts.correctTermination({ ...revision, terminatedOn: '2026-05-31' });
  expect([await holder(ids[0]), await holder(ids[0], '2026-06-01')]).toEqual([own, other]);
});

test('a room is vacant after its lease though it was allocated too, and can be allocated anew', async () => {
  const { park, api, ids, holder, allocate, own } = await estate();
  for (const id of ids) await allocate(id, own);
  await approvedLease(park, api, 'L-1', { roomIds: [ids[0]], endDate: '2026-03-31' });
  await approvedLease(park, api, 'L-0', { roomIds: [ids[1]], endDate: '2026-01-31' });
  expect([await holder(ids[0], '2026-03-31'), await holder(ids[0], '2026-04-01')]).toEqual([
    own,
    null,
  ]);
  park.passMinutes(20 * DAY);
  await park.doChores();
  expect((await park.rows('rooms', { id: ids[0] }))[0].companyId).toBeNull();
  await allocate(ids[0], own);
  await park.doChores();
  expect(await holder(ids[0], '2026-04-07')).toBe(own);
  // A lease that was over when it was entered says nothing of today.
  expect(await holder(ids[1], '2026-04-07')).toBe(own);
});

test('another company’s room stops a lease that has begun, and yields to a later one', async () => {
  const { park, api, ids, add, holder, allocate, own, other } = await estate();
  for (const id of ids) await allocate(id, other);
  await expect(approvedLease(park, api, 'L-1', { roomIds: [ids[0]] })).rejects.toThrow(
    /现分配给.+须先在企业名册中收回/,
  );
  const id = await add('L-2', { roomIds: [ids[1]], startDate: '2026-04-01' });
  expect((await api.contracts.detail(id)).warnings).toEqual([
    expect.stringMatching('起租之日将自动收回'),
  ]);
  await api.contracts.decide(id, { state: 1 });
  await park.doChores();
  expect([await holder(ids[1]), await holder(ids[1], '2026-04-01')]).toEqual([other, own]);
  park.passMinutes(20 * DAY);
  await park.doChores();
  expect(await holder(ids[1], '2027-01-01')).toBeNull();
});

test('the signed contract is attached after approval, and only its company reads it', async () => {
  const { park, api, ids, add } = await estate();
  const upload = () => api.files.upload(new File(['%PDF-1.4\n%%EOF'], '合同.pdf'));
  const [draft, signed] = [await upload(), await upload()];
  await add('L-0', { fileIds: [draft.id] });
  const { id } = await approvedLease(park, api, 'L-1', { roomIds: [ids[0]] });
  await api.contracts.terminate({ id, terminatedOn: '2026-04-15', reason: '退租' });
  await api.contracts.edit(editOf(await api.contracts.detail(id), { fileIds: [signed.id] }));
  await api.contracts.edit(editOf(await api.contracts.detail(id), { portfolioName: '一期' }));

  const [tenant, neighbour] = [await park.as('tenant1'), await park.as('tenant2')];
  const mine = async (client) =>
    (await client.contracts.mine()).filter(({ contractNo }) => contractNo.startsWith('L-'));
  expect(await mine(tenant)).toMatchObject([
    {
      contractNo: 'L-1',
      rooms: [{ building: '1栋', number: '101' }],
      files: [signed],
      schedule: [{ amount: '30000.00' }, { end: '2026-04-15', amount: '5000.00' }],
    },
  ]);
  expect([await mine(neighbour), await mine(api)]).toEqual([[], []]);
  expect((await tenant.files.view(signed.id)).size).toBe(signed.size);
  for (const [client, file] of [
    [tenant, draft],
    [neighbour, signed],
    [await park.as('guard'), signed],
  ])
    await expect(client.files.view(file.id)).rejects.toThrow(/无权|不存在/);

  await api.contracts.edit(editOf(await api.contracts.detail(id), { fileIds: [] }));
  await expect(tenant.files.view(signed.id)).rejects.toThrow(/无权|不存在/);
});

const sheetOf = (name, rows) =>
  workbookFile([
    [
      ['合同编号', '楼栋', '房间', '租期', '企业名称', '合同金额', '付款周期'],
      ...rows.map(([no, building, room, term = '2026.01.01-2026.12.31']) => [
        no,
        building,
        room,
        term,
        name,
        120_000,
        '季付',
      ]),
    ],
  ]);

test('an import links rooms, warns where it keeps text, and refuses clashes', async () => {
  const { park, api, ids, name } = await estate();
  await approvedLease(park, api, 'L-0', { roomIds: [ids[3]] });
  const sound = [
    ['S-1', '', '1栋-101、102'],
    ['S-2', '2栋', 101],
    ['S-3', '', '101'],
    ['S-4', '', '屋顶'],
    ['S-5', '1栋', '101', '2027.01.01-2027.12.31'],
  ];
  const faulty = await api.contracts.import(
    sheetOf(name, [...sound, ['S-6', '1栋', '102'], ['S-7', '2栋', '102']]),
    { dryRun: true },
  );
  expect(faulty.errors).toMatchObject([
    { row: 7, column: '房间号', message: expect.stringMatching('第 2 行的合同 S-1') },
    { row: 8, message: expect.stringMatching('已有合同 L-0') },
  ]);
  const stored = async () => (await api.contracts.list({ contractNo: 'S-' })).rows;
  expect(await stored()).toEqual([]);

  const { warnings } = await api.contracts.import(sheetOf(name, sound));
  expect(warnings).toMatchObject([
    { row: 4, message: expect.stringMatching('1栋、2栋都有') },
    { row: 5, message: expect.stringMatching('按文字保存') },
  ]);
  const roomIds = async () => (await stored()).map(({ rooms }) => rooms.map(({ id }) => id));
  expect(await roomIds()).toEqual([[ids[0], ids[1]], [ids[2]], [], [], [ids[0]]]);
  expect((await stored())[0]).toMatchObject({ buildingName: '1栋', areaSize: '200.5' });
  expect(await api.contracts.import(sheetOf(name, sound))).toMatchObject({
    errors: [],
    unchanged: 5,
  });

  const swapped = [
    ['S-1', '', '2栋101'],
    ['S-2', '1栋', '101'],
  ];
  expect(await api.contracts.import(sheetOf(name, swapped), { overwrite: true })).toMatchObject({
    errors: [],
    changed: 2,
  });
  expect((await roomIds()).slice(0, 2)).toEqual([[ids[2]], [ids[0]]]);
  expect((await stored())[0]).toMatchObject({ buildingName: '2栋', areaSize: '100.25' });
});

test('130 imported leases are approved, one of them with 40 rooms', async () => {
  const { api, name, ids, holder, own } = await estate(169);
  const rows = Array.from({ length: 129 }, (_, n) => [`S-${n}`, '3栋', `${1000 + n}`]);
  rows.push(['S-ALL', '3栋', Array.from({ length: 40 }, (_, n) => 1129 + n).join('、')]);
  expect(await api.contracts.import(sheetOf(name, rows))).toMatchObject({
    created: 130,
    warnings: [],
  });
  for (const { id } of (await api.contracts.list({ contractNo: 'S-', pageSize: 200 })).rows)
    await api.contracts.decide(id, { state: 1 });
  expect(await holder(ids.at(-1))).toBe(own);
  const [bill] = await api.contractBills.bills('S-ALL');
  expect(bill.carrier).toMatch(/^1129、.+\d等$/);
  await api.bills.rent.edit({ ...bill, cost: '1' });
}, 60_000);

test('the demo’s leases have their companies’ rooms and areas', async () => {
  const park = await freshPark({ companies: 40, months: 1 });
  const { rows } = await (await park.as('finance')).contracts.list({ pageSize: 200 });
  // A renewal has the rooms of the lease before it.
  const rooms = rows
    .filter(({ renewalNo }) => !renewalNo)
    .flatMap((lease) => lease.rooms.map(({ id }) => id));
  expect(new Set(rooms).size).toBe(rooms.length);
  const allocated = new Map((await park.rows('rooms')).map(({ id, companyId }) => [id, companyId]));
  for (const { rooms: own, areaSize } of rows)
    expect(own.reduce((sum, room) => sum + Number(room.areaSize), 0)).toBeCloseTo(Number(areaSize));
  for (const { rooms: own, companyId } of rows.filter((row) => row.contractStatusKey === 'active'))
    expect(own.map(({ id }) => allocated.get(id))).toEqual(own.map(() => companyId));
}, 60_000);
