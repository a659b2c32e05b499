import { expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../hosts/node/openStore.ts';
import { scratchLocation } from '../../testing/locations.ts';
import { applyMigrations, pendingMigrations } from '../db/migrate.ts';

const MIGRATIONS = pendingMigrations([]);
const OWN = MIGRATIONS.findIndex((name) => name.includes('lapses'));
const createdAt = '2026-03-18T02:00:00.000Z';

test("an older park keeps its areas, dates its appointments' lapses, and unshelves a leaver's items", async () => {
  const store = await openStore(await scratchLocation());
  onTestFinished(() => store.close());
  await store.alter((db) => applyMigrations(db, MIGRATIONS.slice(0, OWN)));
  await store.write(async (db) => {
    const insert = (table, row) => db.insertInto(table).values(row).execute();
    const [companyId, contact] = ['c', { contacts: '王', tel: '1', version: 1, createdAt }];
    await insert('companies', {
      id: companyId,
      name: '甲',
      nameKey: '甲',
      settled: 0,
      movedOutOn: '2026-03-01',
      version: 1,
      createdAt,
    });
    await insert('users', {
      id: 'u',
      username: 'u',
      realname: '王',
      realnameKey: '王',
      passwordHash: '',
      passwordChangedAt: createdAt,
      mustChangePassword: 0,
      active: 1,
      version: 1,
      createdAt,
    });
    await insert('appointments', {
      ...contact,
      id: 'a',
      kind: 'lab',
      companyId,
      applicantId: 'u',
      applicantName: '王',
      onBehalf: 0,
      date: '2026-03-20',
      particulars: JSON.stringify({ endTime: '2026-03-20 11:30:00' }),
      reviewState: 0,
    });
    await insert('gradedApplications', {
      ...contact,
      id: 'g',
      line: 'incubation',
      submitterId: 'u',
      projectName: '项目',
      space: 80,
      summary: '',
      supplements: '[]',
      fileIds: '[]',
      state: 'submitted',
      round: 1,
      lastStep: '',
    });
    await insert('catalogueTypes', { id: 't', tag: 4, name: '仪器', version: 1 });
    await insert('catalogueItems', {
      id: 'i',
      mark: 'device',
      identityKey: 'i',
      searchKey: '',
      name: '离心机',
      typeId: 't',
      mainFunc: '[]',
      price: 0,
      companyId,
      contactName: '王',
      contactNum: '1',
      detail: '',
      pictureIds: '[]',
      available: 1,
      imported: 1,
      version: 1,
    });
  });
  await store.alter((db) => applyMigrations(db, MIGRATIONS.slice(OWN)));
  const rows = (table) => store.read((db) => db.selectFrom(table).selectAll().execute());
  expect(await rows('appointments')).toMatchObject([{ lapsesAt: '2026-03-20T03:30:00.000Z' }]);
  expect(await rows('gradedApplications')).toMatchObject([{ spaceHundredths: 8000 }]);
  expect(await rows('catalogueItems')).toMatchObject([{ available: 0 }]);
});
