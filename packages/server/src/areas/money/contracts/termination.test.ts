import { beforeAll, expect, test } from 'vitest';
import { sharedPark } from '../../../testing/testPark.ts';
import { approvedLease, figures, figuresOf, messagesOn, pay } from './testing/leases.ts';

const park = sharedPark({ companies: 8, months: 1 });
let api;
beforeAll(async () => void (api = await park.as('finance')));

const reason = '提前退租';
const terminate = (id, terminatedOn) => api.contracts.terminate({ id, terminatedOn, reason });
const current = async (id) => ({ id, reason, version: (await api.contracts.detail(id)).version });
const correct = async (id, terminatedOn) =>
  api.contracts.correctTermination({ ...(await current(id)), terminatedOn });
const withdraw = async (id) => api.contracts.withdrawTermination(await current(id));
const costsOf = async (contractNo) => (await figuresOf(api, contractNo)).map((bill) => bill[2]);

test('rent is cut to the day, as the preview says, and what was paid beyond it is to be refunded', async () => {
  const { id, bills } = await approvedLease(park, api, 'A-1');
  await pay(api, bills[1], '30000');
  await pay(api, bills[2], '100');
  const preview = await api.contracts.previewTermination({ id, terminatedOn: '2026-04-15' });
  expect(preview.summary).toBe(
    '调整账单 2 张，由 60,000.00 元改为 5,000.00 元；撤回账单 1 张，共 30,000.00 元；已收款中 25,100.00 元转为待退',
  );
  expect(preview.bills.map(({ after }) => after)).toEqual(['5000.00', '0.00', null]);
  expect(await figuresOf(api, 'A-1')).toEqual(bills.map(figures));

  await terminate(id, '2026-04-15');
  expect((await api.contractBills.bills('A-1')).slice(1)).toMatchObject([
    { period: '2026.04.01-2026.04.15', cost: '5000.00', state: '待退款' },
    { cost: '0.00', state: '待退款' },
  ]);
  expect(await api.contracts.detail(id)).toMatchObject({
    warnings: [],
    sums: { outstanding: '30000.00', refundable: '25100.00' },
  });
  expect(await messagesOn(park, 'A-1', '合同提前终止')).toHaveLength(1);
  await expect(api.contracts.raiseBills({ id })).rejects.toThrow('没有需要补出');
});

test('only a lease that has not begun can end before its start', async () => {
  const running = await approvedLease(park, api, 'B-1');
  await expect(terminate(running.id, '2025-04-15')).rejects.toThrow('不能早于开始日期 2026-01-01');
  const future = await approvedLease(park, api, 'B-2', { startDate: '2026-07-01' });
  await terminate(future.id, '2026-03-18');
  expect(await costsOf('B-2')).toEqual([]);
});

test('corrections start from the whole bills, and a withdrawal brings back the very same', async () => {
  const { id, bills } = await approvedLease(park, api, 'C-1');
  await api.bills.rent.edit({ ...bills[1], cost: '27000' });
  await pay(api, bills[3], '100');
  const kept = async () =>
    (await api.contractBills.bills('C-1')).map(({ version: _v, notifiedAt: _n, ...bill }) => bill);
  const before = await kept();

  await terminate(id, '2026-04-15');
  const stale = await current(id);
  expect(await costsOf('C-1')).toEqual(['30000.00', '4500.00', '0.00']);
  await correct(id, '2026-08-31');
  expect(await costsOf('C-1')).toEqual(['30000.00', '27000.00', '20000.00', '0.00']);
  await correct(id, '2026-01-31');
  expect(await costsOf('C-1')).toEqual(['10000.00', '0.00']);
  await expect(api.contracts.withdrawTermination(stale)).rejects.toThrow('已被他人修改');
  await withdraw(id);
  expect(await kept()).toEqual(before);
  expect((await api.contracts.detail(id)).contractStatus).toBe('执行中');
  await expect(withdraw(id)).rejects.toThrow('没有登记终止');
});

test('a deposit is not cut, and a penalty outlives a correction', async () => {
  const { id, bills } = await approvedLease(park, api, 'D-1');
  const add = (billTypeName, period, cost) =>
    api.bills.rent.add({
      companyId: bills[0].companyId,
      contractNo: 'D-1',
      state: '未付款',
      billTypeName,
      period,
      cost,
    });
  await add('租赁保证金', '2026.01.02-2026.12.31', '7000');
  await terminate(id, '2026-03-31');
  await add('违约金', '2026.04.01-2026.04.30', '900');
  await correct(id, '2026-02-28');
  expect(await costsOf('D-1')).toEqual(['20000.00', '7000.00', '900.00']);
});

test('a withdrawal neither revives what a clerk deleted nor bills a period twice', async () => {
  const { id, bills } = await approvedLease(park, api, 'E-1');
  await api.bills.rent.delete([bills[1].id, bills[3].id]);
  await terminate(id, '2026-04-15');
  await api.contracts.raiseBills({ id });
  expect(await costsOf('E-1')).toEqual(['30000.00', '5000.00']);
  const { companyId, period } = bills[2];
  await api.bills.rent.add({ companyId, contractNo: 'E-1', state: '未付款', period, cost: '111' });
  expect((await api.contracts.previewTermination({ id })).warnings).toEqual([
    '另有 1 期租金没有账单，可在合同详情中补出',
  ]);
  await withdraw(id);
  expect(await costsOf('E-1')).toEqual(['30000.00', '30000.00', '111.00']);
});

test('a withdrawal raises the periods that never had a bill', async () => {
  const [{ id, contractAmount }] = (
    await api.contracts.list({ contractNo: 'HT', contractStatusKey: 'terminated' })
  ).rows;
  await withdraw(id);
  expect((await api.contracts.detail(id)).sums.billed).toBe(contractAmount);
});
