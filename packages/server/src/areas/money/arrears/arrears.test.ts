import { addDays, AGE_BANDS, BILL_FAMILIES, fromFen, toFen } from '@biopark/domain/internal';
import { expect, test } from 'vitest';
import { cellsOf } from '../../../testing/sheets.ts';
import { freshPark, sharedPark } from '../../../testing/testPark.ts';
import { createBills } from '../billing/createBills.ts';

const TODAY = '2026-03-18';
const FIRM = '成都犇鑫生物科技有限公司';
const shared = sharedPark();
const sum = (amounts) => fromFen(amounts.reduce((fen, amount) => fen + toFen(amount), 0));
const lastRowOf = async (file) => Array.from((await cellsOf(file)).at(-1), (cell) => cell?.v);

/** A park in which the first tenant has only the given unpushed bills, each as days overdue and fen. */
async function parkOwing(...debts) {
  const park = await freshPark({ companies: 8, months: 1 });
  const [{ id: companyId }] = await park.rows('companies', { name: FIRM });
  const bills = await park.store.write(async (db) => {
    await db
      .updateTable('bills')
      .set({ deletedAt: TODAY })
      .where('companyId', '=', companyId)
      .execute();
    await db.deleteFrom('arrearsFollowUps').execute();
    return createBills(
      { db, now: park.services.now() },
      debts.map(([days, cost], index) => ({
        family: index % 2 ? 'wattage' : 'water',
        companyId,
        companyName: FIRM,
        item: `${index}`,
        periodStart: '2025-11-20',
        periodEnd: '2025-12-19',
        payDate: days === null ? null : addDays(TODAY, -days),
        cost,
      })),
    );
  });
  const api = await park.as('finance');
  const record = (kind, bill, amount, paidOn = TODAY) =>
    api.receipts.record({
      kind,
      paidOn,
      method: '银行转账',
      note: '对账',
      lines: [{ billId: bill.id, amount }],
    });
  const rowOf = async (filters) => (await api.arrears.list({ companyId, ...filters })).rows[0];
  return { park, companyId, bills, arrears: api.arrears, api, record, rowOf };
}

test("each debt falls in one band, by the park's day, and a surplus hides nothing", async () => {
  const days = [0, 1, 30, 31, 60, 61, 90, 91, null];
  const { park, bills, record, rowOf } = await parkOwing(
    ...days.map((age, index) => [age, 100 * 2 ** index]),
  );
  expect(await rowOf()).toMatchObject({
    upTo30: '6.00',
    upTo60: '24.00',
    upTo90: '96.00',
    over90: '128.00',
    overdue: '254.00',
    overdueBills: 7,
    notDue: '1.00',
    undated: '256.00',
  });
  expect(await rowOf({ family: 'wattage' })).toMatchObject({ overdue: '170.00' });
  await record('payment', bills[7], '500');
  await record('payment', bills[6], '4');
  expect(await rowOf()).toMatchObject({ upTo90: '92.00', over90: '0.00', overdue: '122.00' });
  expect(await rowOf({ band: 'over90' })).toBeUndefined();

  park.passMinutes(14 * 60);
  const { rows } = await (await park.as('finance')).arrears.list({ companyName: '犇鑫' });
  expect(rows[0]).toMatchObject({ upTo30: '3.00', over90: '60.00' });
});

test('the list, its export and the seven bill lists agree on what is overdue', async () => {
  const { arrears, bills } = await shared.as('finance');
  const { rows, summary, total } = await arrears.list({ pageSize: 200 });
  const lists = await Promise.all(
    BILL_FAMILIES.map((family) => bills[family].list({ periodKey: 20 })),
  );
  expect(summary).toMatchObject({
    overdue: sum(lists.map((list) => list.summary.remainingSum)),
    companyNum: total,
  });
  expect(sum(AGE_BANDS.map((band) => summary[band]))).toBe(summary.overdue);
  expect(rows).toEqual(rows.toSorted((a, b) => b.overdue - a.overdue));
  expect((await arrears.list({ pageNum: 2, pageSize: 2 })).rows).toEqual(rows.slice(2, 4));
  expect((await lastRowOf(await arrears.export({})))[5]).toBe(Number(summary.overdue));
});

test('a reminder reaches the inbox for overdue bills alone, and says whom it missed', async () => {
  const { park, companyId, arrears, rowOf } = await parkOwing([5, 100], [40, 200], [-3, 400]);
  const tenant = await park.as('tenant1');
  expect(
    await arrears.remind({
      ids: [companyId, companyId, 'none'],
      family: 'wattage',
      message: '请本周付清',
    }),
  ).toEqual({
    done: [companyId],
    skipped: [{ id: 'none', label: 'none', reason: '企业不存在' }],
  });
  expect((await tenant.workbench.messages({})).rows[0].body).toContain(
    '待缴 2.00 元，已逾期 40 天。请本周付清',
  );
  expect((await tenant.bills.mine({})).total).toBe(1);
  expect((await arrears.remind({ ids: [companyId], family: 'rent' })).skipped).toMatchObject([
    { reason: '没有逾期账单' },
  ]);

  await park.store.write((db) =>
    db.updateTable('users').set({ active: 0 }).where('companyId', '=', companyId).execute(),
  );
  expect((await arrears.remind({ ids: [companyId] })).skipped).toMatchObject([
    { reason: '该企业没有可接收账单的账号' },
  ]);
  expect(await rowOf()).toMatchObject({ reminders: 1, remindedAt: '2026-03-18T02:00:00.000Z' });
});

test('of two notes written at once one is kept, and a reminder is no conflict', async () => {
  const { companyId: id, arrears, rowOf } = await parkOwing([5, 100]);
  const results = await Promise.allSettled(
    ['甲', '乙'].map((note) => arrears.note({ id, version: 0, note })),
  );
  expect(results.flatMap(({ reason }) => reason?.message ?? [])).toEqual([
    expect.stringContaining('已被他人修改'),
  ]);
  await arrears.remind({ ids: [id] });
  await arrears.note({ id, version: 1, note: '' });
  expect(await rowOf()).toMatchObject({ note: null, noteVersion: 2, reminders: 1 });
});

test("a statement runs from its opening balance to the tenant's own, and leaves drafts out", async () => {
  const { park, companyId, arrears, api, bills, record } = await parkOwing(
    [5, 3_000_000],
    [5, 700],
  );
  await record('payment', bills[0], '12000', '2026-01-10');
  const mistake = await record('payment', bills[0], '1', '2026-01-11');
  await api.receipts.reverse({ id: mistake.id, reason: '记错' });
  await record('payment', bills[0], '18500', '2026-02-28');
  const { summary } = await (await park.as('tenant1')).bills.mine({});
  expect(await arrears.statement({ companyId })).toMatchObject({
    closing: summary.remainingSum,
    unpushed: { count: 1, amount: '7.00' },
  });

  await record('refund', bills[0], '500');
  expect(await arrears.statement({ companyId, startM: '2026.02' })).toMatchObject({
    opening: '18000.00',
    charged: '0.00',
    received: '18000.00',
    closing: '0.00',
    lines: [
      { kind: 'payment', balance: '-500.00' },
      { kind: 'refund', received: '-500.00', balance: '0.00' },
    ],
  });
  const file = await arrears.exportStatement({ companyId, endM: '2026.01' });
  expect(file.name).toBe(`${FIRM}_对账单_${TODAY}.xlsx`);
  const [total, overdue] = (await cellsOf(file))
    .slice(-2)
    .map((cells) => cells.flatMap(({ v }) => v));
  expect(total.slice(-3)).toEqual([30000, 12000, 18000]);
  expect(overdue).toEqual([expect.stringMatching(/^其中/), FIRM, 18000]);
});

test.each(['tenant1', 'tenant2'])('%s and its statement show one balance', async (account) => {
  const { rows, summary } = await (await shared.as(account)).bills.mine({});
  const statement = await (
    await shared.as('finance')
  ).arrears.statement({ companyId: rows[0].companyId });
  const { closing, received, deposit } = statement;
  expect([sum([closing, deposit?.owed ?? '0']), sum([received, deposit?.closing ?? '0'])]).toEqual([
    summary.remainingSum,
    summary.paidSum,
  ]);
});

test('collection counts a bill once, in the month in which its period starts', async () => {
  const { companyId, arrears, bills, record } = await parkOwing([5, 1000], [5, 250]);
  await record('payment', bills[0], '3.30');
  const sums = { receivable: '12.50', received: '3.30', outstanding: '9.20', refundable: '0.00' };
  const report = await arrears.collection({ companyId });
  expect(report).toMatchObject({
    total: sums,
    families: [{ id: 'water', outstanding: '6.70' }, { id: 'wattage' }],
  });
  expect(report.months).toHaveLength(12);
  expect(report.months.filter(({ receivable }) => receivable > 0)).toEqual([
    { id: '2025.11', ...sums },
  ]);
  expect((await arrears.collection({ companyId, startM: '2025.12' })).total.receivable).toBe(
    '0.00',
  );
  expect((await lastRowOf(await arrears.exportCollection({ companyId }))).slice(2)).toEqual([
    12.5, 3.3, 9.2, 0, 12.5, 0, 0,
  ]);
  await expect(arrears.collection({ startM: '2000.01' })).rejects.toThrow('一次最多统计 60 个月');
});

test("a tenant reaches no company's arrears, not even its own notes", async () => {
  const [{ id: companyId }] = await shared.rows('companies', { name: FIRM });
  const { arrears } = await shared.as('tenant1');
  for (const call of Object.values(arrears))
    await expect(
      call({ companyId, id: companyId, ids: [companyId], version: 0 }),
    ).rejects.toMatchObject({ kind: 'forbidden' });
});
