import { BILL_FAMILIES } from '@biopark/domain/internal';
import { expect, test } from 'vitest';
import { FIRM, HEADER, row } from '../../../platform/imports/testing/previews.ts';
import { cellsOf, workbookFile } from '../../../testing/sheets.ts';
import { billPark, MARCH } from './testing/billPark.ts';

const latestMessage = async (client) => (await client.workbench.messages({})).rows[0];
const stated = (cost, state = '已支付') =>
  workbookFile([
    [
      [...HEADER, '缴费状态'],
      [...row('1', cost), '2024-04-15', state],
    ],
  ]);

test('a payment that only an import made follows the mended row, and its undo', async () => {
  const { park, clerk, tenant, record } = await billPark();
  const { water } = clerk.bills;
  const bill = async () => (await water.list(MARCH)).rows[0];
  const undoLast = async () =>
    clerk.importHistory.undo((await clerk.importHistory.list({})).rows[0]);
  await water.import(stated(900));
  park.passMinutes(1);
  expect(await water.import(stated(90), { overwrite: true })).toMatchObject({ changed: 1 });
  expect(await bill()).toMatchObject({ cost: '90.00', payedAmount: '90.00' });
  expect((await latestMessage(tenant)).body).toContain('已收金额：900.00 → 90.00');
  expect(await undoLast()).toMatchObject({ restored: 1 });
  expect((await tenant.bills.detail((await bill()).id)).ledger).toMatchObject([
    { amount: '900.00', paidOn: '2024-04-15' },
  ]);

  park.passMinutes(1);
  await water.import(stated(900, '未支付'), { overwrite: true });
  expect((await bill()).payedAmount).toBe('0.00');
  await record('payment', [await bill(), '1']);
  expect(await water.import(stated(90), { overwrite: true })).toMatchObject({ kept: 1 });
});

test('an edit lowers an imported payment with the cost, raises it only when asked, and leaves receipts', async () => {
  const { clerk, add } = await billPark();
  const { water } = clerk.bills;
  const edit = (bill, changes) => water.edit({ ...bill, reason: '录错', ...changes });
  await water.import(stated(900));
  const lowered = await edit((await water.list(MARCH)).rows[0], { cost: '90' });
  expect(lowered).toMatchObject({ payedAmount: '90.00', paidByImport: true });
  const mended = await edit(lowered, { cost: '95', paymentFollows: true });
  expect(mended.payedAmount).toBe('95.00');
  expect((await edit(mended, { cost: '100' })).remainingAmount).toBe('5.00');
  const receipted = await add('water', '900', { state: '已支付' });
  expect((await edit(receipted, { cost: '90', paymentFollows: true })).remainingAmount).toBe(
    '-810.00',
  );
});

test('a company is told of payments, refunds and reversals, and of edits to a bill that it sees through them', async () => {
  const { park, clerk, tenant, add, record, current } = await billPark();
  const bill = await add('water', '100');
  const after = async (action) => {
    park.passMinutes(1);
    await action();
    return latestMessage(tenant);
  };
  expect(await after(() => record('payment', [bill, '60']))).toMatchObject({
    title: '园区已登记收款',
    body: expect.stringContaining('待缴 40.00 元'),
  });
  const edit = async (reason) =>
    clerk.bills.water.edit({ ...(await current(bill)), cost: '50', reason });
  await expect(edit()).rejects.toThrow('请输入更正原因');
  expect((await after(() => edit('抄错'))).body).toContain('原因：抄错。应退还 10.00 元');
  expect((await tenant.bills.detail(bill.id)).history).toMatchObject([{ action: '更正账单' }]);
  expect((await after(() => record('refund', [bill, '10']))).title).toBe('园区已登记退款');
  const [{ id }] = (await clerk.receipts.list({})).rows;
  expect((await after(() => clerk.receipts.reverse({ id, reason: '未退成' }))).title).toBe(
    '园区已冲销退款',
  );
  expect((await current(bill)).pushState).toBe('unpushed');
});

test('a bank number serves one company, and a refund follows its payment', async () => {
  const { park, clerk, add } = await billPark();
  const [{ companyId }] = await park.rows('users', { username: 'tenant2' });
  const [first, second] = [await add('water', '100'), await add('ground', '100')];
  const foreign = await add('device', '100', { companyId });
  const record = (bill, changes) =>
    clerk.receipts.record({
      kind: 'payment',
      paidOn: '2026-03-10',
      method: '银行转账',
      reference: 'B777',
      note: '测试',
      lines: [{ billId: bill.id, amount: '50' }],
      ...changes,
    });
  const { receiptNo } = await record(first);
  await expect(record(foreign, { reference: 'ｂ777' })).rejects.toThrow(
    `${FIRM}的单据 ${receiptNo}`,
  );
  await expect(record(first)).rejects.toThrow(receiptNo);
  const mistaken = await record(second, { reference: 'B77' });
  await clerk.receipts.reverse({ id: mistaken.id, reason: '记错企业' });
  await record(foreign, { reference: 'B77' });
  await record(second);

  const refund = { kind: 'refund', reference: 'T1' };
  await expect(record(first, { ...refund, paidOn: '2026-03-09' })).rejects.toThrow(receiptNo);
  expect((await record(first, refund)).amount).toBe('50.00');

  // A row of zeros is no number, so two companies may both have it.
  for (const bill of [first, foreign]) await record(bill, { reference: '000000' });
});

test('a push gives a missing due date, from which the bill ages', async () => {
  const { clerk, tenant, add, current, companyId } = await billPark();
  const bill = await add('ground', '70', { payDate: null });
  const arrears = async () => (await clerk.arrears.list({ companyId })).rows[0];
  const before = await arrears();
  expect(before.undated).toBe('70.00');
  await clerk.bills.ground.push([bill.id]);
  expect((await latestMessage(tenant)).body).toContain('请于 2026-04-02 前缴纳');
  expect((await arrears()).undated).toBe('0.00');
  await clerk.bills.ground.edit({ ...(await current(bill)), payDate: null });
  expect((await current(bill)).payDate).toBe('2026-04-02');
});

test('only the company that saw a withdrawn bill reads when and why it went', async () => {
  const { park, clerk, tenant, add } = await billPark();
  const [bill, draft] = [await add('water', '1'), await add('ground', '1')];
  await clerk.bills.water.push([bill.id]);
  await clerk.bills.water.delete([bill.id], { reason: '重复开单' });
  await clerk.bills.ground.delete([draft.id]);
  await expect(tenant.bills.detail(bill.id)).rejects.toMatchObject({
    kind: 'notFound',
    message: expect.stringMatching(/已于 2026-03-18 .*撤回.*原因：重复开单/),
  });
  await expect(tenant.bills.detail(draft.id)).rejects.toThrow('账单不存在');
  await expect((await park.as('tenant2')).bills.detail(bill.id)).rejects.toThrow('账单不存在');
});

test("every family's export has what is received, owed and to refund, and imports again unchanged", async () => {
  const { clerk, add, record } = await billPark();
  const april = { period: '2024年4月', useTime: '2024-04-05' };
  const months = { startM: '2024.03', endM: '2024.04' };
  for (const family of BILL_FAMILIES) {
    await record(
      'payment',
      [await add(family, '100'), '30'],
      [await add(family, '10', april), '15'],
    );
    const file = await clerk.bills[family].export(months);
    const cells = await cellsOf(file);
    const total = (label) => cells.at(-1)[cells[0].findIndex(({ v }) => v === `${label}（元）`)].v;
    expect(['已收金额', '未收金额', '待退金额'].map(total)).toEqual([45, 70, 5]);
    expect(await clerk.bills[family].import(file)).toMatchObject({ unchanged: 2, warnings: [] });
  }
});

test('only rent has the code for rent, whatever a label holds', async () => {
  const { clerk, add } = await billPark();
  const labels = {
    季度租金: 'rent',
    租赁保证金: 'deposit',
    租房押金: 'deposit',
    租金滞纳金: 'other',
  };
  for (const [billTypeName, billType] of Object.entries(labels))
    expect(await add('rent', '1', { billTypeName, confirmed: true })).toMatchObject({ billType });
  const chosen = await add('rent', '2', {
    billTypeName: '场地使用费',
    billType: 'rent',
    confirmed: true,
  });
  expect(await clerk.bills.rent.edit({ ...chosen, billType: undefined, cost: '3' })).toMatchObject({
    billType: 'rent',
  });
});
