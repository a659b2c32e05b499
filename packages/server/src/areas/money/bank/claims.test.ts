import { expect, test } from 'vitest';
import { bankPark, FIRM, line, OTHER } from './testing/bankPark.ts';
import { unclaimedLines } from './unclaimedLines.ts';

const account = '6214830280417765';
const from = (amount, words) => line(amount, '张三', { account, words });

test('a claim books the line, remembers the account, and offers its other lines', async () => {
  const { clerk, firm, bill, paid, load, lines } = await bankPark();
  const owed = await bill('HT-1-01', '100');
  await load(from(120), from(5), from(6, OTHER), line(7, '李四'));
  const [first, second] = await lines('waiting');
  const claim = { id: first.id, companyId: firm };
  expect(await clerk.bankLines.plan(claim)).toMatchObject({
    lines: [{ billId: owed.id, amount: '100.00' }],
    credit: '20.00',
  });
  const attempts = await Promise.allSettled([1, 2].map(() => clerk.bankLines.claim(claim)));
  expect(attempts.flatMap(({ value }) => value ?? [])).toMatchObject([
    { others: [{ id: second.id }] },
  ]);
  expect(await paid(owed)).toEqual(['100.00']);
  expect(
    await clerk.bankLines.claimAll({ ids: [first.id, second.id], companyId: firm }),
  ).toMatchObject({
    done: [second.id],
    skipped: [{ id: first.id }],
  });
  expect((await load(from(8))).rows).toMatchObject([{ company: FIRM, why: '付款账号此前确认过' }]);

  const { rows } = await clerk.payerAccounts.list({ keyword: '犇鑫' });
  expect(rows).toMatchObject([{ account, payerName: '张三', companyName: FIRM, shared: false }]);
  await clerk.payerAccounts.forget(rows[0].id);
  expect((await load(from(9))).rows).toMatchObject([{ result: '待认领' }]);
});

test('an account that has paid for two companies is sure only beside a number', async () => {
  const { clerk, firm, other, bill, load, lines } = await bankPark();
  await bill('HT-2-01', '100', { companyId: other });
  await load(from(1, 'HT-2-01'), from(2), from(3));
  const [waiting] = await lines('waiting');
  expect(await clerk.bankLines.claim({ id: waiting.id, companyId: firm })).toEqual({ others: [] });
  expect((await clerk.payerAccounts.list({})).rows).toMatchObject([
    { shared: true },
    { shared: true },
  ]);
  expect((await load(from(4), from(5, 'HT-2-01'))).rows).toMatchObject([
    { result: '待认领', why: expect.stringContaining('不止一家') },
    { company: OTHER },
  ]);
});

test('a claim and a mark can be taken back, and a reversed receipt puts its line back', async () => {
  const { park, clerk, firm, other, bill, paid, load, lines, receipts } = await bankPark();
  const owed = await bill('HT-1-01', '100');
  const rows = [
    from(100),
    line(3, undefined, { words: '结息', day: '2026-03-17' }),
    line(9, OTHER),
  ];
  await load(...rows);
  const [transfer, interest] = await lines('waiting');
  expect((await clerk.workbench.pendingCounts()).unclaimedLines).toBe(2);
  expect(await park.store.read((db) => unclaimedLines(db, '2026-03-16'))).toEqual({
    count: 1,
    fen: 10_000,
  });

  await clerk.bankLines.claim({ id: transfer.id, companyId: firm });
  await clerk.bankLines.ignore({ id: interest.id, reason: '银行利息' });
  await expect(clerk.bankLines.claim({ id: interest.id, companyId: firm })).rejects.toThrow(
    '非企业款项',
  );
  for (const { id } of [transfer, interest]) await clerk.bankLines.release(id);
  await expect(clerk.bankLines.release(transfer.id)).rejects.toThrow('已在待认领');
  expect(await paid(owed)).toEqual(['0.00']);
  expect((await clerk.payerAccounts.list({})).total).toBe(0);

  await clerk.receipts.reverse({ id: (await receipts())[0].id, reason: '不是它的' });
  expect(await load(...rows)).toMatchObject({ created: 0 });
  expect(await lines('waiting')).toHaveLength(3);
  await clerk.bankLines.claim({ id: transfer.id, companyId: other, remember: false });
  expect(await receipts()).toMatchObject([{ companyName: OTHER, credit: '100.00' }]);
  expect((await clerk.payerAccounts.list({})).total).toBe(0);
});
