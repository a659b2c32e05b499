import { expect, onTestFinished, test, vi } from 'vitest';
import { month, monthPark } from './testing/monthPark.ts';

const pendingIn = ({ families }) =>
  Object.fromEntries(
    families.flatMap(({ id, pending }) => (pending.count ? [[id, pending.amount]] : [])),
  );

test('the preview shows worked-out bills and drafts, and what is missing', async () => {
  const { clerk, tenants, preview, read, addDraft } = await monthPark();
  await read(tenants[0]);
  await addDraft(tenants[0], '500');

  const shown = await preview();
  expect(pendingIn(shown)).toEqual({ wattage: '1842.60', device: '500.00' });
  expect(shown).toMatchObject({ companies: 1, obstacle: null, runs: [] });
  expect(shown.total.pending).toEqual({ count: 2, amount: '2342.60' });
  expect(shown.gaps.filter(({ kind }) => kind === 'reading')).toMatchObject([
    { link: '/meters?month=2026.03' },
  ]);
  // The leases' coming rent was among the drafts that went.
  expect(shown.gaps.map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(['instalment', 'review']),
  );
  expect((await clerk.monthlyBilling.lines({ month, family: 'wattage' })).lines).toMatchObject([
    { billId: null, amount: '1842.60', basis: '读数 1204.5 → 1260，倍率 40，2220 度，单价 0.83' },
  ]);
});

test('the month in hand is the last one until meters are read again', async () => {
  const { park } = await monthPark();
  const usual = async () => (await (await park.as('finance')).monthlyBilling.preview({})).month;
  expect(await usual()).toBe('2026.02');
  park.passMinutes(13 * 24 * 60);
  expect(await usual()).toBe('2026.03');
  park.passMinutes(24 * 60);
  expect(await usual()).toBe('2026.03');
});

test('an amount far from last month is pointed out, and so is one that is gone', async () => {
  const { clerk, tenants, preview, addDraft } = await monthPark();
  const february = { leaseDeviceName: '冻干机', period: '2026.02.01-2026.02.28', state: '已支付' };
  for (const { companyId } of tenants)
    await clerk.bills.device.add({ ...february, companyId, cost: '1000' });
  await addDraft(tenants[0], '1500');
  expect((await preview()).outliers.filter(({ item }) => item === '冻干机')).toMatchObject([
    { companyId: tenants[0].companyId, amount: '1500.00', lastAmount: '1000.00' },
    { companyId: tenants[1].companyId, amount: null },
  ]);
});

test('two clerks at once bill once and tell once, and a late reading bills only itself', async () => {
  const { park, clerk, tenants, preview, read, issue, inbox, billOf, addDraft } = await monthPark();
  const [first, late] = tenants;
  await read(first);
  await addDraft(first, '500');
  const [{ stamp, total }, before] = [await preview(), (await inbox(first)).length];

  const results = await Promise.allSettled(
    [clerk, await park.as('admin')].map((one) => one.monthlyBilling.issue({ month, stamp })),
  );
  expect(results.flatMap(({ value }) => value ?? [])).toMatchObject([total.pending]);
  expect(results.flatMap(({ reason }) => reason?.message ?? [])).toEqual([
    expect.stringMatching(/已于 2026-03-18 10:00.* 出账/),
  ]);
  await expect(issue()).rejects.toMatchObject({ kind: 'conflict' });
  expect(await billOf(first)).toMatchObject({ cost: 184_260, pushedAt: expect.any(String) });

  await read(late, '1205.5');
  expect(await issue()).toMatchObject({ count: 1, amount: '33.20', notices: 1 });
  expect(await inbox(first)).toHaveLength(before + 1);
  const after = await preview();
  expect(after.runs.map(({ amount }) => amount)).toEqual(['33.20', '2342.60']);
  expect(after.total.pending.count).toBe(0);
  expect(after.total.issued.count).toBe(total.issued.count + 3);
});

test('a stale preview and a month far ahead are refused', async () => {
  const { clerk, tenants, preview, read, billOf } = await monthPark();
  await read(tenants[0]);
  const { stamp } = await preview();
  await read(tenants[1]);
  await expect(clerk.monthlyBilling.issue({ month, stamp })).rejects.toThrow('预览后有变动');
  await expect(clerk.monthlyBilling.issue({ month: '2026.05', stamp })).rejects.toThrow(
    '最多提前一个月',
  );
  expect(await billOf(tenants[0])).toBeUndefined();
});

test('a company with nobody to tell is named before and after', async () => {
  const { park, tenants, preview, read, issue } = await monthPark();
  const [{ companyId }] = tenants;
  await park.store.write((db) =>
    db.updateTable('users').set({ active: 0 }).where('companyId', '=', companyId).execute(),
  );
  await read(tenants[0]);
  const [gap] = (await preview()).gaps.filter(({ kind }) => kind === 'recipient');
  expect((await issue()).unreached).toContain(gap.companyName);
  expect((await preview()).total.pending.count).toBe(0);
});

test('a slow run tells of its progress ahead of its answer, sealed or plain', async () => {
  const { park, clerk, tenants, preview, read } = await monthPark({ BIOPARK_PLAIN_JSON: 'true' });
  // Each look at the park's clock takes longer than an answer stays quiet.
  const [elapsed, { now }] = [performance.now.bind(performance), park.services];
  let lost = 0;
  const stopwatch = vi.spyOn(performance, 'now').mockImplementation(() => elapsed() + lost);
  onTestFinished(() => stopwatch.mockRestore());
  vi.spyOn(park.services, 'now').mockImplementation(() => {
    lost += 300;
    return now();
  });
  async function slowly(tenant, send) {
    await read(tenant);
    return send({ month, stamp: (await preview()).stamp });
  }
  const onWork = vi.fn();
  expect(
    await slowly(tenants[0], (input) => clerk.monthlyBilling.issue(input, { onWork })),
  ).toMatchObject({ count: 1 });
  expect(onWork).toHaveBeenCalled();

  const response = await slowly(tenants[1], (input) =>
    fetch(`${park.baseUrl}/monthlyBilling/issue`, {
      method: 'POST',
      headers: { 'X-Access-Token': clerk.token, 'Content-Type': 'application/json' },
      body: JSON.stringify(input),
    }),
  );
  expect(await response.text()).toMatch(/^ {90,99}\{"rsCode":0,/);
});
