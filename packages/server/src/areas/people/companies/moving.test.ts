import { expect, test } from 'vitest';
import { freshPark } from '../../../testing/testPark.ts';

const TODAY = '2026-03-18';

async function managing() {
  const park = await freshPark();
  const [api, tenant] = [await park.as('admin'), await park.as('tenant1')];
  const [{ companyId: id }] = await park.rows('users', { username: 'tenant1' });
  async function edit(changes) {
    const { version, name, rooms } = await api.companies.profile(id);
    const contact = { contactName: '唐子墨', contactTel: '028-85551234' };
    const roomIds = rooms.map((room) => room.id);
    return api.companies.edit({ id, version, name, roomIds, ...contact, ...changes });
  }
  const message = async (title) =>
    (await tenant.workbench.messages({ pageSize: 200 })).rows.find((one) => one.title === title);
  return { park, api, tenant, id, edit, message };
}

test('a move-out cannot be dated before the company was registered', async () => {
  const { api, id } = await managing();
  await expect(api.companies.moveOut({ id, date: '2025-11-17' })).rejects.toThrow(
    '迁出日期不能早于登记日期 2025-11-18',
  );
  await api.companies.moveOut({ id, date: '2025-11-18' });
});

test('the preview changes nothing, and the company is told what it listed', async () => {
  const { api, tenant, id, message } = await managing();
  const { name } = await api.companies.profile(id);
  const foreseen = await api.companies.previewMoveOut({ id, date: TODAY });
  expect(foreseen).toContainEqual(expect.objectContaining({ kind: '服务商名录', name }));
  expect((await api.providers.directory({ name, state: 'listed' })).total).toBe(1);

  await api.companies.moveOut({ id, date: TODAY });
  expect((await api.providers.directory({ name, state: 'listed' })).total).toBe(0);
  const { body } = await message('已办理迁出');
  for (const { kind } of foreseen) expect(body).toContain(`${kind}“`);
  const [listing] = (await tenant.providers.directory({ name })).rows;
  expect(listing.suspension).toBe('企业已迁出园区');
});

test('moving back restores the free rooms and the listing, and says what it cannot', async () => {
  const { api, tenant, id, edit, message } = await managing();
  await api.places.addRooms({ region: 'a', building: '九号楼', floor: 3, numbers: 'X-1 X-2 X-3' });
  const { rows: rooms } = await api.places.rooms({ keyword: '九号' });
  await edit({ roomIds: rooms.map((room) => room.id) });
  const [listed] = await tenant.providers.mine();
  const { id: fileId } = await tenant.files.upload(new File(['执照'], '执照.txt'));
  await tenant.providers.apply({
    ...listed,
    companyName: '犇鑫检测中心',
    typeIds: ['testing-1'],
    files: { form: [fileId], licence: [fileId], honour: [fileId], honest: [fileId], other: [] },
  });
  await api.companies.moveOut({ id, date: TODAY });
  const contact = { contactName: '甲', contactTel: '028-85551234' };
  await api.companies.add({ name: '甲公司', ...contact, roomIds: [rooms[1].id] });
  await api.places.deleteRoom(rooms[2].id);

  expect(await api.companies.previewMoveBack(id)).toEqual(
    expect.arrayContaining([
      { kind: '房间', name: 'X-1', outcome: '重新分配给该企业' },
      { kind: '房间', name: 'X-2', outcome: '已由其他企业使用，不能恢复' },
      { kind: '房间', name: 'X-3', outcome: '已被删除，不能恢复' },
      { kind: '服务商名录', name: listed.companyName, outcome: '恢复展示' },
      { kind: '服务商申请', name: '犇鑫检测中心', outcome: '迁回不会改变迁出时的处理（驳回）' },
    ]),
  );
  await api.companies.moveBack(id);
  // The first comes back with its lease.
  expect((await api.companies.profile(id)).rooms.map(({ number }) => number).sort()).toEqual([
    'A1-0101',
    'X-1',
  ]);
  expect(await api.providers.listing(listed.id)).toMatchObject({ suspension: null });
  expect((await message('已办理迁回')).body).toContain('房间“X-2”：已由其他企业使用');
  await api.companies.moveOut({ id, date: TODAY });
});

test('rent for later periods is neither debt nor awaited', async () => {
  const { park, api, id } = await managing();
  const before = await api.companies.profile(id);
  const [bill] = await park.rows('bills', { companyId: id });
  const later = { periodStart: '2027-01-01', periodEnd: '2027-03-31', payDate: '2027-01-01' };
  await park.store.write((db) =>
    db
      .insertInto('bills')
      .values({
        ...bill,
        ...later,
        id: 'later',
        identityKey: 'later',
        billNo: null,
        cost: 900,
        paid: 0,
        pushedAt: null,
      })
      .execute(),
  );
  expect(await api.companies.profile(id)).toMatchObject({
    debt: before.debt,
    notDue: before.notDue,
  });
});

test('a former name finds the rooms, listing, application, alerts, log and search hits', async () => {
  const { park, api, edit } = await managing();
  await api.risk.addRule({ kind: 'contracts', level: 'ordinary', days: 365 });
  const counts = async (name) => {
    const pages = await Promise.all([
      api.places.rooms({ companyName: name }),
      api.providers.directory({ name }),
      api.providers.list({ name }),
      api.settlements.list({ name }),
      api.risk.alerts({ companyName: name }),
    ]);
    return [
      ...pages.map(({ total }) => total),
      (await api.workbench.search({ keyword: name })).length,
    ];
  };
  const before = await counts('犇鑫');
  const logged = (await api.workbench.log({ keyword: '犇鑫' })).total;
  await edit({ name: '成都新岸生物有限公司' });
  expect(await counts('犇鑫')).toEqual(before);
  expect(await counts('新岸')).toEqual(before);
  expect((await api.workbench.log({ keyword: '犇鑫' })).total).toBeGreaterThan(logged);
  expect(await park.rows('providers', { name: '成都新岸生物有限公司' })).toHaveLength(1);
});
