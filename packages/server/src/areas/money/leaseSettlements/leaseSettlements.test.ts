import { settlementSheetOf } from '@biopark/domain/internal';
import { expect, test, vi } from 'vitest';
import { drawPdf } from '../../../hosts/node/drawPdf.ts';
import { freshPark } from '../../../testing/testPark.ts';
import { balanceOf } from '../account/balances.ts';
import {
  approvedLease,
  asItStands,
  figuresOf,
  leaseInput,
  pay,
} from '../contracts/testing/leases.ts';
import { settlementDocument } from './settlementDocument.ts';

const TODAY = '2026-03-18';
const REFUND = { paidOn: TODAY, method: '银行转账' };

/**
 * tenant1's company, cleared of the demo's money, with one lease at 10,000 a month and a deposit of
 * 20,000 that is terminated on 28 February. Its first quarter then costs 20,000.
 */
async function leavingPark({ rent = '30000', deposit = '20000', ends = '2026-02-28' } = {}) {
  const park = await freshPark({ companies: 8, months: 1 });
  const [clerk, tenant] = await Promise.all([park.as('finance'), park.as('tenant1')]);
  const [{ id: userId, companyId }] = await park.rows('users', { username: 'tenant1' });
  const gone = new Date(0).toISOString();
  await park.store.write(async (db) => {
    const own = (table) => db.updateTable(table).where('companyId', '=', companyId);
    await own('bills').set({ deletedAt: gone }).execute();
    await own('creditMoves').set({ reversedAt: gone }).execute();
    await own('contracts').set({ reviewState: -1 }).execute();
  });
  const { id, bills } = await approvedLease(park, clerk, 'TZ-1', { deposit: '20000' });
  const [quarter] = bills.filter(({ billType }) => billType === 'rent');
  const depositBill = bills.find(({ billType }) => billType === 'deposit');
  if (rent) await pay(clerk, quarter, rent);
  if (deposit) await pay(clerk, depositBill, deposit);
  if (ends) await clerk.contracts.terminate({ id, terminatedOn: ends, reason: '企业迁址' });

  const api = clerk.leaseSettlements;
  const preview = (choices) => api.preview({ contractId: id, ...choices });
  return {
    park,
    clerk,
    tenant,
    api,
    id,
    companyId,
    quarter,
    depositBill,
    preview,
    settle: async (choices) =>
      api.settle({ contractId: id, basis: (await preview()).basis, ...REFUND, ...choices }),
    async water(cost, changes) {
      const bill = await clerk.bills.water.add({
        companyId,
        cost,
        roomNum: '房-TZ-1',
        period: '2026.02.01-2026.02.28',
        payDate: '2026-03-10',
        state: '未支付',
        confirmed: true,
        ...changes,
      });
      return bill;
    },
    prepay: (credit) =>
      clerk.receipts.record({ kind: 'payment', ...REFUND, companyId, credit, lines: [] }),
    /** In fen, once the equation is seen to hold. */
    async balance() {
      const now = park.services.now();
      const b = await park.store.read((db) => balanceOf({ db, now }, companyId));
      expect(b.billed + b.adjusted - b.received + b.refunded).toBe(b.owed - b.surplus - b.credit);
      return b;
    },
    messages: () => park.rows('messages', { userId }),
    isWaiting: async () => (await api.waiting({ contractNo: 'TZ-1' })).total === 1,
  };
}

const KEEP = { keptAmount: '1800', keptReason: '墙面修复' };

test.each([
  ['all is refunded', {}, {}, { refunded: '29000.00' }, { received: 3000000, refunded: 900000 }],
  ['a part is kept', {}, KEEP, { kept: '1800.00', refunded: '27200.00' }, { billed: 2280000 }],
  ['the rest stays', {}, { rest: 'credit' }, { credited: '29000.00' }, { credit: 2900000 }],
  ['a debt is left', { rent: null }, {}, { offset: '20000.00', owed: '1000.00' }, { owed: 100000 }],
  [
    'the deposit is forfeited',
    { rent: '15000' },
    { ...KEEP, keptAmount: '20000' },
    { offset: '0.00', owed: '6000.00' },
    { owed: 600000 },
  ],
  [
    'the deposit was part paid',
    { deposit: '12000' },
    {},
    { waived: '8000.00', refunded: '21000.00' },
    {},
  ],
  ['no deposit was paid', { deposit: null }, {}, { waived: '20000.00', refunded: '9000.00' }, {}],
])('%s, and an undo puts it back', async (_, paid, choices, sums, after) => {
  const { clerk, api, water, preview, settle, balance, messages, isWaiting } =
    await leavingPark(paid);
  await clerk.bills.water.push([(await water('1000')).id]);
  const [before, told] = [await balance(), (await messages()).length];
  expect(await isWaiting()).toBe(true);

  const { sheet } = await preview(choices);
  const made = await settle(choices);
  expect(made.sheet).toEqual(sheet);
  expect(sheet).toMatchObject(sums);
  expect(await balance()).toMatchObject({
    depositHeld: 0,
    depositOwed: 0,
    surplus: 0,
    owed: 0,
    credit: 0,
    ...after,
  });
  expect(await messages()).toHaveLength(told + 1);
  expect(await isWaiting()).toBe(false);

  await api.undo({ id: made.id, reason: '算错了' });
  // Rent that nobody had pushed or paid is now in the company's sight.
  const { depositHeld, depositOwed, surplus, credit, received, refunded } = before;
  const same = { depositHeld, depositOwed, surplus, credit, received, refunded };
  expect(await balance()).toMatchObject(paid.rent === null ? same : before);
  expect(await messages()).toHaveLength(told + 2);
  expect(await isWaiting()).toBe(true);
  expect((await settle(choices)).sheet).toMatchObject(sums);
  await balance();
});

test('credit and unpushed bills join in, the oldest first, and later ones are left', async () => {
  const { clerk, water, prepay, preview, settle, balance } = await leavingPark({ rent: '20000' });
  await prepay('500');
  const february = await water('20000');
  await water('700', { period: '2026.01.01-2026.01.31', payDate: '2026-02-10' });
  await water('50', { period: '2026.04.01-2026.04.30', payDate: '2026-05-10' });
  expect((await preview()).warnings.join()).toContain('1 张租期之后的账单');
  const { sheet, refund } = await settle();
  expect(sheet.debts.map(({ offset, owed, unpushed }) => [offset, owed, unpushed])).toEqual([
    ['700.00', '0.00', true],
    ['19800.00', '200.00', true],
  ]);
  expect(refund).toBeNull();
  expect((await clerk.bills.detail(february.id)).bill.pushState).toBe('sent');
  expect(await balance()).toMatchObject({ owed: 20000, credit: 0, unpushed: 5000 });
});

test('a company with another lease keeps its bills, deposit and credit', async () => {
  const { park, clerk, water, prepay, settle, balance } = await leavingPark();
  const { bills } = await approvedLease(park, clerk, 'TZ-2', { deposit: '5000' });
  await pay(
    clerk,
    bills.find(({ billType }) => billType === 'deposit'),
    '5000',
  );
  const other = await water('300', { roomNum: '房-TZ-2' });
  await clerk.bills.water.push([other.id]);
  await water('1000');
  await prepay('500');
  const { sheet } = await settle();
  expect(sheet).toMatchObject({ due: '1000.00', refunded: '29000.00', credited: '500.00' });
  expect(await balance()).toMatchObject({ depositHeld: 500000, credit: 50000, owed: 30000 });
});

test('a stale preview, bad input and a second settlement are refused', async () => {
  const { api, id, water, preview, settle, balance } = await leavingPark();
  const { basis } = await preview();
  await water('10');
  const before = await balance();
  await expect(api.settle({ contractId: id, basis, ...REFUND })).rejects.toThrow('有变动');
  for (const [choices, words] of [
    [{ keptAmount: '1' }, '请输入扣留原因'],
    [{ ...KEEP, keptAmount: '20000.01' }, '不能超过在押的押金 20,000.00 元'],
    [{ paidOn: undefined }, '请选择退款日期'],
    [{ paidOn: '2026-03-19' }, '未来'],
    [{ paidOn: '2026-03-17' }, '不能早于'],
  ])
    await expect(settle(choices)).rejects.toThrow(words);
  expect(await balance()).toEqual(before);

  const draft = { contractId: id, basis: (await preview()).basis, ...REFUND };
  const both = await Promise.allSettled([api.settle(draft), api.settle(draft)]);
  expect(both.flatMap(({ reason }) => reason?.message ?? [])).toEqual([
    expect.stringContaining('不能重复结算'),
  ]);
});

test('a running lease is not settled, nor one whose renewal is under review', async () => {
  const { park, clerk, id, preview, isWaiting } = await leavingPark({ ends: null });
  await expect(preview()).rejects.toThrow('请先登记终止');
  await clerk.contracts.terminate({ id, terminatedOn: '2026-03-31', reason: '企业迁址' });
  expect((await preview()).warnings.join()).toContain('租期到 2026-03-31 才结束');
  expect(await isWaiting()).toBe(false);

  const next = { renewsId: id, startDate: '2026-04-01', deposit: '15000' };
  const renewal = await clerk.contracts.add(await leaseInput(park, 'XZ-1', next));
  await expect(preview()).rejects.toThrow('续租合同 XZ-1 待审核');
  await clerk.contracts.decide(renewal.id, { state: 1 });
  expect((await preview()).sheet).toMatchObject({ held: '5000.00', stays: true });
});

test('while it stands, its entries and the termination are changed only through it', async () => {
  const { park, clerk, api, id, prepay, settle, balance } = await leavingPark({ deposit: '12000' });
  await prepay('500');
  const made = await settle(KEEP);
  const reason = '试一试';
  const [move] = await park.rows('creditMoves', { batchId: made.id });
  for (const entry of [made.refund.receiptId, move.paymentId])
    await expect(clerk.receipts.reverse({ id: entry, reason })).rejects.toThrow('属于退租结算');
  const { version, settlementNo } = await clerk.contracts.detail(id);
  expect(settlementNo).toBe(made.settlementNo);
  const moved = { id, version, reason, terminatedOn: '2026-02-20' };
  await expect(clerk.contracts.correctTermination(moved)).rejects.toThrow(settlementNo);
  await expect(clerk.contracts.withdrawTermination(moved)).rejects.toThrow(settlementNo);

  await api.undo({ id: made.id, reason });
  await expect(api.undo({ id: made.id, reason })).rejects.toThrow('已由');
  expect(await balance()).toMatchObject({ credit: 50000, refunded: 0, depositOwed: 800000 });
  expect(
    (await clerk.receipts.list({ keyword: made.refund.receiptNo })).rows[0].reversal,
  ).toBeTruthy();
  await clerk.contracts.correctTermination(moved);
});

test('a settled lease takes no change, and loses none', async () => {
  const { park, clerk, api } = await leavingPark();
  const { contracts } = clerk;
  const lastYear = { startDate: '2025-01-01', endDate: '2025-12-31', areaSize: '200' };
  const { id, bills } = await approvedLease(park, clerk, 'TZ-3', lastYear);
  await pay(clerk, bills[3], '30000');
  const submit = async (effectiveOn, unitPrice) =>
    contracts.change({ ...(await asItStands(clerk, id)), effectiveOn, unitPrice });
  const approved = await submit('2025-07-01', '40');
  await contracts.decideChange(approved.id, { state: 1 });
  const pending = await submit('2025-10-01', '30');
  const { basis } = await api.preview({ contractId: id });
  const made = await api.settle({ contractId: id, basis, ...REFUND });
  const settled = await figuresOf(clerk, 'TZ-3');

  const reason = '试一试';
  const refused = (call) => expect(call).rejects.toThrow(made.settlementNo);
  await refused(contracts.decideChange(pending.id, { state: 1 }));
  await contracts.decideChange(pending.id, { state: -1, reason });
  await refused(contracts.previewChange({ id, effectiveOn: '2025-11-01', unitPrice: '20' }));
  await refused(submit('2025-11-01', '20'));
  await refused(contracts.undoChange({ id: approved.id, reason }));
  expect(await figuresOf(clerk, 'TZ-3')).toEqual(settled);

  await api.undo({ id: made.id, reason });
  await contracts.undoChange({ id: approved.id, reason });
});

const outcomeOf = (consequences) =>
  consequences.find(({ name }) => name.startsWith('TZ-1')).outcome;

const standing = async ({ clerk, id, balance }) => [
  (await clerk.contracts.detail(id)).terminatedOn,
  await figuresOf(clerk, 'TZ-1'),
  await balance(),
];

test('a move-out leaves a settled lease as it is, and says so', async () => {
  const it = await leavingPark();
  const { companies } = await it.park.as('admin');
  const { settlementNo } = await it.settle();
  const settled = await standing(it);
  const leaving = { id: it.companyId, date: '2026-02-15' };
  expect(outcomeOf(await companies.previewMoveOut(leaving))).toMatch(
    `保持不变：已办理退租结算（${settlementNo}）`,
  );
  await companies.moveOut(leaving);
  expect(await standing(it)).toEqual(settled);
  await companies.moveBack(it.companyId);
  expect(await standing(it)).toEqual(settled);
});

test('迁回 does not resume a lease that was settled meanwhile, and names the steps that do', async () => {
  const it = await leavingPark({ ends: null });
  const { clerk, api, id, companyId } = it;
  const { companies } = await it.park.as('admin');
  await companies.moveOut({ id: companyId, date: '2026-02-28' });
  const made = await it.settle();
  const settled = await standing(it);
  expect(outcomeOf(await companies.previewMoveBack(companyId))).toMatch('先撤销结算，再撤销终止');
  await companies.moveBack(companyId);
  expect(await standing(it)).toEqual(settled);

  await api.undo({ id: made.id, reason: '企业迁回' });
  await clerk.contracts.withdrawTermination(await asItStands(clerk, id));
  expect(await figuresOf(clerk, 'TZ-1')).toHaveLength(5);
});

test('an undo takes back credit that was spent since, but none that was refunded', async () => {
  const { clerk, api, companyId, water, settle, balance } = await leavingPark();
  const { id } = await settle({ rest: 'credit' });
  await clerk.bills.water.push([(await water('1000')).id]);
  const refund = { kind: 'refund', ...REFUND, companyId, credit: '100', lines: [], note: '退还' };
  const receipt = await clerk.receipts.record(refund);
  await expect(api.undo({ id, reason: '算错了' })).rejects.toThrow('请先冲销退款');
  await clerk.receipts.reverse({ id: receipt.id, reason: '未汇出' });
  await api.undo({ id, reason: '算错了' });
  expect(await balance()).toMatchObject({ depositHeld: 2000000, credit: 0, owed: 100000 });
});

test('the company sees and downloads its own sheet as it was made, until it is undone', async () => {
  const { park, clerk, tenant, api, water, settle } = await leavingPark({ deposit: '12000' });
  await water('1000');
  const made = await settle(KEEP);
  await water('77', { period: '2026.01.01-2026.01.31' });
  expect(await tenant.leaseSettlements.mine()).toEqual([made]);
  const drawn = vi.spyOn(park.services, 'pdf');
  const file = await tenant.leaseSettlements.pdf(made.id);
  expect(file.name).toBe(`退租结算单_${made.companyName}_JS202603180001.pdf`);
  expect(JSON.stringify(drawn.mock.lastCall)).toMatch(/墙面修复.*壹万玖仟贰佰元整/);
  const other = (await park.as('tenant2')).leaseSettlements;
  expect(await other.mine()).toEqual([]);
  await expect(other.pdf(made.id)).rejects.toThrow('不存在');
  await clerk.receipts.pdf(made.refund.receiptId);
  expect(JSON.stringify(drawn.mock.lastCall)).toContain('押金 10,200.00 元');

  await api.undo({ id: made.id, reason: '算错了' });
  expect(await tenant.leaseSettlements.mine()).toEqual([]);
  await expect(tenant.leaseSettlements.pdf(made.id)).rejects.toThrow('已由园区撤销');
  await api.pdf(made.id);
  expect(drawn.mock.lastCall[0].stamp).toBe('已撤销');
});

test('the demo has a settled lease and one that waits, and a long sheet goes over pages', async () => {
  const { leaseSettlements: api } = await (await freshPark({ months: 1 })).as('finance');
  expect((await api.waiting({})).rows.map(({ deposit }) => deposit)).toContain('20000.00');
  const { rows } = await api.list({});
  expect(rows).toMatchObject([{ sheet: { kept: '1800.00', refunded: '18200.00' } }]);

  const debt = { label: '电费 A1-0101（2026.02.01-2026.02.28）', amount: '1234567.89' };
  const debts = Array.from({ length: 60 }, () => debt);
  const document = settlementDocument({
    ...rows[0],
    companyName: '成都犇鑫生物医药科技'.repeat(10),
    premises: Array.from({ length: 100 }, (_, at) => `A1-${1001 + at}`).join('、'),
    keptReason: '墙面修复'.repeat(40),
    refund: null,
    sheet: settlementSheetOf({ ...rows[0].sheet, debts }, { keptAmount: '1800' }),
  });
  const source = Buffer.from(await drawPdf(document)).toString('latin1');
  expect(source.match(/\/Type \/Page\n/g).length).toBeGreaterThan(1);
});
