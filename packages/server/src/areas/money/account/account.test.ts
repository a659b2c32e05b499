import { fromFen, spreadOver, toFen } from '@biopark/domain/internal';
import { expect, test } from 'vitest';
import { foresee } from '../../../platform/backend/events.ts';
import { sharedPark } from '../../../testing/testPark.ts';
import { companyAccountArea } from './area.ts';
import { emptyBooks } from './testing/emptyBooks.ts';

const reason = '记错了';
const demo = sharedPark({ companies: 40, months: 2 });

test('待缴 is 23,164.48 and 23,200 arrives: 35.52 is credit, and waits for the next push', async () => {
  const { clerk, tenant, add, pushed, receive, account, current, companyId } = await emptyBooks();
  await pushed('wattage', '21321.88');
  await pushed('water', '1842.60');
  const rent = await add('rent', '30000', {
    billType: 'rent',
    period: '2027年1月',
    payDate: '2027-01-01',
  });
  expect(await account()).toMatchObject({ due: '23164.48', unpushed: '30000.00' });

  const owing = await clerk.bills.owing(companyId);
  const { shares, left } = spreadOver(
    toFen('23200'),
    owing.map(({ remainingAmount }) => toFen(remainingAmount)),
  );
  const receipt = await receive({
    lines: owing.map(({ id }, at) => ({ billId: id, amount: fromFen(shares[at]) })),
    credit: fromFen(left),
  });
  expect(receipt).toMatchObject({ amount: '23200.00', credit: '35.52' });
  expect(await account()).toMatchObject({ due: '0.00', credit: '35.52', unpushed: '30000.00' });
  expect((await tenant.bills.mine({})).summary.remainingSum).toBe('0.00');
  await expect(clerk.companyAccounts.applyCredit({ companyId })).rejects.toThrow('已推送');

  await clerk.bills.rent.push([rent.id]);
  expect(await account()).toMatchObject({ due: '29964.48', credit: '0.00' });
  await clerk.receipts.reverse({ id: receipt.id, reason });
  expect(await account()).toMatchObject({ due: '53164.48', credit: '0.00' });
  expect((await current(rent)).payedAmount).toBe('0.00');
});

test('credit is refunded only as far as it is there, and its receipt then waits for the refund', async () => {
  const { clerk, receive, account } = await emptyBooks();
  await expect(receive({})).rejects.toThrow('请选择账单');
  await expect(receive({ credit: '1', companyId: undefined })).rejects.toThrow('请选择企业');
  const paid = await receive({ credit: '100', paidOn: '2026-03-10' });
  const refund = (changes) => receive({ kind: 'refund', credit: '60', ...changes });
  await expect(refund({ paidOn: '2026-03-09' })).rejects.toThrow('不能早于所退的预收款');
  const answers = await Promise.allSettled([refund(), refund()]);
  expect(answers.flatMap((answer) => answer.reason?.message ?? [])).toEqual([
    expect.stringContaining('不能超过预收款余额 40.00 元'),
  ]);
  await expect(clerk.receipts.reverse({ id: paid.id, reason })).rejects.toThrow('请先冲销退款');
  for (const { reversalId } of (await account()).moves)
    await clerk.receipts.reverse({ id: reversalId, reason });
  expect(await account()).toMatchObject({ credit: '0.00', received: '0.00', refunded: '0.00' });
});

test('one 流水号 is not booked twice, as credit or on other bills', async () => {
  const { clerk, pushed, receive } = await emptyBooks();
  const [water, power] = [await pushed('water', '20'), await pushed('wattage', '30')];
  const onBill = ({ id }, reference) =>
    receive({ companyId: undefined, reference, lines: [{ billId: id, amount: '5' }] });
  const first = await receive({ credit: '100', reference: 'A1' });
  await expect(receive({ credit: '100', reference: 'a1' })).rejects.toThrow(first.receiptNo);
  await expect(onBill(water, 'A1')).rejects.toThrow(first.receiptNo);

  await onBill(water, 'B2');
  await expect(receive({ credit: '5', reference: 'B2' })).rejects.toThrow('已用于');
  await expect(
    receive({ reference: 'B2', lines: [{ billId: power.id, amount: '5' }] }),
  ).rejects.toThrow('已用于');
  await onBill(power, 'B2');
  await clerk.receipts.reverse({ id: first.id, reason });
  await receive({ credit: '100', reference: 'A1' });
});

test('a surplus becomes credit once, pays an older bill, and the company is told', async () => {
  const { clerk, tenant, add, pushed, record, account, current, companyId } = await emptyBooks();
  const old = await pushed('water', '100');
  const overpaid = await add('ground', '10');
  await record('payment', [overpaid, '70']);
  expect(await account()).toMatchObject({ overdue: '100.00', surplus: '60.00' });
  expect(await clerk.companyAccounts.surplusToCredit(overpaid.id)).toEqual({ amount: '60.00' });
  await expect(clerk.companyAccounts.surplusToCredit(overpaid.id)).rejects.toThrow('没有多收');
  expect((await clerk.arrears.list({ companyId })).rows[0]).toMatchObject({
    overdue: '100.00',
    credit: '60.00',
  });

  await pushed('wattage', '5', { payDate: '2026-04-01' });
  expect((await current(old)).remainingAmount).toBe('40.00');
  expect((await tenant.workbench.messages({})).rows.map(({ body }) => body)).toContainEqual(
    expect.stringContaining('预收款抵扣 60.00 元，预收款余额 0.00 元'),
  );
  const { moves } = await account();
  await clerk.receipts.reverse({
    id: moves.find(({ kind }) => kind === 'surplus').reversalId,
    reason,
  });
  expect(await account()).toMatchObject({ overdue: '100.00', surplus: '60.00', credit: '0.00' });
});

test('the statement keeps credit and the deposit apart, and a move-out names both', async () => {
  const { park, clerk, pushed, receive, companyId } = await emptyBooks();
  const [deposit, water] = [await pushed('rent', '5000'), await pushed('water', '100')];
  await receive({
    paidOn: '2026-02-10',
    credit: '130',
    lines: [{ billId: deposit.id, amount: '3000' }],
  });
  await clerk.companyAccounts.applyCredit({ companyId, billId: water.id });
  expect(await clerk.arrears.statement({ companyId, startM: '2026.03' })).toMatchObject({
    opening: '100.00',
    closing: '0.00',
    lines: [{ label: '预收款抵扣', received: '100.00' }],
    credit: { opening: '130.00', closing: '30.00', net: '-30.00' },
    deposit: { opening: '3000.00', closing: '3000.00', owed: '2000.00' },
  });
  expect((await clerk.arrears.statement({ companyId, endM: '2026.01' })).deposit).toMatchObject({
    closing: '0.00',
    owed: '5000.00',
  });
  expect(
    (await clerk.arrears.collection({ startM: '2024.03', endM: '2024.03' })).total,
  ).toMatchObject({ receivable: '100.00', received: '100.00' });
  const shown = await park.store.read((db) =>
    foresee({ db, now: park.services.now(), areas: [companyAccountArea] }, 'companyMovedOut', {
      company: { id: companyId },
    }),
  );
  expect(shown.map(({ name }) => name)).toEqual(['预收款 30.00 元', '押金 3,000.00 元']);
});

test('the demo has credit and adjustments, and the list filters and sorts by each figure', async () => {
  const { companyAccounts } = await demo.as('finance');
  const { rows, summary } = await companyAccounts.list({ having: 'credit', sortBy: 'credit' });
  expect(rows.length).toBeGreaterThanOrEqual(2);
  expect(rows).toEqual(rows.toSorted((a, b) => a.credit - b.credit));
  expect(toFen(summary.credit)).toBe(rows.reduce((fen, { credit }) => fen + toFen(credit), 0));
  expect((await companyAccounts.list({})).summary.adjusted).not.toBe('0.00');
  await expect(companyAccounts.detail('none')).rejects.toThrow('企业不存在');
});
