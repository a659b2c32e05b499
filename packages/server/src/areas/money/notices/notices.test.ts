import { NOTICE_NO_PATTERN } from '@biopark/domain/internal';
import { unzipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { freshPark } from '../../../testing/testPark.ts';
import { storeReceipt } from '../billing/receipts.ts';
import { approvedLease, leaseInput, OTHER_PAYEE, pay, PAYEE } from '../contracts/testing/leases.ts';
import { billsOfNotice } from './billsOfNotice.ts';
import { holdsOnNotice, noticePayeeProblem } from './issueNotices.ts';
import { noticePark } from './testing/noticePark.ts';

const TWO_YEARS = { startDate: '2026-04-01', endDate: '2028-03-31', contractAmount: '240000' };

test.each([
  ['rent', 'rent', '2027-01-01', '2027-01-01', true],
  ['rent', 'rent', '2027-01-30', '2027-01-30', true],
  ['rent', 'rent', '2027-01-31', '2027-01-31', false],
  ['rent', 'rent', null, '2027-04-01', false],
  ['rent', 'deposit', null, '2027-04-01', true],
  ['rent', 'deposit', '2027-04-01', '2027-04-01', false],
  ['water', null, '2027-02-15', '2026-12-01', true],
  ['propertyManage', null, '2027-04-15', '2027-04-01', false],
])('on 31 December: %s %s due %s from %s', (family, billType, payDate, periodStart, held) => {
  expect(holdsOnNotice({ family, billType, payDate, periodStart }, '2026-12-31')).toBe(held);
});

test('one notice holds all families, earlier debt and credit, and asks for the balance', async () => {
  const { park, clerk, tenant, companyId, bill, issue, latest, messages, work } =
    await noticePark();
  const old = await bill('water', '578', {
    period: '2026.01.01-2026.01.31',
    payDate: '2026-02-15',
  });
  await clerk.bills.water.push([old.id]);
  const power = await bill('wattage', '1842.60', { usage: '2220' });
  const { bills } = await approvedLease(park, clerk, 'N-1', {
    ...TWO_YEARS,
    accountNo: OTHER_PAYEE,
  });
  await clerk.contracts.add(await leaseInput(park, 'N-2'));
  await bill('rent', '9', { contractNo: 'N-2', state: '未付款' });
  const company = { id: companyId, name: old.companyName };
  const facts = { kind: 'payment', paidOn: '2026-03-18', method: '银行转账' };
  await work((context) => storeReceipt(context, facts, { company, shares: [], credit: 3552 }));

  expect(await issue()).toEqual({ issued: 1, unchanged: 0, unreached: [] });
  const notice = await latest();
  expect(notice).toMatchObject({
    noticeNo: 'JF20260300001',
    currentSum: '31842.60',
    earlierSum: '578.00',
    creditUsed: '35.52',
    amount: '32385.08',
    amountInCapitals: '人民币叁万贰仟叁佰捌拾伍元零捌分',
    dueDate: '2026-04-01',
    state: 'unpaid',
    lines: [{ billId: bills[0].id }, { billId: power.id }, { billId: old.id, earlier: true }],
    payees: [
      { accountNo: OTHER_PAYEE, amount: '30000.00', purpose: '租金' },
      { accountNo: PAYEE, amount: '2385.08', purpose: '电费、水费' },
    ],
  });
  const { balance, payees } = await tenant.myMoney.overview();
  expect([balance.due, balance.unpushed, payees.length]).toEqual([notice.amount, '0.00', 2]);
  expect((await tenant.myMoney.receipts({})).rows).toMatchObject([{ credit: '35.52' }]);
  expect(await messages()).toMatchObject([{ body: expect.stringContaining('待缴 32,385.08 元') }]);
  expect(await messages({ subject: 'bill' })).toHaveLength(1);
  expect(await tenant.bills.detail(power.id)).toMatchObject({
    bill: { pushState: 'sent' },
    history: [{ action: '推送账单' }],
    payee: { accountNo: PAYEE },
  });
  expect((await tenant.bills.detail(bills[0].id)).payee.accountNo).toBe(OTHER_PAYEE);

  const [number] = NOTICE_NO_PATTERN.exec('3月费用jf20260300001，谢谢');
  expect(await park.store.read((db) => billsOfNotice(db, number))).toEqual({
    companyId,
    billIds: [old.id, bills[0].id, power.id],
  });
  await expect((await park.as('tenant2')).paymentNotices.pdf(notice.id)).rejects.toThrow('不存在');
});

test('a second run changes nothing, new bills supersede, and next month carries the rest', async () => {
  const { park, clerk, tenant, bill, issue, latest, messages } = await noticePark();
  const water = await bill('water', '100');
  await issue();
  const first = await latest();
  expect(await issue()).toEqual({ issued: 0, unchanged: 1, unreached: [] });
  expect(await messages()).toHaveLength(1);

  const power = await bill('wattage', '200');
  await issue();
  const second = await latest();
  expect(second).toMatchObject({ noticeNo: 'JF20260300002', currentSum: '300.00' });
  expect((await messages())[1].body).toContain(`原通知单 ${first.noticeNo} 作废`);
  const { detail, list, resend } = clerk.paymentNotices;
  expect(await detail(first.id)).toMatchObject({ state: 'superseded', amount: '100.00' });
  await expect(resend(first.id)).rejects.toThrow(second.noticeNo);
  expect(await list({ month: '2026.03' })).toMatchObject({ total: 1, summary: { count: 1 } });

  await pay(clerk, water, '100');
  expect(await latest()).toMatchObject({ state: 'partial', amount: '300.00', remaining: '200.00' });
  await issue('2026.04');
  expect(await latest()).toMatchObject({ currentSum: '0.00', earlierSum: '200.00' });
  expect((await list({ state: 'carried' })).rows).toMatchObject([{ id: second.id }]);
  expect(await issue()).toMatchObject({ issued: 0 });

  await pay(clerk, power, '200');
  const drawn = vi.spyOn(park.services, 'pdf');
  for (const { id } of [first, second]) await tenant.paymentNotices.pdf(id);
  expect(drawn.mock.calls.map(([{ stamp }]) => stamp)).toEqual(['已作废', '已结清']);
});

test('已读 follows the notice, a reminder asks anew, and a corrected bill is issued again', async () => {
  const { park, clerk, tenant, bill, issue, latest, messages } = await noticePark();
  const water = await bill('water', '100');
  await issue();
  const { id } = await latest();
  const states = async () => [
    (await latest()).delivery,
    (await clerk.bills.water.list({ sortBy: 'pushState' })).rows[0].pushState,
  ];
  await clerk.paymentNotices.markRead(id);
  expect(await states()).toEqual(['unread', 'sent']);
  await tenant.paymentNotices.markRead(id);
  expect(await states()).toEqual(['read', 'read']);
  park.passMinutes(1);
  await clerk.paymentNotices.resend(id);
  expect(await states()).toEqual(['unread', 'sent']);
  const [, reminder] = await messages();
  await park.store.write((db) =>
    db
      .updateTable('messages')
      .set({ readAt: reminder.createdAt })
      .where('id', '=', reminder.id)
      .execute(),
  );
  expect(await states()).toEqual(['read', 'read']);

  const stored = (await clerk.bills.detail(water.id)).bill;
  await clerk.bills.water.edit({ ...stored, cost: '120', reason: '抄表有误' });
  expect(await latest()).toMatchObject({ amount: '100.00', remaining: '120.00' });
  await clerk.paymentNotices.reissue(id);
  expect(await latest()).toMatchObject({ noticeNo: 'JF20260300002', amount: '120.00' });
});

test('one company is issued to alone, and one with nobody to tell still gets its PDF', async () => {
  const { park, clerk, companyId, bill } = await noticePark();
  const { issue, list, resend, zip } = clerk.paymentNotices;
  const month = '2026.03';
  await expect(issue({ month, companyId })).rejects.toThrow('无需出具');
  await expect(issue({ month: '2026.05', companyId })).rejects.toThrow('下个月');
  await expect(zip({ month })).rejects.toThrow('2026年3月还没有通知单');

  const [other] = await park.rows('users', { username: 'tenant2' });
  await park.store.write((db) =>
    db.updateTable('users').set({ active: 0 }).where('companyId', '=', other.companyId).execute(),
  );
  const { companyName } = await bill('water', '5', { companyId: other.companyId });
  for (let room = 1; room <= 40; room++)
    await bill('wattage', `${room * 100}.25`, { usage: '1204.5' });
  expect(await issue({ month, companyId: other.companyId })).toEqual({
    issued: 1,
    unchanged: 0,
    unreached: [companyName],
  });
  const { rows } = await list({ month });
  expect(rows).toMatchObject([{ delivery: 'unreached' }]);
  await expect(resend(rows[0].id)).rejects.toThrow('另行送达');

  await issue({ month, companyId });
  const files = unzipSync(new Uint8Array(await (await zip({ month })).arrayBuffer()));
  expect(Object.keys(files)).toEqual([
    `缴费通知单_${companyName}_JF20260300001.pdf`,
    expect.stringMatching(/JF20260300002\.pdf$/),
  ]);
});

test('a changed payee is told, and an open notice names the new one', async () => {
  const { park, clerk, bill, issue, latest, messages } = await noticePark();
  const told = () => messages({ title: '收款账户已变更' });
  await approvedLease(park, clerk, 'N-1', TWO_YEARS);
  await bill('water', '100');
  await issue();
  const [first, second, third] = await clerk.payeeAccounts.all();
  expect([first.isDefault, second.isDefault]).toEqual([true, false]);
  await clerk.payeeAccounts.makeDefault(third.id);
  await clerk.payeeAccounts.makeDefault(third.id);
  expect(await told()).toMatchObject([{ body: expect.stringContaining(third.accountNo) }]);
  expect((await clerk.payeeAccounts.delete([third.id])).skipped).toHaveLength(1);

  await clerk.payeeAccounts.assign({ contractNo: 'N-1', accountNo: OTHER_PAYEE });
  await clerk.payeeAccounts.edit({ ...third, accountNo: '620000000009' });
  expect(await told()).toHaveLength(3);
  expect(await latest()).toMatchObject({
    payeeChanged: true,
    payees: [{ accountNo: OTHER_PAYEE }, { accountNo: '620000000009', amount: '100.00' }],
  });
});

test('several accounts need a default; the only one is it, and stays so', async () => {
  const { park, clerk, issue } = await noticePark();
  const problem = () => park.store.read(noticePayeeProblem);
  await park.store.write((db) => db.updateTable('payeeAccounts').set({ isDefault: 0 }).execute());
  await expect(issue()).rejects.toThrow('设一个默认账户');
  await park.store.write(async (db) => {
    await db.updateTable('contracts').set({ payeeId: null }).execute();
    await db.deleteFrom('payeeAccounts').execute();
  });
  expect(await problem()).toContain('尚未登记');
  for (const accountNo of ['620000000001', '620000000002']) {
    await clerk.payeeAccounts.add({ accountNo, accountName: '园区', accountBank: '某行' });
    expect(await problem()).toBeNull();
  }
  expect((await clerk.payeeAccounts.all()).map(({ isDefault }) => isDefault)).toEqual([
    true,
    false,
  ]);
});

test("pushing 1 January's rent on 31 December leaves the other seven quarters", async () => {
  const { park } = await noticePark();
  park.passMinutes(288 * 24 * 60);
  const clerk = await park.as('finance');
  await approvedLease(park, clerk, 'N-1', {
    ...TWO_YEARS,
    startDate: '2027-01-01',
    endDate: '2028-12-31',
  });
  const { done, skipped, companies } = await clerk.contractBills.push({
    contractNos: ['N-1'],
    periodKeys: [20, 10, 30],
  });
  expect([done.length, skipped.length]).toEqual([1, 7]);
  expect(companies[0].reasons).toEqual([
    '合同 N-1 有 7 张账单（210,000.00 元）在 2027-01-31 或以后才到期，留待以后推送',
  ]);
  expect((await (await park.as('tenant1')).myMoney.overview()).balance.due).toBe('30000.00');
});

test("the demo has last month's notices, paid and not", async () => {
  const clerk = await (await freshPark()).as('finance');
  const { summary } = await clerk.paymentNotices.list({});
  expect(summary.month).toBe('2026.02');
  expect(summary.paidCount).toBeGreaterThan(0);
  expect(summary.paidCount).toBeLessThan(summary.count);
  const { rows } = await clerk.paymentNotices.list({ companyName: '犇鑫' });
  expect(rows).toMatchObject([{ state: expect.stringMatching(/unpaid|partial/) }]);
});
