import { AGE_BANDS, toFen } from '@biopark/domain/internal';
import { expect, test } from 'vitest';
import { writeSheetInMemory } from '../../../platform/sheets/writeSheetInMemory.ts';
import { freshPark } from '../../../testing/testPark.ts';
import { reportOf } from './closeMonth.ts';
import { closingPark, frozenPart, sheetsOf } from './testing/closingPark.ts';

// The demo's bills start in February 2026 and its leases after 2023, so 2023 holds only a test's own.

test('what is put right after a closing lands in the first open month', async () => {
  const { clerk, bill, pay, edit, close, report } = await closingPark();
  const [wrong, twice, unpaid, bounced] = [
    await bill('2023.01', '100'),
    await bill('2023.01', '200'),
    await bill('2023.01', '400'),
    await bill('2023.01', '800'),
  ];
  const late = await bill('2023.02', '1600');
  const receipt = await pay(bounced, '800', '2023-01-20');
  const seen = await report('2023.01');
  await close('2023.01');

  await edit(wrong, { cost: '110' });
  await clerk().bills.water.delete([twice.id]);
  await pay(unpaid, '400', '2023-01-31');
  await clerk().receipts.reverse({ id: receipt.id, reason: '退票' });
  await pay(late, '1000', '2023-02-01');

  const january = await report('2023.01');
  expect(frozenPart(january)).toEqual(frozenPart(seen));
  expect(january.total).toMatchObject({
    billed: '1500.00',
    received: '800.00',
    closing: '700.00',
    upTo30: '700.00',
  });
  const february = await report('2023.02');
  expect(february.total).toMatchObject({
    opening: '700.00',
    billed: '1410.00',
    received: '600.00',
    corrected: '210.00',
    closing: '1510.00',
    owed: '1510.00',
    upTo30: '600.00',
    upTo60: '910.00',
  });
  expect(february.corrections).toMatchObject([
    { family: 'water', billed: '-190.00', received: '-400.00' },
  ]);
  expect(await report('2023.03')).toMatchObject({
    total: { opening: '1510.00', corrected: '0.00' },
    corrections: [],
  });
  await close('2023.02');
  expect(frozenPart(await report('2023.02'))).toEqual(frozenPart(february));
});

test('a deposit is in a sum of its own, and money for a later period is paid ahead', async () => {
  const { bill, pay, report } = await closingPark();
  const deposit = await bill('2023.01', '5000', { deposit: true });
  await pay(deposit, '3000', '2023-01-05');
  await pay(deposit, '2000', '2023-02-05');
  await pay(deposit, '5000', '2023-03-05', 'refund');
  await pay(await bill('2023.02', '300'), '300', '2023-01-25');
  expect((await report('2023.01')).total).toMatchObject({
    billed: '0.00',
    received: '300.00',
    closing: '-300.00',
    credit: '300.00',
    paidAhead: '300.00',
    depositHeld: '3000.00',
    depositOwed: '2000.00',
    overdue: '2000.00',
  });
  expect((await report('2023.03')).total).toMatchObject({
    refunded: '0.00',
    closing: '0.00',
    depositOpening: '5000.00',
    depositOut: '5000.00',
    depositHeld: '0.00',
    depositOwed: '0.00',
    overdue: '0.00',
  });
});

test('a waiver counts on its own day, and a month closes from its last day on', async () => {
  const { bill, adjust, report, close, passDays, companyId } = await closingPark();
  const own = async (month) => (await report(month)).companies.find(({ id }) => id === companyId);
  const old = await bill('2023.01', '100');
  await adjust(old, -3000);
  await adjust(old, 500);
  expect(await own('2023.01')).toMatchObject({ waived: '0.00', closing: '100.00' });
  expect(await own('2026.03')).toMatchObject({ waived: '30.00', lateFees: '5.00' });
  await passDays(12);
  await expect(close('2026.03')).rejects.toThrow('2026-03-31 起可以结账');
  await passDays(1);
  await close('2026.03');
  await adjust(old, -1000);
  expect(await own('2026.03')).toMatchObject({ waived: '30.00' });
  expect(await own('2026.04')).toMatchObject({ waived: '10.00', corrected: '-10.00' });
  expect((await report()).months[0]).toEqual({ id: '2026.04', state: 'open' });
});

test("on a month's last day its debt is the ageing screen's and the cockpit's", async () => {
  const { park, clerk, bill, pay, report, passDays } = await closingPark();
  await bill('2025.12', '70', { draft: true });
  await bill('2026.01', '90', { deposit: true });
  await bill('2026.04', '50', { payDate: '2026-03-01' });
  await pay(await bill('2026.01', '10'), '25', '2026-02-01');
  await passDays(13);
  const { total, companies } = await report('2026.03');
  const ageing = (row) => [...AGE_BANDS, 'overdue'].map((band) => row[band]);
  const { rows, summary } = await clerk().arrears.list({ pageSize: 200 });
  expect(toFen(total.overdue)).toBeGreaterThan(0);
  expect(ageing(total)).toEqual(ageing(summary));
  for (const row of rows)
    expect(ageing(companies.find(({ id }) => id === row.id))).toEqual(ageing(row));
  expect(ageing(total)).toEqual(
    ageing((await (await park.as('admin')).cockpit.collection()).arrears),
  );
});

test('months close in order and reopen from the last, with a reason that is kept', async () => {
  const { park, clerk, report, close, reopen } = await closingPark();
  expect((await report()).month).toBe('2026.02');
  await close('2025.11');
  await expect(close('2026.01')).rejects.toThrow('请先为 2025.12 结账');
  await expect(close('2025.10')).rejects.toThrow('月结从 2025.11 开始');
  await close('2025.12');
  expect((await report()).month).toBe('2026.01');
  await expect(reopen('2025.11')).rejects.toThrow('只能反结账最近结账的月份（2025.12）');
  await expect(reopen('2026.01')).rejects.toThrow('尚未结账');
  await expect(report('2025.13')).rejects.toMatchObject({ kind: 'invalid' });

  const { month, stamp } = await report('2025年12月');
  const admin = await park.as('admin');
  await expect(admin.closing.reopen({ month, stamp, reason: ' ' })).rejects.toThrow(
    '请输入反结账原因',
  );
  await admin.closing.reopen({ month, stamp, reason: '漏了电费' });
  expect((await clerk().workbench.messages({})).rows[0].title).toBe('2025.12 已反结账');
  await close(month);
  await expect(admin.closing.reopen({ month, stamp, reason: '再来' })).rejects.toThrow('重新结账');
  expect((await report(month)).history).toMatchObject([
    { action: '结账' },
    { action: '反结账', note: '原因：漏了电费' },
    { action: '结账' },
  ]);
});

test('a stale view is refused, unfinished work only warns, and two clerks close once', async () => {
  const { park, clerk, bill, report } = await closingPark();
  const month = '2023.01';
  const stale = await report(month);
  await bill(month, '100');
  await expect(clerk().closing.close({ month, stamp: stale.stamp })).rejects.toThrow(
    '数据刚有变化',
  );

  await bill(month, '35.5', { draft: true });
  const { stamp, unfinished, total } = await report(month);
  expect(total).toMatchObject({ billed: '100.00', overdue: '135.50', unpushedOverdue: '35.50' });
  expect(unfinished).toMatchObject([{ message: '1 张水费账单尚未推送，共 35.50 元，未计入应收' }]);
  const filters = Object.fromEntries(new URLSearchParams(unfinished[0].link.split('?')[1]));
  expect((await clerk().bills.water.list(filters)).total).toBe(1);

  const both = await Promise.allSettled(
    [clerk(), await park.as('admin')].map((api) => api.closing.close({ month, stamp })),
  );
  expect(both.flatMap(({ reason }) => reason?.message ?? [])).toEqual([
    expect.stringMatching(/已由.+结账/),
  ]);
  expect((await report(month)).history).toMatchObject([
    { note: expect.stringContaining('尚未推送') },
  ]);
});

test("a closed month's workbook stays the same, after a rename too, and in either host", async () => {
  const { park, clerk, companyId: id, bill, pay, close, report, passDays } = await closingPark();
  const download = async () => {
    const file = await clerk().closing.export({ month: '2026.02' });
    return { name: file.name, sheets: sheetsOf(await file.arrayBuffer()) };
  };
  await close('2026.01');
  await pay(await bill('2026.01', '900', { deposit: true }), '900', '2026-01-20');
  const open = await download();
  expect(open.name).toBe('月结报表_2026.02_未结账_2026-03-18.xlsx');
  await close('2026.02');
  const first = await download();
  expect(first).toEqual({ ...open, name: '月结报表_2026.02.xlsx' });
  const { total, rentRoll } = await report('2026.02');
  expect(rentRoll.length).toBeGreaterThan(0);
  expect(Object.entries(first.sheets).map(([name, rows]) => [name, rows.at(-1)])).toMatchObject([
    ['分类汇总', { '应收（元）': Number(total.billed), '实收（元）': Number(total.received) }],
    ['企业往来', { '期末余额（元）': Number(total.closing) }],
    [
      '租金台账',
      { '当月租金（元）': rentRoll.reduce((sum, { rent }) => sum + toFen(rent), 0) / 100 },
    ],
    ['欠费账龄', { '逾期合计（元）': Number(total.overdue) }],
    ['押金', { '期末在押（元）': Number(total.depositHeld) }],
    ['以前月份调整', { '收取押金（元）': 900 }],
  ]);

  const admin = await park.as('admin');
  const { version, rooms } = await admin.companies.profile(id);
  await admin.companies.edit({
    id,
    version,
    name: '成都改名生物有限公司',
    roomIds: rooms.map((room) => room.id),
    contactName: '唐子墨',
    contactTel: '028-85551234',
  });
  await bill('2026.02', '77');
  await passDays(40);
  expect(await download()).toEqual(first);
  expect((await report('2026.03')).corrections).toMatchObject([
    { companyName: '成都改名生物有限公司' },
  ]);
  park.services.sheets.write = writeSheetInMemory;
  expect(await download()).toEqual(first);
});

test('the demo has two months closed, and a larger park takes no more queries', async () => {
  const counts = [];
  for (const size of [{ companies: 8, months: 1 }, {}]) {
    const { store, services } = await freshPark(size);
    let queries = 0;
    const counting = {
      transformQuery: ({ node }) => ((queries += 1), node),
      transformResult: async ({ result }) => result,
    };
    const { months } = await store.read((db) =>
      reportOf({ db: db.withPlugin(counting), now: services.now() }, { month: '2026.03' }),
    );
    counts.push({ queries, closed: months.filter(({ state }) => state === 'closed').length });
  }
  expect(counts).toEqual([
    { queries: counts[1].queries, closed: 0 },
    { queries: counts[0].queries, closed: 2 },
  ]);
});
