import { expect, test } from 'vitest';
import { freshPark } from '../../../testing/testPark.ts';
import { people, request, small, verify } from './testing/passes.ts';

const exit = { formType: 'cmt', plateNumber: '' };
const titlesAbout = async (park, subjectId) =>
  (await park.rows('messages', { subjectId })).map(({ title }) => title);

test('a move-out withdraws open passes, lets a vehicle out, and staff can issue an exit pass', async () => {
  const park = await freshPark(small);
  const { tenant, reviewer, guard, approved } = await people(park);
  const [unused, exitPass, inside] = [await approved(), await approved(exit), await approved()];
  const pending = (await tenant.passes.add(request)).id;
  await verify(guard, inside, 'in');
  const { companyId } = await tenant.passes.detail(unused);
  await (await park.as('admin')).companies.moveOut({ id: companyId, date: '2026-03-18' });

  await expect(verify(guard, unused, 'in')).rejects.toThrow('已撤回（企业已迁出）');
  await expect(verify(guard, exitPass, 'out')).rejects.toThrow('已撤回');
  await expect(reviewer.passes.decide(pending, { state: 1 })).rejects.toThrow('已撤回');
  expect(await titlesAbout(park, unused)).toContain('通行申请已撤回');
  await verify(guard, inside, 'out');

  await expect(tenant.passes.add({ ...request, ...exit })).rejects.toThrow('迁出');
  await expect(reviewer.passes.add({ ...request, companyId })).rejects.toThrow('迁出');
  const { id } = await reviewer.passes.add({ ...request, ...exit, companyId });
  await reviewer.passes.decide(id, { state: 1 });
  await verify(guard, id, 'out');
  expect((await tenant.passes.detail(id)).state).toBe('done');
});

test.each(['unbind', 'delete'])(
  '%s withdraws the passes that the leaver requested or holds, and no others',
  async (leave) => {
    const park = await freshPark(small);
    const { tenant, reviewer, guard, approved } = await people(park);
    const { companyId } = await tenant.passes.detail(await approved());
    const [heir] = await park.rows('users', { username: 'tenant1' });
    const [leaver] = await park.rows('users', { username: 'expert' });
    await park.store.write(async (db) => {
      await db.updateTable('users').set({ companyId }).where('id', '=', leaver.id).execute();
      await db
        .updateTable('userRoles')
        .set({ role: 'member' })
        .where('userId', '=', leaver.id)
        .execute();
    });
    const own = (await (await park.as('expert')).passes.add({ ...request, ...exit })).id;
    await reviewer.passes.decide(own, { state: 1 });
    const held = await approved({ ...exit, contacts: leaver.realname });
    const other = await approved(exit);

    await tenant.companyUsers[leave]({ userId: leaver.id });
    await expect(verify(guard, own, 'out')).rejects.toThrow('申请人已离开企业');
    await expect(verify(guard, held, 'out')).rejects.toThrow('持条人已离开企业');
    await verify(guard, other, 'out');
    expect((await tenant.passes.detail(own)).timeline.at(-1)).toMatchObject({
      actor: heir.realname,
      action: '撤回申请',
    });
  },
);

test('a request that nobody decided in time lapses, and its applicant is told once', async () => {
  const park = await freshPark(small);
  const { id } = await (await park.as('tenant1')).passes.add({ ...request, endTime: '10:05' });
  park.passMinutes(5);
  await park.doChores();
  expect(await titlesAbout(park, id)).toEqual([]);
  park.passMinutes(1);
  await park.doChores();
  await park.doChores();
  expect(await titlesAbout(park, id)).toEqual(['通行申请已过期']);
  const { passes } = await park.as('safety');
  await expect(passes.decide(id, { state: 1 })).rejects.toThrow('已过期');
  expect((await passes.list({ state: 'expired' })).rows.map((row) => row.id)).toContain(id);
});

test('a refusal at the gate is on the timeline, and is never a pass’s outcome', async () => {
  const park = await freshPark(small);
  const { tenant, reviewer, guard, approved } = await people(park);
  const [rejected, early] = [await tenant.passes.add(request), await tenant.passes.add(request)];
  const used = await approved(exit);
  await verify(guard, used, 'out');
  await reviewer.passes.decide(rejected.id, { state: -1, reason: '资料不全' });
  const ids = [rejected.id, early.id, used];
  for (const id of ids) await guard.gate.refuse({ id, reason: '通行证无效' });
  await reviewer.passes.decide(early.id, { state: 1 });

  const { rows } = await tenant.workbench.applications({ pageSize: 100 });
  expect(ids.map((id) => rows.find((row) => row.id === id).note)).toEqual(['资料不全', null, null]);
  for (const id of ids) {
    const { refusal, timeline } = await tenant.passes.detail(id);
    expect(refusal).toBeNull();
    expect(timeline).toContainEqual(expect.objectContaining({ note: '通行证无效' }));
  }
});
