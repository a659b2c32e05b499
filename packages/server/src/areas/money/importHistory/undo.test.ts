import { expect, test } from 'vitest';
import { HEADER, row } from '../../../platform/imports/testing/previews.ts';
import { workbookFile } from '../../../testing/sheets.ts';
import { freshPark } from '../../../testing/testPark.ts';

async function clerkOf(park) {
  const api = await park.as('finance');
  const bills = async () => (await api.bills.water.list({ endM: '2024.12', pageSize: 50 })).rows;
  return {
    api,
    bills,
    costs: async () =>
      Object.fromEntries((await bills()).map(({ roomNum, cost }) => [roomNum, cost])),
    /** Gives the import's record. */
    async importRows(...rows) {
      await api.bills.water.import(workbookFile([[[...HEADER, '缴费状态'], ...rows]]), {
        overwrite: true,
      });
      park.passMinutes(1);
      return (await api.importHistory.list({ fileName: '表格' })).rows[0];
    },
  };
}

const smallPark = () => freshPark({ companies: 8, months: 1 });
const paid = (room, cost) => [...row(room, cost), '2024-04-15', '已支付'];

test('an undo removes what the import made, restores what it overwrote, and happens once', async () => {
  const { api, bills, costs, importRows } = await clerkOf(await smallPark());
  const first = await importRows(row('1'), row('2'));
  const before = await bills();
  const second = await importRows(paid('1', 15), row('2'), paid('3', 30));
  expect(second).toMatchObject({
    family: 'water',
    created: 1,
    overwritten: 1,
    total: '45.00',
    undone: null,
  });

  const attempts = await Promise.allSettled([1, 2].map(() => api.importHistory.undo(second)));
  expect(attempts.flatMap(({ value }) => value ?? [])).toEqual([
    { removed: 1, restored: 1, left: 0, skipped: [] },
  ]);
  expect(await bills()).toEqual(before.map((bill) => ({ ...bill, version: expect.any(Number) })));

  expect(await api.importHistory.undo(first)).toMatchObject({ removed: 2, left: 0 });
  expect(await costs()).toEqual({});
  expect(await importRows(row('1'), row('3'))).toMatchObject({ created: 2 });
});

test('bills that were edited, paid or overwritten since are reported and left', async () => {
  const { api, bills, costs, importRows } = await clerkOf(await smallPark());
  const first = await importRows(row('1'), row('2'), row('3'), row('4'));
  const [edited, partPaid] = await bills();
  await api.bills.water.edit({ ...edited, cost: '11' });
  await api.receipts.record({
    kind: 'payment',
    paidOn: '2026-03-18',
    method: '银行转账',
    lines: [{ billId: partPaid.id, amount: '1' }],
  });
  const second = await importRows(row('3', 33));

  const outcome = await api.importHistory.undo(first);
  expect(outcome).toMatchObject({ removed: 1, left: 3 });
  expect(outcome.skipped[1]).toMatchObject({ id: partPaid.id, reason: '导入后已登记收款' });
  expect(await costs()).toEqual({ 1: '11.00', 2: '10.00', 3: '33.00' });

  await api.importHistory.undo(second);
  expect(await api.importHistory.undo(first)).toMatchObject({ removed: 1, left: 2 });
  expect((await api.importHistory.list({ fileName: '表格' })).rows).toMatchObject([
    { undone: { left: 0 } },
    { undone: { left: 2 } },
  ]);
});

test('a tenant is told when a pushed bill is restored or goes', async () => {
  const park = await smallPark();
  const { api, bills, importRows } = await clerkOf(park);
  const first = await importRows(row('1'));
  await api.bills.water.push((await bills()).map(({ id }) => id));
  const tenant = await park.as('tenant1');
  const newest = async () => (await tenant.workbench.messages({})).rows[0];

  await api.importHistory.undo(await importRows(row('1', 99)));
  expect(await newest()).toMatchObject({
    title: '水费账单已更正',
    body: expect.stringContaining('待缴 10.00 元'),
  });
  park.passMinutes(1);
  await api.importHistory.undo(first);
  expect(await newest()).toMatchObject({ title: '水费账单已撤回' });
});
