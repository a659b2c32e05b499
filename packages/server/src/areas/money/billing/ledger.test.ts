import { fromFen, ledgerBalanceOf, toFen } from '@biopark/domain/internal';
import { expect, test } from 'vitest';
import { cellsOf } from '../../../testing/sheets.ts';
import { billPark, MARCH } from './testing/billPark.ts';
import fc from 'fast-check';

test('rent goes through its states by payment and refund, and an edit leaves a part payment alone', async () => {
  const { clerk, add, record, current } = await billPark();
  const bill = await add('rent', '30000');
  await record('payment', [bill, '12000']);
  expect(
    await clerk.bills.rent.edit({ ...(await current(bill)), state: '未付款', carrier: 'B2栋' }),
  ).toMatchObject({ state: '部分结清', remainingAmount: '18000.00' });
  const second = await record('payment', [bill, '18500']);
  expect(await clerk.bills.rent.list({ ...MARCH, state: '待退款' })).toMatchObject({
    summary: { theoryAmount: '30000.00', paidSum: '30500.00', refundableSum: '500.00' },
  });
  await expect(record('refund', [bill, '30500.01'])).rejects.toThrow(
    '退款不能超过已收金额 30,500.00 元',
  );
  await record('refund', [bill, '500']);
  expect(await current(bill)).toMatchObject({
    state: '已结清',
    refundedAmount: '500.00',
    overdueDays: 0,
  });

  await record('refund', [bill, '20000']);
  await expect(clerk.receipts.reverse({ id: second.id, reason: '记错' })).rejects.toThrow(
    '请先冲销退款',
  );
});

test('1.10 three times settles 3.30', async () => {
  const { add, record, current } = await billPark();
  const bill = await add('rent', '3.30');
  const receipts = await Promise.all([1, 2, 3].map(() => record('payment', [bill, '1.10'])));
  expect((await current(bill)).state).toBe('已结清');
  expect(new Set(receipts.map(({ receiptNo }) => receiptNo)).size).toBe(3);
});

test('one receipt covers bills of several families, and is reversed whole, once', async () => {
  const { clerk, add, record, current } = await billPark();
  const [rent, water] = [await add('rent', '100'), await add('water', '20')];
  const receipt = await record('payment', [rent, '60'], [water, '20']);
  expect(receipt).toMatchObject({
    amount: '80.00',
    lines: [{ amount: '60.00' }, { amount: '20.00' }],
  });
  await expect(
    clerk.bills.water.edit({ ...(await current(water)), state: '未支付' }),
  ).rejects.toThrow('还涉及其他账单');
  expect((await clerk.bills.water.delete([water.id])).done).toEqual([]);

  const only = { keyword: receipt.receiptNo.toLowerCase() };
  expect((await cellsOf(await clerk.receipts.export(only))).at(-1)[5].v).toBe(80);
  const answers = await Promise.allSettled(
    [1, 2].map(() => clerk.receipts.reverse({ id: receipt.id, reason: '记错了企业' })),
  );
  expect(answers.flatMap(({ reason }) => reason?.message ?? [])).toEqual([
    '这笔记录已由陈思颖冲销',
  ]);
  expect(await clerk.receipts.list(only)).toMatchObject({
    rows: [{ reversal: { reason: '记错了企业' } }],
    summary: { paymentSum: '0.00' },
  });
  expect(await clerk.bills.detail(rent.id)).toMatchObject({
    bill: { state: '未付款' },
    ledger: [{ amount: '60.00', reversed: true }],
    history: [{ action: '新增租金账单' }, { action: '登记收款' }, { action: '冲销收款' }],
  });
});

test('a bad receipt stores nothing', async () => {
  const { clerk, add, record, current, companyId } = await billPark();
  const bill = await add('water', '20');
  const foreign = (await clerk.bills.water.list({})).rows.find(
    (row) => row.companyId !== companyId,
  );
  const draft = {
    kind: 'payment',
    paidOn: '2026-03-18',
    method: '现金',
    lines: [{ billId: bill.id, amount: '1' }],
  };
  await expect(record('payment', [bill, '1'], [foreign, '1'])).rejects.toThrow('同一家企业');
  await expect(record('payment', [bill, '1'], [bill, '1'])).rejects.toThrow('只能出现一次');
  await expect(record('payment', [bill, '1'], [{ id: 'none' }, '1'])).rejects.toThrow('账单不存在');
  await expect(record('payment', [bill, '0.00'])).rejects.toThrow('金额必须大于 0');
  await expect(clerk.receipts.record({ ...draft, paidOn: '2026-03-19' })).rejects.toThrow('未来');
  await expect(clerk.receipts.record({ ...draft, kind: 'refund' })).rejects.toThrow(
    '请输入退款原因',
  );
  expect(await current(bill)).toEqual(bill);
});

test('two clerks cannot both book one payment, or both refund it', async () => {
  const { clerk, add, record, current } = await billPark();
  const bill = await add('water', '20');
  const lines = [{ billId: bill.id, amount: '20', version: bill.version }];
  await Promise.allSettled(
    [1, 2].map(() =>
      clerk.receipts.record({ kind: 'payment', paidOn: '2026-03-18', method: '现金', lines }),
    ),
  );
  await expect(clerk.bills.water.edit(bill)).rejects.toMatchObject({ kind: 'conflict' });
  await Promise.allSettled([1, 2].map(() => record('refund', [bill, '15'])));
  expect(await current(bill)).toMatchObject({ payedAmount: '5.00', refundedAmount: '15.00' });
});

test('after any sequence of calls, each bill agrees with its ledger and the totals with the receipts', async () => {
  const { clerk, add, record, current, companyId } = await billPark();
  const bills = [await add('rent', '50'), await add('rent', '30')];
  const receiptIds = [];
  const act = {
    payment: (bill, amount) => record('payment', [bill, amount]),
    both: (_, amount) => record('payment', ...bills.map((bill) => [bill, amount])),
    refund: (bill, amount) => record('refund', [bill, amount]),
    reverse: (_, amount) =>
      clerk.receipts.reverse({
        id: receiptIds[toFen(amount) % receiptIds.length] ?? 'none',
        reason: '测试',
      }),
    correct: async (bill, cost) =>
      void (await clerk.bills.rent.edit({ ...(await current(bill)), cost })),
    settle: async (bill) =>
      void (await clerk.bills.rent.edit({ ...(await current(bill)), state: '已结清' })),
    reopen: async (bill) =>
      void (await clerk.bills.rent.edit({ ...(await current(bill)), state: '未付款' })),
  };
  const netReceipts = async () => {
    const { paymentSum, refundSum } = (await clerk.receipts.list({ companyId })).summary;
    return toFen(paymentSum) - toFen(refundSum);
  };
  const before = await netReceipts();
  const step = fc.tuple(
    fc.constantFrom(...Object.keys(act)),
    fc.nat(1),
    fc.integer({ min: 1, max: 9000 }),
  );

  for (const [name, which, fen] of fc.sample(step, { seed: 20_260_318, numRuns: 60 })) {
    const receipt = await act[name](bills[which], fromFen(fen)).catch((error) => {
      if (!['invalid', 'conflict', 'notFound'].includes(error.kind)) throw error;
    });
    if (receipt) receiptIds.push(receipt.id);
    const { bill, ledger } = await clerk.bills.detail(bills[which].id);
    const balance = ledgerBalanceOf(
      toFen(bill.cost),
      ledger.map(({ amount, reversed }) => ({ amount: toFen(amount), reversed })),
    );
    expect(
      [bill.payedAmount, bill.remainingAmount, bill.refundedAmount].map((amount) => toFen(amount)),
    ).toEqual([balance.received, balance.outstanding, balance.refunded]);
    expect(balance.received).toBeGreaterThanOrEqual(0);
  }
  const { costSum, paidSum, remainingSum } = (await clerk.bills.rent.list(MARCH)).summary;
  expect([toFen(costSum), toFen(paidSum)]).toEqual([
    toFen(paidSum) + toFen(remainingSum),
    (await netReceipts()) - before,
  ]);
});
