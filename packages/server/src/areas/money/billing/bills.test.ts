import { toFen } from '@biopark/domain/internal';
import { expect, test } from 'vitest';
import { cellsOf, sampleFile } from '../../../testing/sheets.ts';
import { freshPark } from '../../../testing/testPark.ts';

const MARCH = { startM: '2024.03', endM: '2024.03' };

async function withMarchBills() {
  const park = await freshPark();
  const { water } = (await park.as('finance')).bills;
  await water.import(sampleFile('clean.xlsx'));
  return { park, water, bills: (await water.list(MARCH)).rows };
}

test('filters narrow rows and summary alike, over all pages', async () => {
  const { water, bills } = await withMarchBills();
  expect(bills.map((bill) => bill.roomNum).slice(0, 3)).toEqual(['A1-0101', 'A1-0102', '0203']);
  expect(await water.list({ ...MARCH, pageSize: 2 })).toMatchObject({
    total: 8,
    summary: { companyNum: 7, costSum: '82627.93', remainingSum: '69937.03' },
  });
  expect((await water.list({ ...MARCH, state: '已支付' })).summary.costSum).toBe('12690.90');
  expect((await water.list({ ...MARCH, region: 'a' })).rows).toEqual(bills.slice(0, 2));
  for (const [companyName, total] of [
    ['犇鑫', 2],
    ['bionexa', 1],
    ['医药(成都', 1],
    ['%', 0],
    ['_', 0],
    ["' or 1=1 --", 0],
  ]) {
    expect((await water.list({ ...MARCH, companyName })).total).toBe(total);
  }
  await expect(water.list({ pageSize: 201 })).rejects.toThrow('每页最多200条');
  await expect(water.list({ startM: '2024.04', endM: '2024.03' })).rejects.toThrow(
    '结束月份不能早于开始月份',
  );
});

test('a month matches every period that overlaps it', async () => {
  const { water, bills } = await withMarchBills();
  await water.edit({ ...bills[0], period: '2024-01-31至2024-03-01' });
  const totals = await Promise.all(
    ['2023.12', '2024.01', '2024.02', '2024.03', '2024.04'].map(
      async (month) => (await water.list({ startM: month, endM: month })).total,
    ),
  );
  expect(totals).toEqual([0, 1, 1, 8, 0]);
});

test('an edit is logged; of two from the same version one is refused', async () => {
  const {
    park,
    water,
    bills: [bill],
  } = await withMarchBills();
  const answers = await Promise.allSettled(
    [1, 2].map(() => water.edit({ ...bill, cost: '６００。５', usage: null })),
  );
  expect(answers.flatMap(({ value }) => value ?? [])).toMatchObject([
    { cost: '600.50', usage: null, version: 2 },
  ]);
  expect(answers.flatMap(({ reason }) => reason?.kind ?? [])).toEqual(['conflict']);
  expect(await park.rows('auditLog', { subjectId: bill.id })).toMatchObject([
    {
      actorName: '陈思颖',
      action: '编辑水费账单',
      note: '用量：128.5 → 空；费用：578.25 → 600.50',
    },
  ]);
});

test('a bad edit is refused field by field', async () => {
  const { water, bills } = await withMarchBills();
  await expect(
    water.edit({ ...bills[0], cost: '1.005', usage: '-1', roomNum: ' ', payDate: '2024-02-30' }),
  ).rejects.toMatchObject({
    fieldErrors: {
      cost: '费用最多保留2位小数',
      usage: '用量不能为负数',
      roomNum: '请输入房间号',
      payDate: '缴费日期不是真实存在的日期',
    },
  });
  await expect(water.edit({ ...bills[0], roomNum: bills[1].roomNum })).rejects.toThrow('已有账单');

  expect((await water.list(MARCH)).rows).toEqual(bills);
});

test('switching the state records and reverses payments; other edits leave them alone', async () => {
  const {
    park,
    water,
    bills: [bill],
  } = await withMarchBills();
  const paid = await water.edit({ ...bill, state: '已支付' });
  const raised = await water.edit({ ...paid, cost: '600', reason: '漏算' });
  expect(raised).toMatchObject({ state: '未支付', remainingAmount: '21.75' });
  const settled = await water.edit({
    ...(await water.edit({ ...raised, usage: '1' })),
    state: '已支付',
  });
  expect((await water.delete([bill.id])).skipped).toMatchObject([
    { reason: '已登记收款，请先冲销再删除' },
  ]);

  expect((await water.edit({ ...settled, state: '未支付' })).remainingAmount).toBe('600.00');
  const payments = await park.rows('payments', { billId: bill.id, reversedBy: '陈思颖' });
  expect(payments.map(({ amount }) => amount).toSorted()).toEqual([2175, 57825]);
});

test('a deleted bill can be restored, unless another has taken its place', async () => {
  const { water, bills } = await withMarchBills();
  const [first, , paid] = bills.map((bill) => bill.id);
  expect(await water.delete([first, paid, 'none'])).toMatchObject({
    done: [first, paid],
    skipped: [{ id: 'none' }],
  });
  expect((await water.list(MARCH)).total).toBe(6);
  await water.restore([paid]);
  expect(await water.import(sampleFile('clean.xlsx'))).toMatchObject({ created: 1, unchanged: 7 });
  expect((await water.restore([first])).skipped).toMatchObject([
    { reason: '已有企业、房间号和账期相同的新账单' },
  ]);
  await expect(water.delete([])).rejects.toThrow('请先选择要删除的项');
});

test('an export holds every matching row with real numbers, dates and a total, and imports again unchanged', async () => {
  const { water, bills } = await withMarchBills();
  await water.edit({ ...bills[0], roomNum: '=1+1' });
  const file = await water.export(MARCH);
  const [, first, , third, ...rest] = (await cellsOf(file)).map((cells) => Array.from(cells));
  expect(file.name).toBe('水费账单_2026-03-18.xlsx');
  expect(first).toMatchObject([
    { t: 's' },
    { t: 's', v: '=1+1' },
    { t: 's' },
    { t: 'n', v: 128.5 },
    { t: 'n', v: 578.25 },
    { t: 'n', v: 45397, z: 'yyyy-mm-dd' },
    { v: '未支付' },
    { v: 'a' },
    ...Array(4).fill(undefined),
    { v: 0 },
    { v: 578.25 },
    { v: 0 },
    { t: 'n' },
    { v: '未推送' },
  ]);
  expect([first[1].f, third[1].v, rest.at(-1)[0].v, rest.at(-1)[4].v]).toEqual([
    undefined,
    '0203',
    '合计',
    82627.93,
  ]);
  expect(await water.import(await water.export({}))).toMatchObject({
    created: 0,
    changed: 0,
    kept: 0,
    unchanged: 8 + 16 * 3,
    warnings: [],
  });
});

test('a tenant reaches only its own issued bills, whatever it asks for', async () => {
  const { park, water, bills } = await withMarchBills();
  const tenant = (await park.as('tenant1')).bills.water;
  const own = await tenant.list({});
  expect(own.rows.map((bill) => bill.companyName)).toEqual(
    Array(3).fill('成都犇鑫生物科技有限公司'),
  );
  expect(toFen(own.summary.costSum)).toBe(
    own.rows.reduce((sum, bill) => sum + toFen(bill.cost), 0),
  );
  expect((await tenant.list({ companyId: bills[2].companyId })).total).toBe(0);
  expect(await cellsOf(await tenant.export({ companyId: bills[2].companyId }))).toHaveLength(2);
  await water.edit({ ...bills[0], state: '已支付' });
  expect((await tenant.list(MARCH)).total).toBe(1);
});
