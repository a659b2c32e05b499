import { expect, test } from 'vitest';
import { freshPark, sharedPark } from '../../../testing/testPark.ts';

const park = sharedPark();

test.each(['admin', 'service', 'finance', 'safety', 'reviewer', 'bank1', 'expert', 'tenant1'])(
  'what waits for %s comes oldest first, each record once, and agrees with the counts',
  async (account) => {
    const { workbench } = await park.as(account);
    const { total, counts } = await workbench.waiting({});
    expect(counts).toEqual(await workbench.pendingCounts());
    expect(total).toBe(Object.values(counts).reduce((sum, count) => sum + count));
    const items = [];
    for (let pageNum = 1; items.length < total; pageNum++)
      items.push(...(await workbench.waiting({ pageNum, pageSize: 50 })).rows);
    expect(new Set(items.map(({ id }) => id)).size).toBe(total);
    expect(items.map(({ since }) => since)).toEqual(items.map(({ since }) => since).sort());
    expect(items.filter(({ what, who, since }) => !what || !who || !Date.parse(since))).toEqual([]);
    const [{ queue }] = items;
    expect((await workbench.waiting({ queue })).total).toBe(counts[queue]);
  },
);

test('the search finds people, rooms, plates and numbers, as far as the caller may see', async () => {
  const [own] = await park.rows('users', { username: 'tenant1' });
  const [other] = await park.rows('users', { username: 'tenant2' });
  const [room] = await park.rows('rooms', { companyId: own.companyId });
  const pass = (await park.rows('passes', { companyId: other.companyId })).find(
    (row) => row.plateNumber,
  );
  const [bill] = await park.rows('bills', { family: 'rent', companyId: other.companyId });
  const [receipt] = await park.rows('receipts');
  const kinds = async (account, keyword) => [
    ...new Set(
      (await (await park.as(account)).workbench.search({ keyword })).map(({ note }) => note),
    ),
  ];

  const cases = {
    企业用户: [other.realname, other.phone],
    房间: [room.number],
    通行证: [pass.plateNumber, pass.passNumber],
    账单: [bill.billNo],
    收款记录: [receipt.receiptNo],
  };
  for (const [kind, keywords] of Object.entries(cases))
    for (const keyword of keywords) {
      expect(await kinds('admin', keyword), keyword).toContain(kind);
      expect(await kinds('expert', keyword), keyword).toEqual([]);
    }
  for (const keyword of [other.phone, pass.passNumber, bill.billNo, receipt.receiptNo])
    expect(await kinds('tenant1', keyword), keyword).toEqual([]);
  expect(await kinds('tenant2', pass.passNumber)).toEqual(['通行证']);
  expect(await kinds('finance', other.phone)).not.toContain('企业用户');
});

test("views and favourites are each user's own, and a name is saved over", async () => {
  const own = await freshPark();
  const [{ preferences }, colleague] = [await own.as('finance'), await own.as('admin')];
  const list = 'bill/water';
  const view = {
    name: '欠费',
    query: { state: '未支付', sortBy: 'cost' },
    layout: { hiddenColumns: ['usage'] },
  };
  await preferences.saveView({ list, ...view, query: {} });
  await preferences.saveView({ list, ...view });
  for (const favourite of [true, true]) await preferences.setFavourite({ path: list, favourite });
  await colleague.preferences.deleteView({ list, name: view.name });
  expect(await preferences.views({ list })).toEqual([view]);
  expect(await preferences.favourites()).toEqual([list]);
  expect([
    await colleague.preferences.views({ list }),
    await colleague.preferences.favourites(),
  ]).toEqual([[], []]);
  await expect(
    preferences.saveView({ list, ...view, query: { text: '长'.repeat(5000) } }),
  ).rejects.toThrow('内容过多');
  await preferences.deleteView({ list, name: view.name });
  expect(await preferences.views({ list })).toEqual([]);
});
