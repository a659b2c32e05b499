import { expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../../hosts/node/openStore.ts';
import { applyMigrations, pendingMigrations } from '../../../platform/db/migrate.ts';
import { scratchLocation } from '../../../testing/locations.ts';

const AT = '2026-03-10T02:00:00.000Z';
const company = (id, movedOutOn) => ({
  id,
  name: id,
  nameKey: id,
  settled: movedOutOn ? 0 : 1,
  createdAt: AT,
  movedOutOn,
});
const user = (id, companyId, active = 1) => ({
  id,
  username: id,
  realname: id,
  realnameKey: id,
  passwordHash: '',
  mustChangePassword: 0,
  passwordChangedAt: AT,
  createdAt: AT,
  companyId,
  active,
});
const contact = {
  companyId: 'here',
  submitterId: 'member',
  contacts: '王',
  tel: '1',
  createdAt: AT,
};
const pass = (id, changes) => ({
  ...contact,
  id,
  passNumber: id,
  searchKey: id,
  formType: 'cmt',
  validFrom: AT,
  validUntil: '2999-01-01T00:00:00.000Z',
  things: '[]',
  state: 'approved',
  reviewState: 1,
  reviewedAt: AT,
  ...changes,
});
const refusal = (subjectId, at) => ({
  id: subjectId,
  at,
  actorName: '刘',
  path: '/verifyDesk/refuse',
  action: '拒绝放行',
  subject: 'pass',
  subjectId,
});
const demand = (assigneeId) => ({
  ...contact,
  id: assigneeId,
  assigneeId,
  kind: 'law',
  serviceDemand: '咨询',
  state: 'working',
});
const thing = (name) => ({ thingsDetail: { id: 'acid', name }, thingsNum: 1 });

const stored = {
  companies: [company('here', null), company('gone', '2026-03-09')],
  users: [
    user('member', 'here'),
    user('leaver', null),
    user('staff', null),
    user('disabled', null, 0),
  ],
  userRoles: Object.entries({
    member: 'member',
    leaver: 'unattached',
    staff: 'parkService',
    disabled: 'parkService',
  }).map(([userId, role]) => ({ userId, role })),
  chemicals: [
    {
      id: 'acid',
      name: '硫酸',
      specification: '1L',
      itemKey: 'acid',
      category: '易制毒',
      available: 1,
      version: 1,
    },
  ],
  passes: [
    pass('delivery', { formType: 'wht', things: JSON.stringify([thing('硫酸'), thing('别名')]) }),
    pass('departed', { companyId: 'gone' }),
    pass('issued', { companyId: 'gone', submitterId: 'staff' }),
    pass('left', { submitterId: 'leaver' }),
    pass('refusedEarly', { refusal: '无效' }),
    pass('refusedLate', { refusal: '不符' }),
  ],
  auditLog: [
    refusal('refusedEarly', '2026-03-10T01:00:00.000Z'),
    refusal('refusedLate', '2026-03-10T03:00:00.000Z'),
  ],
  demands: [demand('disabled'), demand('staff')],
};

test('an older park follows the move-outs, leavers and classes that it missed', async () => {
  const store = await openStore(await scratchLocation());
  onTestFinished(() => store.close());
  await store.alter((db) => applyMigrations(db, pendingMigrations([]).slice(0, 27)));
  await store.write(async (db) => {
    for (const [table, rows] of Object.entries(stored))
      for (const row of rows) await db.insertInto(table).values(row).execute();
  });
  await store.alter((db) => applyMigrations(db));

  const byId = async (table) =>
    Object.fromEntries(
      (await store.read((db) => db.selectFrom(table).selectAll().execute())).map((row) => [
        row.id,
        row,
      ]),
    );
  const passes = await byId('passes');
  expect(passes).toMatchObject({
    delivery: { state: 'approved' },
    departed: { state: 'withdrawn', withdrawalReason: '企业已迁出' },
    issued: { state: 'approved' },
    left: { state: 'withdrawn', withdrawalReason: '申请人已离开企业' },
    refusedEarly: { refusal: null },
    refusedLate: { refusal: '不符' },
  });
  expect(JSON.parse(passes.delivery.things)).toEqual([
    { ...thing('硫酸'), category: '易制毒' },
    thing('别名'),
  ]);
  expect(await byId('demands')).toMatchObject({
    disabled: { assigneeId: null },
    staff: { assigneeId: 'staff' },
  });
});
