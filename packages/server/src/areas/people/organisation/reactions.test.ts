import { expect, test } from 'vitest';
import { announce } from '../../../platform/backend/events.ts';
import { freshPark } from '../../../testing/testPark.ts';
import { organisationReactions } from './reactions.ts';

async function withOfficer() {
  const park = await freshPark();
  const admin = await park.as('admin');
  const [officer] = await park.rows('users', { username: 'service' });
  const [{ companyId }] = await park.rows('users', { username: 'tenant1' });
  await admin.duties.assignOfficer({ ids: [companyId], to: officer.id });
  /** Changes the officer's row, and announces it. */
  const change = (columns, name, event) =>
    park.store.write(async (db) => {
      await db.updateTable('users').set(columns).where('id', '=', officer.id).execute();
      const context = {
        db,
        now: park.services.now(),
        areas: [{ reactions: organisationReactions }],
      };
      return announce(context, name, { user: { ...officer, ...columns }, ...event });
    });
  return { park, admin, officer, companyId, change };
}

test("an officer's new name reaches their companies", async () => {
  const { admin, officer, companyId, change } = await withOfficer();
  await change({ realname: '林小雯' }, 'userRenamed', { formerName: officer.realname });
  expect((await admin.companies.profile(companyId)).serviceOfficer).toBe('林小雯');
});

test('a disabled officer is marked, their colleagues are told, and enabling undoes it', async () => {
  const { admin, companyId, change } = await withOfficer();
  await change({ active: 0 }, 'userAccessChanged');
  expect((await admin.companies.profile(companyId)).officerLeft).toBe(true);
  expect((await admin.workbench.messages({})).rows).toContainEqual(
    expect.objectContaining({
      title: '请另行指定服务专员',
      link: '/companyManager?officerId=none',
    }),
  );
  expect(await change({ active: 1 }, 'userAccessChanged')).toEqual([]);
  expect((await admin.companies.profile(companyId)).officerLeft).toBe(false);
});

test('an officer hears that a colleague moved their company out', async () => {
  const { park, admin, officer, companyId } = await withOfficer();
  await admin.companies.moveOut({ id: companyId, date: '2026-03-18' });
  expect(
    await park.rows('messages', { userId: officer.id, title: '您负责的企业已迁出' }),
  ).toHaveLength(1);
});
