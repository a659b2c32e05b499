import { collectionRateOf } from '@biopark/domain/internal';
import { expect, test } from 'vitest';
import { emptyBooks } from '../account/testing/emptyBooks.ts';
import { MARCH } from './testing/billPark.ts';

const reason = '管道漏水';

async function adjustingPark() {
  const set = await emptyBooks();
  const adjust = ({ id }, kind, amount, more) =>
    set.clerk.bills.adjust({ billId: id, kind, amount, reason, ...more });
  return {
    ...set,
    adjust,
    undo: ({ id }) => set.clerk.bills.reverseAdjustment({ id, reason: '记错了' }),
  };
}

test('the original amount stays, and the list, report, statement and tenant show both', async () => {
  const { clerk, tenant, pushed, adjust, undo, companyId } = await adjustingPark();
  const bill = await pushed('water', '100');
  await adjust(bill, 'waiver', '30');
  await adjust(bill, 'lateFee', '5');
  await undo(await adjust(bill, 'waiver', '1'));
  expect(await clerk.bills.water.list(MARCH)).toMatchObject({
    rows: [{ cost: '100.00', adjustedAmount: '-25.00', remainingAmount: '75.00' }],
    summary: { costSum: '100.00', adjustedSum: '-25.00', remainingSum: '75.00' },
  });
  expect((await clerk.arrears.collection(MARCH)).total).toMatchObject({
    receivable: '75.00',
    waived: '30.00',
    lateFees: '5.00',
  });
  expect(await clerk.arrears.statement({ companyId })).toMatchObject({
    charged: '100.00',
    closing: '75.00',
    lines: [{ charged: '100.00' }, { label: '滞纳金' }, { label: '减免', adjusted: '-30.00' }],
  });
  expect((await clerk.bills.detail(bill.id)).adjustments).toHaveLength(3);
  expect((await tenant.bills.detail(bill.id)).adjustments).toMatchObject([
    { amount: '-30.00', reason },
    { amount: '5.00' },
  ]);
  expect((await tenant.workbench.messages({})).rows[0].title).toBe('水费账单已调整');
});

test('what would make an adjustment meaningless is refused', async () => {
  const { park, clerk, tenant, add, adjust, undo, current } = await adjustingPark();
  const bill = await add('water', '100');
  await expect(adjust(bill, 'waiver', '100.01')).rejects.toThrow('减免不能超过');
  await expect(adjust(bill, 'waiver', '1', { reason: ' ' })).rejects.toThrow('请输入调整原因');
  await expect(adjust(await add('rent', '9'), 'lateFee', '1')).rejects.toThrow('押金不是费用');
  const fee = await adjust(bill, 'lateFee', '10', { version: bill.version });
  await expect(adjust(bill, 'lateFee', '10', { version: bill.version })).rejects.toThrow(
    '已被他人修改',
  );
  const waiver = await adjust(bill, 'waiver', '105');
  await expect(undo(fee)).rejects.toThrow('请先撤销减免');

  const edit = async (changes) => clerk.bills.water.edit({ ...(await current(bill)), ...changes });
  const [{ companyId }] = await park.rows('users', { username: 'tenant2' });
  await expect(edit({ cost: '94' })).rejects.toThrow('已减免 95.00 元');
  await expect(edit({ companyId })).rejects.toThrow('不能更换企业');
  await undo(waiver);
  await expect(undo(waiver)).rejects.toThrow('已由陈思颖撤销');
  await clerk.bills.water.push([bill.id]);
  expect((await tenant.bills.detail(bill.id)).history).toMatchObject([{ action: '推送账单' }]);
});

test.each(['water', 'rent'])(
  'an export of adjusted %s bills imports unchanged, and whole where they are new',
  async (family) => {
    const { park, clerk, add, record, adjust } = await adjustingPark();
    const own = (at) => ({ roomNum: `${at}`, carrier: `${at}`, billType: 'rent', confirmed: true });
    const [waived, late] = [await add(family, '2000', own(1)), await add(family, '50', own(2))];
    await adjust(waived, 'waiver', '1200.50');
    await record('payment', [waived, '799.50']);
    await adjust(late, 'lateFee', '5');
    await record('payment', [late, '50']);
    const bills = clerk.bills[family];
    const [file, { summary }] = [await bills.export({}), await bills.list({})];
    expect(await bills.import(file)).toMatchObject({ unchanged: 2, errors: [] });

    await park.store.write((db) =>
      db.updateTable('bills').set({ deletedAt: '2026-03-18' }).execute(),
    );
    expect(await bills.import(file, { allowSimilar: true })).toMatchObject({ created: 2 });
    expect((await bills.list({})).summary).toEqual(summary);
  },
);

test('a prepayment on one bill lifts no rate, and a waiver ends a risk alert', async () => {
  const { park, clerk, pushed, record, adjust, companyId } = await adjustingPark();
  const [paid, owed] = [await pushed('water', '100'), await pushed('wattage', '900000')];
  await record('payment', [paid, '161']);
  const { families, total } = await clerk.arrears.collection(MARCH);
  expect([...families, total].map(collectionRateOf)).toEqual([100, 0, 0]);

  const { risk } = await park.as('admin');
  const alerted = async () =>
    (await risk.alerts({ kind: 'arrears' })).rows.map((row) => row.companyId);
  expect(await alerted()).toEqual([companyId]);
  await adjust(owed, 'waiver', '900000');
  expect(await alerted()).toEqual([]);
});
