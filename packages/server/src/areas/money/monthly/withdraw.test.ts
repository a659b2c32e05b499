import { expect, test, vi } from 'vitest';
import { creditOf, moveCredit } from '../billing/credit.ts';
import { month, monthPark } from './testing/monthPark.ts';

const reason = '电价有误';

async function issuedPark(prepare) {
  const it = await monthPark();
  for (const tenant of it.tenants) await it.read(tenant);
  const draft = await it.addDraft(it.tenants[0], '500');
  await prepare?.(it);
  await it.issue();
  const [{ id }] = (await it.preview()).runs;
  const withdraw = (...families) => it.clerk.monthlyBilling.withdraw({ id, families, reason });
  return { ...it, draft, withdraw };
}

test('a wrong price is withdrawn, mended and issued again', async () => {
  const { park, tenants, preview, issue, inbox, billOf, draft, withdraw } = await issuedPark();
  const [wrong, before] = [await billOf(tenants[0]), await inbox(tenants[0])];

  expect(await withdraw('wattage')).toMatchObject({ count: 2, amount: '3685.20', left: 0 });
  const told = (await inbox(tenants[0])).filter(({ id }) => !before.some((old) => old.id === id));
  expect(told).toMatchObject([{ body: expect.stringMatching(/1,842.60 元.*电价有误/) }]);
  const tenant = await park.as('tenant1');
  await expect(tenant.bills.detail(wrong.id)).rejects.toThrow(reason);
  expect((await tenant.bills.detail(draft.id)).bill.cost).toBe('500.00');
  await expect(withdraw('wattage')).rejects.toMatchObject({ kind: 'conflict' });

  await park.store.write((db) => db.updateTable('prices').set({ unitPrice: '0.8' }).execute());
  expect(await issue()).toMatchObject({ count: 2, amount: '3552.00', notices: 2 });
  expect((await preview()).runs[1]).toMatchObject({
    amount: '4185.20',
    standing: [{ family: 'device', count: 1 }],
    withdrawals: [{ count: 2, amount: '3685.20', reason }],
  });
});

test('a notice no longer asks for withdrawn bills, in lists, its PDF or the zip', async () => {
  const { park, clerk, tenants, withdraw } = await issuedPark(({ park: { store } }) =>
    store.write((db) =>
      db
        .updateTable('bills')
        .set({ deletedAt: '2026-03-01T00:00:00.000Z' })
        .where('pushedAt', 'is not', null)
        .execute(),
    ),
  );
  const tenant = await park.as('tenant1');
  const drawn = vi.spyOn(park.services, 'pdf');
  async function shown() {
    const [own] = (await tenant.myMoney.notices({})).rows;
    const { rows } = await clerk.paymentNotices.list({ companyId: tenants[0].companyId });
    expect(rows[0]).toEqual(own);
    drawn.mockClear();
    await tenant.paymentNotices.pdf(own.id);
    await clerk.paymentNotices.zip({ month });
    const [pdf, zipped] = drawn.mock.calls.flatMap(([document]) =>
      document.number === own.noticeNo ? document : [],
    );
    expect(zipped).toEqual(pdf);
    const facts = pdf.blocks.flatMap(({ kind, lines }) => (kind === 'facts' ? lines : []));
    return { ...(await tenant.paymentNotices.detail(own.id)), facts: Object.fromEntries(facts) };
  }

  await withdraw('wattage');
  const part = await shown();
  expect(part).toMatchObject({
    amount: '2342.60',
    remaining: '500.00',
    payees: [{ amount: '500.00' }],
    payeeChanged: false,
    facts: {
      '本次应缴（小写）': '500.00 元',
      '本次应缴（大写）': '人民币伍佰元整',
      出具时金额: '2,342.60 元',
    },
  });
  expect(part.lines.filter(({ item }) => item.includes('已撤回'))).toMatchObject([
    { amount: '1842.60' },
  ]);

  await withdraw('device');
  const { remaining, facts } = await shown();
  expect(remaining).toBe('0.00');
  expect(Object.keys(facts)).toEqual(['出具时金额', '其中（元）']);
});

test('a bill that was only pushed is a draft again, and a paid one stays', async () => {
  const { park, clerk, tenants, preview, billOf, draft, withdraw } = await issuedPark();
  const paid = await billOf(tenants[1]);
  await clerk.receipts.record({
    kind: 'payment',
    paidOn: '2026-03-18',
    method: '银行转账',
    lines: [{ billId: paid.id, amount: '1' }],
  });
  expect(await withdraw('wattage', 'device')).toMatchObject({
    count: 2,
    companies: 1,
    skipped: [{ id: paid.id, reason: '已有收款' }],
  });
  expect(await park.rows('bills', { id: draft.id })).toMatchObject([
    { pushedAt: null, payDate: null, deletedAt: null },
  ]);
  expect((await preview()).total.pending).toEqual({ count: 2, amount: '2342.60' });
});

test('credit that paid a withdrawn bill is credit again', async () => {
  const { park, tenants, billOf, withdraw } = await issuedPark(
    ({ park: { store, services }, tenants: [, { companyId }] }) =>
      store.write(async (db) => {
        await db
          .updateTable('bills')
          .set({ deletedAt: '2026-03-01T00:00:00.000Z' })
          .where('companyId', '=', companyId)
          .execute();
        const context = { db, now: services.now(), author: { id: null, realname: '测试' } };
        await moveCredit(context, [{ companyId, kind: 'surplus', amount: 10_000 }]);
      }),
  );
  const { companyId } = tenants[1];
  const { id, paid } = await billOf(tenants[1]);
  expect(paid).toBeGreaterThanOrEqual(10_000);

  expect(await withdraw('wattage')).toMatchObject({ count: 2, left: 0 });
  expect(await park.rows('bills', { id })).toMatchObject([{ paid: 0 }]);
  expect(await park.store.read((db) => creditOf(db, companyId))).toBe(paid);
});
