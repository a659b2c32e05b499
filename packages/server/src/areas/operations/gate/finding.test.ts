import { expect, test } from 'vitest';
import { freshPark, sharedPark } from '../../../testing/testPark.ts';
import { people, small, textsOf, verify } from './testing/passes.ts';

const park = sharedPark(small);
const today = { startDate: '2026-03-18', endDate: '2026-03-18' };
const idsOf = ({ rows }) => rows.map(({ id }) => id);

async function exported(reviewer, filters) {
  const [headers, ...rows] = await textsOf(
    await reviewer.gate.exportHistory({ ...today, ...filters }),
  );
  return rows.map((row) => Object.fromEntries(headers.map((name, at) => [name, row[at]])));
}

test('a hand-carried pass is found by its holder’s name', async () => {
  const { tenant, reviewer, guard, approved } = await people(park);
  const id = await approved({ formType: 'cmt', plateNumber: '', contacts: 'Oliver 欧阳' });
  for (const keyword of ['欧阳', 'oliver']) {
    expect(idsOf(await guard.gate.desk({ keyword }))).toEqual([id]);
    expect(idsOf(await tenant.passes.list({ keyword }))).toEqual([id]);
  }
  await verify(guard, id, 'out');
  expect(idsOf(await reviewer.gate.history({ formType: 'cmt', keyword: '欧阳' }))).toEqual([id]);
});

test('a control class reaches the guard and the export, and follows a correction until the pass is used', async () => {
  const { reviewer, guard, approved } = await people(park);
  const fields = { name: '甲苯', specification: '1L/瓶', category: '一般危化品' };
  const { id: chemicalId } = await reviewer.chemicals.add(fields);
  const things = [{ chemicalId, thingsNum: 2 }];
  const id = await approved({ formType: 'wht', plateNumber: '川A55555', things });
  const reclassify = (version, category) =>
    reviewer.chemicals.edit({ ...fields, id: chemicalId, version, category });
  await reclassify(1, '易制毒');
  expect((await guard.gate.desk({ keyword: '55555' })).rows).toMatchObject([
    { things: [{ category: '易制毒' }] },
  ]);
  for (const direction of ['in', 'out']) await verify(guard, id, direction);
  await reclassify(2, '剧毒');
  expect(await exported(reviewer, { formType: 'wht', keyword: '55555' })).toMatchObject([
    { 配送物品: '甲苯（1L/瓶）× 2【易制毒】', 管制类别: '易制毒' },
  ]);
});

test('a waste record has the time of the gate, and is found by plate and by former names', async () => {
  const own = await freshPark(small);
  const { tenant, reviewer, guard, approved } = await people(own);
  const id = await approved({ formType: 'wf', transferType: 1, plateNumber: '川A66666' });
  await verify(guard, id, 'in');
  own.passMinutes(20);
  await verify(guard, id, 'out');
  const filters = { formType: 'wf', keyword: 'a66666' };
  expect((await reviewer.gate.history(filters)).rows).toMatchObject([
    { id, actualTransferTime: '2026-03-18T02:20:00.000Z' },
  ]);
  expect(await exported(reviewer, filters)).toMatchObject([{ 转运时间: '2026-03-18 10:20' }]);

  const { companies } = await own.as('admin');
  const { companyId } = await tenant.passes.detail(id);
  const { version, rooms } = await companies.profile(companyId);
  const contact = { contactName: '唐子墨', contactTel: '13800000001' };
  const roomIds = rooms.map((room) => room.id);
  await companies.edit({ ...contact, id: companyId, version, roomIds, name: '成都新名有限公司' });
  const [keeper] = (await reviewer.guards.list({ name: '刘大勇' })).rows;
  await reviewer.guards.edit({ ...keeper, name: '刘达勇' });
  expect(idsOf(await reviewer.passes.list({ companyName: '犇鑫' }))).toContain(id);
  for (const verifyName of ['大勇', '达勇'])
    expect(
      idsOf(await reviewer.gate.history({ ...filters, companyName: '犇鑫', verifyName })),
    ).toEqual([id]);
});
