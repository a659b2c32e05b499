import { expect, test } from 'vitest';
import { freshPark, sharedPark } from '../../../testing/testPark.ts';
import { answer, hazard, inspect, titlesFor } from './testing/inspections.ts';

const size = { companies: 5, months: 1 };
const park = sharedPark(size);

const entryOf = ({ id, dangerDesc, correctState }, changes) =>
  hazard(dangerDesc, { id, correctState, ...changes });
const edit = (staff, { id, version, checkTime }, dangerList) =>
  staff.inspections.edit({ id, version, checkTime, dangerList });

test('a removed hazard comes back with its accepted proof and its timeline', async () => {
  const { staff, tenant, companyId, record } = await inspect(park, '2026-01-05', [hazard('甲')]);
  const [{ id }] = record.dangerList;
  await answer(tenant, record.dangerList[0]);
  await staff.hazards.accept(await staff.hazards.detail(id));
  await edit(staff, await staff.inspections.detail(record.id), []);
  await expect(tenant.hazards.ownDetail(id)).rejects.toThrow('不存在');
  const clean = await staff.inspections.list({ companyId, stage: 'clear' });
  expect(clean.rows).toContainEqual(expect.objectContaining({ id: record.id, dangerList: [] }));

  const emptied = await staff.inspections.detail(record.id);
  expect(emptied.removedList).toMatchObject([{ id, hasProof: true }]);
  await edit(staff, emptied, [entryOf(emptied.removedList[0])]);
  const { state, proof, timeline } = await tenant.hazards.ownDetail(id);
  expect(state).toBe('rectified');
  expect((await tenant.files.view(proof.files[0].id)).type).toMatch('image');
  expect(timeline.slice(-3).map(({ action }) => action)).toEqual([
    '复查通过',
    '移除隐患',
    '恢复隐患',
  ]);
});

test('a proof sent during an edit stops it only if it would be removed or closed unseen', async () => {
  const { staff, tenant, record } = await inspect(park, '2026-01-06', [hazard('甲'), hazard('乙')]);
  const [first, second] = record.dangerList;
  await answer(tenant, first);
  for (const instead of [[], [entryOf(first, { correctState: '无问题' })]])
    await expect(edit(staff, record, [...instead, entryOf(second)])).rejects.toThrow(
      '刚提交了“甲”',
    );

  const changed = [entryOf(first), entryOf(second, { advice: '更换' })];
  await edit(staff, record, changed);
  await expect(edit(staff, record, changed)).rejects.toThrow('已被他人修改');
  await answer(tenant, second);
  await expect(answer(tenant, second)).rejects.toThrow('已由');
  expect((await staff.inspections.detail(record.id)).dangerList).toMatchObject([
    { state: 'answered' },
    { state: 'answered', advice: '更换' },
  ]);
});

test('the other inspectors hear of a proof, and of a move-out, once its recorder is disabled', async () => {
  const own = await freshPark(size);
  const { staff, tenant, companyId, record } = await inspect(own, '2026-01-06', [
    hazard('甲'),
    hazard('乙'),
  ]);
  const admin = await own.as('admin');
  await admin.staff.setActive({ userId: (await staff.accounts.currentUser()).id, active: false });
  await answer(tenant, record.dangerList[0]);
  await admin.companies.moveOut({ id: companyId, date: '2026-03-18' });
  expect(await titlesFor(own, record.id, admin)).toEqual([
    '隐患整改待复查',
    '迁出企业有未整改的隐患',
  ]);
});
