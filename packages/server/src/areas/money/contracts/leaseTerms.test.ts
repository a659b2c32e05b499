import { beforeAll, expect, test } from 'vitest';
import { workbookFile } from '../../../testing/sheets.ts';
import { sharedPark } from '../../../testing/testPark.ts';
import {
  approvedLease,
  asItStands,
  editOf,
  leaseInput,
  messagesOn,
  pay,
  rentsOf,
  TERMS,
} from './testing/leases.ts';

const park = sharedPark();
let api;
beforeAll(async () => void (api = await park.as('finance')));

const times = (count, amount) => Array(count).fill(amount);
const SIGNED = [18_000, ...times(3, 54_000), ...times(4, 56_700), ...times(4, 59_535)];
const terminate = (id, terminatedOn) =>
  api.contracts.terminate({ id, terminatedOn, reason: '退租' });
const depositsOf = async (contractNo) =>
  (await api.contractBills.bills(contractNo)).filter(({ billType }) => billType === 'deposit');
const heldAndOwed = async (contractNo) =>
  (await depositsOf(contractNo)).map((bill) =>
    [bill.payedAmount, bill.remainingAmount].map(Number),
  );
const renewalOf = (id, changes) => ({
  renewsId: id,
  startDate: '2027-01-01',
  endDate: '2027-12-31',
  ...changes,
});

test('a lease by terms is billed as they say, and its total is their sum', async () => {
  const { id } = await approvedLease(park, api, 'A-1', { ...TERMS, contractAmount: '1' });
  expect(await rentsOf(api, 'A-1')).toEqual(SIGNED);
  const shown = { contractAmount: '644940.00', unitPrice: '60', freeMonths: 2, yearlyRise: '5' };
  const lease = await api.contracts.detail(id);
  expect(lease).toMatchObject(shown);
  const mine = await (await park.as('tenant1')).contracts.mine();
  expect(mine.find((one) => one.id === id)).toMatchObject(shown);
  await expect(api.contracts.edit(editOf(lease, { unitPrice: '61' }))).rejects.toThrow(
    '不能再修改',
  );
  await expect(api.contracts.edit(editOf(lease, { areaSize: '301' }))).rejects.toThrow('变更');
  await api.contracts.edit(editOf(lease, { portfolioName: '孵化园' }));
});

test('a termination is priced from the terms, and can be moved and withdrawn', async () => {
  const { id } = await approvedLease(park, api, 'B-1', TERMS);
  await terminate(id, '2027-01-15');
  expect(await rentsOf(api, 'B-1')).toEqual([...SIGNED.slice(0, 4), 9145.16]);
  for (const [terminatedOn, rents] of [
    ['2026-03-15', [8709.68]],
    ['2026-02-20', []],
  ]) {
    await api.contracts.correctTermination({ ...(await asItStands(api, id)), terminatedOn });
    expect(await rentsOf(api, 'B-1')).toEqual(rents);
  }
  await api.contracts.withdrawTermination(await asItStands(api, id));
  expect(await rentsOf(api, 'B-1')).toEqual(SIGNED);
});

test('a period that costs nothing raises no bill, and is not missing', async () => {
  const { id, bills } = await approvedLease(park, api, 'C-1', { ...TERMS, cycleMonths: 1 });
  expect(bills[0]).toMatchObject({ billNo: 'C-1-003', cost: '18000.00' });
  const { instalments } = await api.contracts.detail(id);
  expect(instalments.slice(0, 3).map(({ state }) => state)).toEqual(['free', 'free', 'billed']);
  await expect(api.contracts.raiseBills({ id })).rejects.toThrow('没有需要补出');
});

test.each([
  [{ areaSize: undefined }, '须填写面积'],
  [{ freeMonths: 36 }, '免租期应短于合同期限'],
  [{ freeMonths: 1.5 }, '免租期应为整数个月'],
  [{ unitPrice: undefined }, '请输入合同金额'],
  [{ unitPrice: undefined, contractAmount: '9' }, '须填写租金单价'],
])('terms with %j are refused', async (changes, message) => {
  const input = await leaseInput(park, 'D-1', { ...TERMS, ...changes });
  await expect(api.contracts.add(input)).rejects.toThrow(message);
});

test('a deposit is billed once, apart from the rent, and is held already after the fact', async () => {
  const { id } = await approvedLease(park, api, 'E-1', { deposit: '20000' });
  const [bill] = await depositsOf('E-1');
  expect(bill).toMatchObject({ billNo: 'E-1-YJ', cost: '20000.00', payDate: '2026-01-01' });
  await pay(api, bill, '20000');
  expect(await api.contracts.detail(id)).toMatchObject({
    sums: { billed: '120000.00', paid: '0.00', depositHeld: '20000.00' },
  });

  await approvedLease(park, api, 'E-2', { deposit: '20000', billFrom: '2026-04-01' });
  expect(await heldAndOwed('E-2')).toEqual([[20_000, 0]]);

  const input = await leaseInput(park, 'E-3', { deposit: '20000' });
  const added = await api.contracts.add(input);
  const byHand = { billTypeName: '保证金', period: '2026年1月', cost: '20000', state: '未付款' };
  await api.bills.rent.add({ ...byHand, companyId: input.companyId, contractNo: 'E-3' });
  await api.contracts.decide(added.id, { state: 1 });
  expect(await heldAndOwed('E-3')).toEqual([[0, 20_000]]);
});

test('a renewal carries the deposit over, and hands it back if it never begins', async () => {
  const old = await approvedLease(park, api, 'F-1', { deposit: '20000' });
  await pay(api, (await depositsOf('F-1'))[0], '15000');
  const { id } = await approvedLease(park, api, 'F-2', renewalOf(old.id, { deposit: '24000' }));
  async function expectCarried() {
    expect(await heldAndOwed('F-1')).toEqual([[0, 0]]);
    expect((await heldAndOwed('F-2')).sort()).toEqual([
      [0, 9000],
      [15_000, 0],
    ]);
  }
  await expectCarried();
  const earlier = await api.contracts.detail(old.id);
  expect(earlier.renewalNo).toBe('F-2');
  expect(earlier.timeline.at(-1).note).toMatch('2026.01.01-2026.12.31 → 2027.01.01-2027.12.31');
  expect(await messagesOn(park, 'F-2', '续租已通过审核')).toHaveLength(1);

  await terminate(id, '2026-03-18');
  expect([await heldAndOwed('F-1'), await heldAndOwed('F-2')]).toEqual([[[15_000, 5000]], []]);
  const other = await api.contracts.add(await leaseInput(park, 'F-3', renewalOf(old.id)));
  const revive = async () => api.contracts.withdrawTermination(await asItStands(api, id));
  await expect(revive()).rejects.toThrow('已有续租合同 F-3');
  await api.contracts.delete([other.id]);
  await revive();
  await expectCarried();
});

test('a lower deposit leaves the rest with the old lease', async () => {
  const old = await approvedLease(park, api, 'G-1', { deposit: '20000', billFrom: '2026-04-01' });
  await approvedLease(park, api, 'G-2', renewalOf(old.id, { deposit: '12000' }));
  expect([await heldAndOwed('G-1'), await heldAndOwed('G-2')]).toEqual([
    [[8000, 0]],
    [[12_000, 0]],
  ]);
});

test('a lease that ends soon waits until it is renewed or terminated', async () => {
  const term = { endDate: '2026-04-30' };
  const [first, second] = [
    await approvedLease(park, api, 'H-1', term),
    await approvedLease(park, api, 'H-2', term),
  ];
  async function ending() {
    const { rows, total } = await api.contracts.list({ attention: 'ending', pageSize: 100 });
    expect((await api.workbench.waiting({ queue: 'endingLeases' })).total).toBe(total);
    return rows.map(({ contractNo }) => contractNo).filter((no) => no.startsWith('H-'));
  }
  expect(await ending()).toEqual(['H-2', 'H-1']);
  const renew = async (contractNo, startDate) =>
    api.contracts.add(await leaseInput(park, contractNo, { renewsId: first.id, startDate }));
  await expect(renew('H-3', '2026-04-30')).rejects.toThrow('2026-04-30 之后开始');
  const { id } = await renew('H-3', '2026-05-01');
  await expect(renew('H-4', '2026-05-01')).rejects.toThrow('已有续租合同 H-3');
  await terminate(second.id, '2026-04-15');
  expect(await ending()).toEqual([]);
  await api.contracts.decide(id, { state: -1, reason: '租金有误' });
  expect(await ending()).toEqual(['H-1']);
});

test('a sheet gives terms in place of a total, and its export imports unchanged', async () => {
  const [{ name }] = await park.rows('companies');
  const header = ['合同编号', '企业名称', '合同期限', '房间号', '付款周期', '面积', '合同金额'];
  const priced = ['租金单价（元/㎡/月）', '免租期(月)', '年递增(%)', '押金'];
  const sheet = (...rows) => workbookFile([[[...header, ...priced], ...rows]]);
  const row = [
    'I-1',
    name,
    '2026.01.01-2028.12.31',
    '东库',
    '季付',
    300,
    null,
    60,
    2,
    '5%',
    36_000,
  ];

  const faulty = await api.contracts.import(
    sheet(row.with(6, 610_000), row.with(0, 'I-2').with(7, null), row.with(0, 'I-3').with(8, '半')),
    { dryRun: true },
  );
  expect(faulty.errors.map(({ column }) => column)).toEqual(['合同金额', '合同金额', '免租期']);
  expect(await api.contracts.import(sheet(row))).toMatchObject({ created: 1, total: '644940.00' });
  await api.contracts.import(sheet(row.with(7, 50).with(8, null)), { overwrite: true });
  expect((await api.contracts.list({ contractNo: 'I-1' })).rows).toMatchObject([
    { contractAmount: '537450.00', freeMonths: 2, deposit: '36000.00' },
  ]);
  const { total } = await api.contracts.list({});
  const again = await api.contracts.import(await api.contracts.export({}));
  expect(again).toMatchObject({ errors: [], unchanged: total });
});

test('the demo has a renewal, and a change that can be approved', async () => {
  const { rows } = await api.contracts.list({ contractNo: 'HT', pageSize: 100 });
  expect(rows.filter(({ renewsNo }) => renewsNo)).toHaveLength(1);
  expect(rows.some(({ endsSoon }) => endsSoon)).toBe(true);
  const { pendingChangeId } = rows.find((row) => row.pendingChangeId);
  expect((await api.contracts.changeEffects(pendingChangeId)).bills).not.toEqual([]);
  await api.contracts.decideChange(pendingChangeId, { state: 1 });
});
