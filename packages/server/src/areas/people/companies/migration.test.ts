import { expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../../hosts/node/openStore.ts';
import { applyMigrations, pendingMigrations } from '../../../platform/db/migrate.ts';
import { scratchLocation } from '../../../testing/locations.ts';

const AT = '2026-01-05T02:00:00.000Z';
const named = (name) => ({ name, nameKey: name, createdAt: AT });
const user = (id, companyId, phone) => ({
  id,
  companyId,
  phone,
  username: id,
  realname: id,
  passwordHash: 'x',
  mustChangePassword: 0,
  passwordChangedAt: AT,
  active: 1,
  createdAt: AT,
});
const provider = (id, applicantId, name, more) => ({
  id,
  applicantId,
  ...named(name),
  tel: '13900000009',
  typeIds: '[]',
  industry: '',
  detail: '',
  fileIds: '{}',
  reviewState: 1,
  ...more,
});
const settlement = (id, more) => ({
  id,
  applicantId: 'member',
  ...named('甲公司'),
  legalRepresentative: '',
  creditCode: '',
  capital: 1,
  capitalUnit: '元',
  capitalType: '',
  establishmentDate: '2020-01-01',
  areaCode: '500000',
  cityCode: '500100',
  districtCode: '500112',
  registerAddr: '',
  businessContacts: '',
  businessContactPosition: '',
  businessContactTel: '',
  whetherSettled: 0,
  reviewState: -1,
  ...more,
});

const STORED = {
  companies: [
    { id: 'a', ...named('甲公司'), contactTel: '028-85551234', settled: 1 },
    { id: 'b', ...named('乙公司'), settled: 0, movedOutOn: '2026-02-01' },
  ],
  rooms: [{ id: 'r', region: 'a', building: 'A', floor: 1, number: 'A-101' }],
  users: [user('member', 'a'), user('leaver', null, '13900000009'), user('stranger', null)],
  providers: [
    provider('1', 'leaver', '甲公司', { reviewState: -1 }),
    provider('2', 'leaver', '甲公司', { previousId: '1' }),
    provider('3', 'member', '甲检测中心'),
    provider('4', 'stranger', '甲公司', { reviewState: 0 }),
  ],
  settlements: [
    settlement('1'),
    settlement('2', { previousId: '1', companyId: 'a', reviewState: 1 }),
  ],
  auditLog: [
    {
      id: '1',
      at: AT,
      actorName: '',
      path: '/company/manage/moveOut',
      action: '收回房间',
      subject: 'company',
      subjectId: 'b',
      note: 'A-101',
    },
  ],
};

test('stored applications get their company and area names, and a leaver its rooms', async () => {
  const store = await openStore(await scratchLocation());
  onTestFinished(() => store.close());
  await store.alter((db) => applyMigrations(db, pendingMigrations([]).slice(0, 27)));
  await store.write(async (db) => {
    for (const [table, rows] of Object.entries(STORED))
      for (const row of rows) await db.insertInto(table).values(row).execute();
  });
  await store.alter((db) => applyMigrations(db));

  const rows = (table, order = 'id') =>
    store.read((db) => db.selectFrom(table).selectAll().orderBy(order).execute());
  expect(await rows('providers')).toMatchObject([
    { companyId: 'a' },
    { companyId: 'a', tel: '028-85551234' },
    { companyId: 'a', tel: '13900000009' },
    { companyId: null },
  ]);
  expect(await rows('settlements')).toMatchObject(
    Array(2).fill({ companyId: 'a', areaName: '重庆市 / 渝北区' }),
  );
  expect(await rows('departures', 'companyId')).toMatchObject([
    { companyId: 'b', rooms: '[{"id":"r","number":"A-101"}]' },
  ]);
});
