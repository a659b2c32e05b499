import { expect, test } from 'vitest';
import { bankPark, FIRM, line, OTHER } from './testing/bankPark.ts';

test('money goes to the named bills, else to one of just that amount, else oldest first', async () => {
  const { bill, paid, preview, load, receipts } = await bankPark();
  const bills = [
    await bill('HT-1-01', '100', { day: 10 }),
    await bill('HT-1-02', '200', { day: 11 }),
    await bill('HT-1-011', '300', { day: 12 }),
    await bill('HT-1-04', '999', { draft: true }),
  ];
  // The newest first, as many banks list them.
  const rows = [
    line(500, FIRM, { day: '2026-03-17', words: 'HT-1-04' }),
    line(200, FIRM, { day: '2026-03-16' }),
    line(50, '张三', { day: '2026-03-15', words: '付ｈｔ-1-011租金' }),
  ];
  const report = await preview(...rows);
  expect(report.rows).toMatchObject([
    {
      result: '自动入账',
      pays: expect.stringMatching(/HT-1-01.* 100.00 元；.*HT-1-011.* 250.00 元；预收款 150.00 元/),
    },
    {
      company: FIRM,
      why: '户名是企业名称',
      pays: expect.stringMatching(/^[^；]*HT-1-02.* 200.00 元$/),
    },
    { company: FIRM, why: '摘要写有账单编号 HT-1-011' },
  ]);
  expect(await receipts()).toEqual([]);

  expect((await load(...rows)).rows).toEqual(report.rows);
  expect(await paid(...bills)).toEqual(['100.00', '200.00', '300.00', '0.00']);
  expect(await receipts()).toMatchObject([
    { amount: '50.00', paidOn: '2026-03-15' },
    { amount: '200.00' },
    { amount: '500.00', credit: '150.00' },
  ]);
});

test('a former name and a notice number are sure; clues that disagree, or none, are not', async () => {
  const { park, clerk, firm, other, bill, load, lines, paid } = await bankPark();
  await park.store.write((db) =>
    db
      .insertInto('formerNames')
      .values({ companyId: firm, name: '成都旧名有限公司', nameKey: '成都旧名有限公司' })
      .execute(),
  );
  const owed = await bill('HT-2-01', '100', { companyId: other });
  await clerk.paymentNotices.issue({ month: '2026.03', companyId: other });
  const [{ noticeNo }] = await park.rows('paymentNotices', { companyId: other });
  const report = await load(
    line(1, '成都旧名有限公司'),
    line(2, '李四', { words: `缴费${noticeNo.toLowerCase()}` }),
    line(3, FIRM, { words: 'HT-2-01' }),
    line(4, FIRM, { words: `代${OTHER}付` }),
    line(5, '李四', { words: OTHER }),
    line(6, '成都犇鑫生物'),
    line(98, '王五'),
    line(8, undefined, { words: '结息' }),
  );
  expect(report.rows.map(({ company }) => company)).toEqual([FIRM, OTHER, ...Array(6)]);
  expect(await paid(owed)).toEqual(['2.00']);
  const suggested = (await lines('waiting')).map(({ suggestions }) =>
    suggestions.map(({ companyName, why }) => companyName ?? why),
  );
  expect(suggested).toEqual([[OTHER, FIRM], [FIRM, OTHER], [OTHER], [FIRM], [OTHER], ['银行利息']]);
  expect((await clerk.bankLines.list({ state: 'booked' })).sums).toEqual({
    waiting: { count: 6, amount: '124.00' },
    booked: { count: 2, amount: '3.00' },
    ignored: { count: 0, amount: '0.00' },
  });
});

test('overlapping statements book nothing twice, whichever columns they have', async () => {
  const { load, lines, receipts } = await bankPark();
  const [first, second] = [
    { reference: 'A1', balance: 10 },
    { reference: 'A2', balance: 20 },
  ];
  await load(line(10, FIRM, first));
  expect(await load(line(10, FIRM, first), line(10, FIRM, second))).toMatchObject({
    created: 1,
    unchanged: 1,
  });
  for (const form of [
    ({ reference }) => ({ reference: reference.toLowerCase(), day: '2026-03-17' }),
    ({ balance }) => ({ balance: `${balance}.00` }),
    () => ({}),
  ])
    expect(await load(line(10, FIRM, form(second)), line(10, FIRM, form(first)))).toMatchObject({
      created: 0,
      unchanged: 2,
    });
  expect(await load(line(10, FIRM, { balance: 30 }))).toMatchObject({ created: 1 });
  expect(await receipts()).toHaveLength(3);

  // What may or may not be new is kept, and waits.
  await load(
    line(11, FIRM, { reference: 'A1' }),
    line(10, FIRM, { reference: 'B7', balance: 20 }),
    line(7, OTHER),
    line(7, OTHER),
  );
  expect((await lines('waiting')).map(({ why }) => why)).toEqual([
    expect.stringContaining('流水号与'),
    expect.stringContaining('余额都相同'),
    expect.stringContaining('付款方都相同'),
  ]);
  expect(await receipts()).toHaveLength(4);
});

test('a receipt entered by hand is known by its reference, and a like one is never booked blindly', async () => {
  const { clerk, firm, bill, enter, load, lines, receipts, undo } = await bankPark();
  const [one, two] = [await bill('HT-1-01', '1000'), await bill('HT-1-02', '1000')];
  await enter(one, '60', { reference: 'r1', paidOn: '2026-03-01' });
  await enter(two, '40', { reference: 'R1', paidOn: '2026-03-01' });
  await enter(one, '30', { reference: 'R3', paidOn: '2026-03-02' });
  const like = await enter(one, '70');
  const report = await load(
    line(100, '张三', { reference: 'R1' }),
    line(70, FIRM, { reference: 'R2' }),
    line(80, FIRM, { reference: 'R3' }),
  );
  expect(report.rows.map(({ result }) => result)).toEqual(['已手工登记', '待认领', '待认领']);
  const [twin, part] = await lines('waiting');
  expect(twin.suggestions[0]).toMatchObject({ kind: 'entered', receiptIds: [like.id] });
  await expect(clerk.bankLines.claim({ id: twin.id, companyId: firm })).rejects.toThrow(
    '可能已经入账',
  );
  await expect(clerk.bankLines.link({ id: part.id, ids: [like.id] })).rejects.toThrow('不一致');
  await clerk.bankLines.link({ id: twin.id, ids: [like.id] });
  expect(await clerk.bankLines.plan({ id: part.id, companyId: firm })).toMatchObject({
    entered: '30.00',
    doubt: null,
  });
  await clerk.bankLines.claim({ id: part.id, companyId: firm });
  const amounts = async () => (await receipts()).map(({ amount }) => Number(amount));
  expect(await amounts()).toEqual([60, 40, 30, 70, 50]);

  for (const { id } of [twin, part]) await clerk.bankLines.release(id);
  expect(await undo()).toMatchObject({ removed: 3, left: 0 });
  expect(await amounts()).toEqual([60, 40, 30, 70]);
});

test('a hand entry that comes later books nothing twice', async () => {
  const { clerk, bill, enter, load, lines } = await bankPark();
  const [one, two] = [await bill('HT-1-01', '1000'), await bill('HT-1-02', '1000', { day: 11 })];
  await load(line(100, FIRM, { reference: 'R1' }), line(90, '张三', { reference: 'R2' }));
  await expect(enter(two, '100', { reference: 'r1' })).rejects.toThrow('已由银行流水入账');
  await expect(enter(two, '100')).rejects.toThrow('同样金额的银行流水');
  await enter(two, '100', { confirmed: true });
  await enter(two, '100', { method: '现金' });

  await enter(one, '50', { reference: 'R2' });
  expect(await lines('waiting')).toHaveLength(1);
  await expect(enter(two, '41', { reference: 'R2' })).rejects.toThrow('90.00 元');
  const rest = await enter(two, '40', { reference: 'R2' });
  expect((await lines('booked'))[1].receipts).toMatchObject([{ byHand: true }, { byHand: true }]);

  await clerk.receipts.reverse({ id: rest.id, reason: '记错了' });
  expect(await lines('waiting')).toMatchObject([{ why: '单据已冲销：记错了', receipts: [] }]);
});

test('an undo reverses what the import booked, and leaves what was built on', async () => {
  const { clerk, firm, other, bill, paid, load, lines, receipts, undo } = await bankPark();
  const owed = await bill('HT-1-01', '100');
  const rows = [line(150, FIRM), line(20, '张三'), line(30, '李四'), line(40, OTHER)];
  await load(...rows);
  const [claimed] = await lines('waiting');
  await clerk.bankLines.claim({ id: claimed.id, companyId: firm });
  const refund = await clerk.receipts.record({
    kind: 'refund',
    companyId: other,
    credit: '40',
    lines: [],
    paidOn: '2026-03-18',
    method: '银行转账',
    note: '退回',
  });
  expect(await undo()).toMatchObject({
    removed: 2,
    skipped: [
      { reason: expect.stringContaining('已退还') },
      { reason: expect.stringContaining('人工认领') },
    ],
  });
  expect(await paid(owed)).toEqual(['0.00']);
  expect(await lines('booked')).toMatchObject([{ receipts: [{}] }, { receipts: [{}] }]);

  await clerk.bankLines.release(claimed.id);
  await clerk.receipts.reverse({ id: refund.id, reason: '退错了' });
  expect(await undo()).toMatchObject({ removed: 2, left: 0 });
  expect(await receipts()).toEqual([]);
  expect(await load(...rows)).toMatchObject({ created: 4 });
});

test('a long statement gives each receipt its own number', async () => {
  const { park, clerk, load } = await bankPark();
  const rows = Array.from({ length: 600 }, (_, at) =>
    line(10, at % 3 ? FIRM : '张三', { reference: `R${at}` }),
  );
  expect((await load(...rows)).tallies.map(({ count }) => count)).toEqual([400, 200]);
  expect(await load(...rows)).toMatchObject({ created: 0, unchanged: 600 });
  const numbers = (await park.rows('receipts')).map(({ receiptNo }) => receiptNo);
  expect(new Set(numbers).size).toBe(numbers.length);
  expect(
    await clerk.bankLines.import(await clerk.bankLines.export({}), { dryRun: true }),
  ).toMatchObject({ unchanged: 600 });
});
