import { beforeAll, expect, test } from 'vitest';
import { cellsOf, workbookFile } from '../../../testing/sheets.ts';
import { sharedPark } from '../../../testing/testPark.ts';
import {
  approvedLease,
  figures,
  figuresOf,
  leaseInput,
  OTHER_PAYEE,
  pay,
  PAYEE,
} from './testing/leases.ts';

const park = sharedPark({ companies: 8, months: 1 });
let api;
beforeAll(async () => void (api = await park.as('finance')));

const numbers = async (query) =>
  (await api.contracts.list({ pageSize: 200, ...query })).rows.map((row) => row.contractNo);

test('the demo park has contracts and rent bills in every state', async () => {
  for (const code of ['contractStatus', 'contractAuditStatus']) {
    const key = code === 'contractStatus' ? 'contractStatusKey' : 'auditStatusKey';
    for (const { value, label } of await api.contracts.dictionary({ code })) {
      const { rows } = await api.contracts.list({ [key]: value });
      expect(new Set(rows.map((row) => row[key.replace('Key', '')]))).toEqual(new Set([label]));
    }
  }
  for (const state of ['未付款', '部分结清', '已结清', '待退款'])
    expect((await api.bills.rent.list({ state })).total, state).toBeGreaterThan(0);
});

test('only approval raises bills, once, even when two reviewers race', async () => {
  const { id } = await api.contracts.add(await leaseInput(park, 'A-1'));
  expect(await api.contractBills.bills('A-1')).toEqual([]);
  const admin = await park.as('admin');
  const results = await Promise.allSettled(
    [api, admin].map(({ contracts }) => contracts.decide(id, { state: 1 })),
  );
  expect(results.flatMap(({ reason }) => reason?.kind ?? [])).toEqual(['conflict']);
  const bills = await api.contractBills.bills('A-1');
  expect(bills.map(({ billNo, period, payDate, cost }) => [billNo, period, payDate, cost])).toEqual(
    [
      ['A-1-001', '2026.01.01-2026.03.31', '2026-01-01', '30000.00'],
      ['A-1-002', '2026.04.01-2026.06.30', '2026-04-01', '30000.00'],
      ['A-1-003', '2026.07.01-2026.09.30', '2026-07-01', '30000.00'],
      ['A-1-004', '2026.10.01-2026.12.31', '2026-10-01', '30000.00'],
    ],
  );
});

test('approval leaves out earlier periods and those billed already, and warns first', async () => {
  await approvedLease(park, api, 'B-0', { roomNumber: '共用' });
  const input = await leaseInput(park, 'B-1', {
    roomNumber: '共用',
    billFrom: '2026-04-01',
    accountNo: undefined,
  });
  const { id } = await api.contracts.add(input);
  const bill = { companyId: input.companyId, contractNo: 'B-1', carrier: '共用', state: '未付款' };
  await api.bills.rent.add({ ...bill, period: '2026.04.01-2026.06.30', cost: '29000' });
  const deposit = { billTypeName: '租赁保证金', period: '2026.01.01-2026.12.31', cost: '5000' };
  await api.bills.rent.add({ ...bill, ...deposit });
  expect((await api.contracts.detail(id)).warnings).toEqual([
    '有 1 期已存在租金账单，不会重复生成',
    '尚未设置收款账户，设置后才能出具缴费通知单',
    '房间 共用 在 2026.01.01-2026.12.31 已有合同 B-0',
  ]);
  await api.contracts.decide(id, { state: 1 });
  const costs = (await api.contractBills.bills('B-1')).map(({ cost }) => cost);
  expect(costs).toEqual(['5000.00', '29000.00', '30000.00', '30000.00']);
});

test('a rejected contract is submitted again by an edit, and a stale edit is refused', async () => {
  const input = await leaseInput(park, 'C-1');
  const { id } = await api.contracts.add(input);
  await (await park.as('admin')).contracts.decide(id, { state: -1, reason: '面积有误' });
  const rejected = await api.contracts.detail(id);
  expect(rejected).toMatchObject({ auditStatus: '已驳回', auditOpinion: '面积有误' });
  expect(await park.rows('messages', { subjectId: id })).toMatchObject([{ title: '合同被驳回' }]);
  await expect(api.contracts.edit({ ...input, id, version: 1 })).rejects.toThrow('已被他人修改');
  await api.contracts.edit({ ...input, id, version: rejected.version, areaSize: '88.5' });
  expect(await api.contracts.detail(id)).toMatchObject({ auditStatus: '待审核', areaSize: '88.5' });
  expect((await api.contracts.delete([id])).done).toEqual([id]);
});

test('an approved contract keeps its terms and cannot be deleted', async () => {
  const { id } = await approvedLease(park, api, 'D-1');
  const edit = { ...(await leaseInput(park, 'D-1')), id, version: 2 };
  await expect(api.contracts.edit({ ...edit, contractAmount: '1' })).rejects.toThrow('不能再修改');
  await api.contracts.edit({ ...edit, buildingName: 'B2栋', accountNo: OTHER_PAYEE });
  const contract = await api.contracts.detail(id);
  expect(contract).toMatchObject({ auditStatus: '已通过', buildingName: 'B2栋' });
  expect(contract.timeline.at(-1).note).toBe(`D-1：${PAYEE} → ${OTHER_PAYEE}`);
  expect((await api.contracts.delete([id])).skipped[0].reason).toMatch('只能终止');
});

test.each([
  [{ contractNo: 'ｅ-1' }, '合同编号已存在'],
  [{ contractNo: 'E,2' }, '合同编号不能包含空格或逗号'],
  [{ endDate: '2025-12-31' }, '合同期限的结束日期早于开始日期'],
  [{ endDate: '2062-12-31' }, '合同期限不能超过20年'],
  [{ startDate: undefined }, '请选择开始日期'],
  [{ contractAmount: '-1' }, '合同金额不能为负数'],
  [{ cycleMonths: 2 }, '付款周期只能是'],
  [{ companyId: 'nobody' }, '请选择企业'],
  [{ accountNo: '99999999' }, '收款账户不存在'],
])('%j is refused', async (changes, message) => {
  if ((await numbers({ contractNo: 'E-1' })).length === 0)
    await api.contracts.add(await leaseInput(park, 'E-1'));
  await expect(api.contracts.add(await leaseInput(park, 'E-2', changes))).rejects.toThrow(message);
});

test('termination withdraws the later bills on which nothing was paid', async () => {
  const { id, bills } = await approvedLease(park, api, 'F-1');
  await pay(api, bills[2], '100');
  const termination = { id, terminatedOn: '2026-03-18', reason: '企业迁出' };
  await expect(
    api.contracts.terminate({ ...termination, terminatedOn: '2026-12-31' }),
  ).rejects.toThrow('应早于');
  await api.contracts.terminate(termination);
  const left = await api.contractBills.bills('F-1');
  expect(left.map(({ billNo }) => billNo)).toEqual(['F-1-001', 'F-1-003']);
  expect((await api.contracts.detail(id)).contractStatus).toBe('已终止');
  expect(await numbers({ contractNo: 'f-1', endM: '2026.01' })).toEqual(['F-1']);
  expect(await numbers({ contractNo: 'F-1', startM: '2026.04' })).toEqual([]);
  await expect(api.contracts.terminate(termination)).rejects.toThrow('已登记于');
});

test('a sheet in a clerk’s own words is imported as contracts that await review', async () => {
  const [{ name }] = await park.rows('companies');
  const header = ['合同号', '承租方', '开始日期', '结束日期', '房号', '租赁面积（㎡）'];
  const sheet = (...rows) =>
    workbookFile([[[...header, '合同总额（万元）', '付款方式', '收款账户'], ...rows]]);
  const row = ['G-1', name, '2026年4月1日', '2027/3/31', '0101', 120.5, 14.4, '按季', PAYEE];

  const faulty = await api.contracts.import(
    sheet(row.with(3, '2025/3/31'), row.with(0, 'G-2').with(8, '12345678')),
    { dryRun: true },
  );
  expect(faulty.errors.map((error) => [error.row, error.column])).toEqual([
    [2, '合同期限'],
    [3, '收款账号'],
  ]);
  expect(await api.contracts.import(sheet(row))).toMatchObject({ created: 1, total: '144000.00' });
  const stored = async () => (await api.contracts.list({ contractNo: 'G-1' })).rows[0];
  expect(await stored()).toMatchObject({
    endDate: '2027-03-31',
    roomNumber: '0101',
    areaSize: '120.5',
    cycleMonths: 3,
    accountNo: PAYEE,
    auditStatus: '待审核',
  });

  await api.contracts.import(sheet(row.with(6, 15)), { overwrite: true });
  await api.contracts.decide((await stored()).id, { state: 1 });
  expect(await api.contracts.import(sheet(row), { overwrite: true })).toMatchObject({ kept: 1 });
  expect((await stored()).contractAmount).toBe('150000.00');
});

test('an export holds every match and imports again unchanged', async () => {
  const { total } = await api.contracts.list({});
  const file = await api.contracts.export({});
  expect(await cellsOf(file)).toHaveLength(total + 2);
  expect(await api.contracts.import(file)).toMatchObject({ errors: [], unchanged: total });
  expect(await cellsOf(await api.contracts.template())).toHaveLength(1);
});

test('deleted instalments are shown as missing, and are raised once', async () => {
  const { id, bills } = await approvedLease(park, api, 'H-1');
  await pay(api, bills[0], '30000');
  const { done } = await api.contractBills.delete(['H-1']);
  const states = async () => (await api.contracts.detail(id)).instalments.map(({ state }) => state);
  expect(await states()).toEqual(['billed', 'missing', 'missing', 'missing']);
  expect(await api.contracts.raiseBills({ id, numbers: [1, 3] })).toEqual({ count: 1 });
  expect(await api.contracts.raiseBills({ id })).toEqual({ count: 2 });
  await expect(api.contracts.raiseBills({ id })).rejects.toThrow('没有需要补出的账单');
  expect((await api.bills.rent.restore(done)).done).toEqual([]);
  expect(await figuresOf(api, 'H-1')).toEqual(bills.map(figures));
});

test('a lease that was billed with a one-day stub keeps its figures', async () => {
  const term = { startDate: '2027-08-31', endDate: '2028-02-29', cycleMonths: 1 };
  const input = await leaseInput(park, 'I-1', { ...term, contractAmount: '60000' });
  const { id } = await api.contracts.add(input);
  for (const [index, [period, cost]] of [
    ['2027.08.31-2027.09.29', '9946.52'],
    ['2027.09.30-2027.10.30', '9946.53'],
    ['2027.10.31-2027.11.29', '9946.52'],
    ['2027.11.30-2027.12.30', '9946.53'],
    ['2027.12.31-2028.01.30', '9946.52'],
    ['2028.01.31-2028.02.28', '9946.52'],
    ['2028.02.29-2028.02.29', '320.86'],
  ].entries()) {
    const { companyId } = input;
    await api.bills.rent.add({
      companyId,
      contractNo: 'I-1',
      billNo: `I-1-00${index + 1}`,
      period,
      cost,
      state: '未付款',
    });
  }
  await api.contracts.decide(id, { state: 1 });
  const bills = await api.contractBills.bills('I-1');
  expect((await api.contracts.detail(id)).instalments).toMatchObject(
    bills.map(({ cost }) => ({ amount: cost, state: 'billed' })),
  );
  expect(bills).toHaveLength(7);

  await pay(api, bills[0], '100');
  await api.contractBills.delete(['I-1']);
  await api.contracts.raiseBills({ id });
  expect(await figuresOf(api, 'I-1')).toEqual(bills.map(figures));
});

test('both exports have what was received, what is owed and what is to be refunded', async () => {
  const { id, bills } = await approvedLease(park, api, 'J-1');
  await pay(api, bills[0], '30500');
  const sums = {
    billed: '120000.00',
    paid: '30500.00',
    outstanding: '90000.00',
    refundable: '500.00',
  };
  expect((await api.contracts.detail(id)).sums).toEqual(sums);
  for (const [exporter, importer] of [
    [api.contracts, api.contracts],
    [api.contractBills, api.bills.rent],
  ]) {
    const file = await exporter.export({ contractNo: 'J-1' });
    const rows = await cellsOf(file);
    const total = (word) => rows.at(-1)[rows[0].findIndex((header) => header.v.startsWith(word))].v;
    expect(['已收', '未收', '待退'].map(total)).toEqual([30_500, 90_000, 500]);
    expect(await importer.import(file)).toMatchObject({
      errors: [],
      unchanged: rows.length - 2,
    });
  }
});

test('a payee account is unique, and stays while a contract names it', async () => {
  const payee = { accountNo: '6200 0000 0000 0000 123', accountName: '园区', accountBank: '某行' };
  await api.payeeAccounts.add(payee);
  await expect(api.payeeAccounts.add(payee)).rejects.toThrow('该银行账号已登记');
  const all = await api.payeeAccounts.all();
  const [used, added] = [all[0], all.at(-1)];
  expect(added).toMatchObject({ accountNo: '6200000000000000123', contractCount: 0 });
  await api.payeeAccounts.edit({ ...added, accountBank: '另一行' });
  await expect(api.payeeAccounts.edit(added)).rejects.toThrow('已被他人修改');
  expect(await api.payeeAccounts.delete([used.id, added.id])).toMatchObject({
    done: [added.id],
    skipped: [{ reason: `仍有 ${used.contractCount} 份合同使用该账户` }],
  });
});
