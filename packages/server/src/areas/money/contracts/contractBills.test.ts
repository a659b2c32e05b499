import { strFromU8, unzipSync } from 'fflate';
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { cellsOf } from '../../../testing/sheets.ts';
import { sharedPark } from '../../../testing/testPark.ts';
import {
  approvedLease,
  leaseInput,
  messagesOn,
  OTHER_PAYEE,
  pay,
  PAYEE,
  rename,
} from './testing/leases.ts';

const park = sharedPark({ companies: 8, months: 1 });
let api;
beforeAll(async () => void (api = await park.as('finance')));

/** On 18 March: January and February overdue, one due on the 20th, nine later. */
const MONTHLY = { startDate: '2026-01-20', endDate: '2027-01-19', cycleMonths: 1 };

/** What each notice from now on is asked to print, by label. */
function watchNotices() {
  const spy = vi.spyOn(park.services, 'pdf');
  onTestFinished(() => spy.mockRestore());
  return () => {
    const { blocks } = spy.mock.lastCall[0];
    const facts = blocks.filter(({ kind }) => kind === 'facts');
    return {
      to: blocks[0].text,
      headings: facts.map(({ heading }) => heading),
      ...Object.fromEntries(facts.flatMap(({ lines }) => lines)),
    };
  };
}

const groupOf = async (contractNo) => (await api.contractBills.list({ contractNo })).rows[0];

test('a contract’s row sums its bills by period key', async () => {
  const { bills } = await approvedLease(park, api, 'A-1', MONTHLY);
  await pay(api, bills[0], '10500');
  await pay(api, bills[1], '4000');
  expect(await groupOf('A-1')).toMatchObject({
    canPush: true,
    accountNo: PAYEE,
    periods: {
      10: { count: 1, outstanding: '10000.00' },
      20: { count: 1, outstanding: '6000.00' },
      30: { count: 9, outstanding: '90000.00' },
      40: { count: 1, outstanding: '0.00' },
    },
  });
  expect((await api.contractBills.list({ contractNo: 'A-1', startM: '2027.02' })).total).toBe(0);
  const file = await api.contractBills.export({ contractNo: 'A-1', endM: '2026.02' });
  expect(await cellsOf(file)).toHaveLength(4);
  expect(await api.bills.rent.import(file)).toMatchObject({ errors: [], unchanged: 2 });
});

test('a push takes the chosen period keys, never settled bills, and reports the rest', async () => {
  await approvedLease(park, api, 'B-1', MONTHLY);
  await approvedLease(park, api, 'B-2', { startDate: '2026-06-01' });
  const push = (contractNos, periodKeys) => api.contractBills.push({ contractNos, periodKeys });
  await expect(push(['B-1'], [40])).rejects.toThrow('已结清的账单不能推送');
  await expect(push([], [10])).rejects.toThrow('请先选择要推送的项');
  await expect(push(['B-2'], [20])).rejects.toThrow('没有可推送的账单');
  const outcome = await push(['B-1', 'B-2'], undefined);
  expect(outcome.companies).toMatchObject([{ sent: 3, reasons: ['合同 B-2 在所选账期没有账单'] }]);
  const seen = await (await park.as('tenant1')).bills.rent.list({ contractNo: 'B-' });
  expect(seen.rows.map(({ billNo }) => billNo)).toEqual(['B-1-001', 'B-1-002', 'B-1-003']);
});

test('a notice asks for what is outstanding, and names the payee that holds', async () => {
  const printed = watchNotices();
  const { bills } = await approvedLease(park, api, 'C-1');
  await pay(api, bills[0], '12000');
  const file = await api.contracts.noticePdf(bills[0].id);
  expect([file.name, file.type]).toEqual([
    `缴费通知单_${bills[0].companyName}_C-1-001.pdf`,
    'application/pdf',
  ]);
  expect(printed()).toMatchObject({ '本次应缴（小写）': '18,000.00 元', 银行账号: PAYEE });

  await api.payeeAccounts.assign({ contractNo: 'C-1', accountNo: OTHER_PAYEE });
  expect(await api.payeeAccounts.ofContract({ contractNo: 'C-1' })).toEqual({
    accountNo: OTHER_PAYEE,
  });
  await pay(api, bills[0], '8000');
  const lastNamed = async () => (await api.contractBills.bills('C-1'))[0].noticeAccountNo;
  expect(await lastNamed()).toBe(PAYEE);
  park.passMinutes(1);
  await api.contracts.noticePdf(bills[0].id);
  expect(printed()).toMatchObject({
    '本次应缴（小写）': '10,000.00 元',
    银行账号: OTHER_PAYEE,
    headings: ['账单', '金额', '收款账户（已变更，请以本通知单为准）'],
  });
  expect(await lastNamed()).toBe(OTHER_PAYEE);
  const history = await park.rows('auditLog', { subjectId: bills[0].id, action: '出具缴费通知单' });
  expect(history.map(({ note }) => /账号 (\d+)/.exec(note)[1]).sort()).toEqual([
    PAYEE,
    OTHER_PAYEE,
  ]);
  expect(await messagesOn(park, 'C-1', '收款账户已变更')).toEqual([
    expect.stringMatching(`${OTHER_PAYEE}.+原账号 ${PAYEE}`),
  ]);
});

test('a corrected account reaches the notice, and only a company that had one is told', async () => {
  const printed = watchNotices();
  const accountNo = '620000000001';
  await api.payeeAccounts.add({ accountNo, accountName: '园区', accountBank: '某行' });
  const { bills } = await approvedLease(park, api, 'C-2', { accountNo });
  await approvedLease(park, api, 'C-3', { accountNo });
  await api.contracts.noticePdf(bills[0].id);
  const account = (await api.payeeAccounts.all()).find((payee) => payee.accountNo === accountNo);
  await api.payeeAccounts.edit(account);
  await api.payeeAccounts.edit({ ...account, version: 2, accountNo: '620000000002' });
  await api.contracts.noticePdf(bills[0].id);
  expect(printed().银行账号).toBe('620000000002');
  expect(await messagesOn(park, 'C-2', '收款账户已变更')).toHaveLength(1);
  expect(await messagesOn(park, 'C-3', '收款账户已变更')).toEqual([]);
});

test('bills and notices follow the room and the name, and a glyph that is lacking is named', async () => {
  const printed = watchNotices();
  const [{ companyId }] = await park.rows('users', { username: 'tenant2' });
  const { id, bills } = await approvedLease(park, api, 'C-4', { companyId });
  const ids = [bills[0].id];
  expect(await api.contracts.checkNotices({ ids })).toEqual({ warnings: [] });
  await api.contracts.edit({
    ...(await leaseInput(park, 'C-4', { companyId, roomNumber: 'B2-0202' })),
    id,
    version: 2,
  });
  await rename(park, companyId, '成都𠮷祥生物有限公司');
  await api.contracts.noticePdf(bills[0].id);
  expect(printed()).toMatchObject({ to: '成都𠮷祥生物有限公司：', 租赁载体: 'B2-0202' });
  for (const list of [api.contracts.list, api.contractBills.list])
    expect(
      (await list({ contractNo: 'C-4', companyName: bills[0].companyName })).rows,
    ).toMatchObject([{ tenantName: '成都𠮷祥生物有限公司' }]);
  expect((await api.contractBills.bills('C-4'))[0].companyName).toMatch('𠮷');
  const sheet = await api.contractBills.export({ contractNo: 'C-4' });
  expect(JSON.stringify(await cellsOf(sheet))).toMatch('𠮷');
  expect(await api.bills.rent.import(sheet)).toMatchObject({ errors: [], unchanged: 4 });

  const warned = { warnings: [expect.stringMatching('C-4.+印不出“𠮷”')] };
  const choice = { contractNos: ['C-4'], periodKeys: [20] };
  expect(await api.contracts.checkNotices({ ids })).toEqual(warned);
  expect(await api.contractBills.checkZip(choice)).toMatchObject(warned);
  expect(await api.contractBills.push(choice)).toMatchObject(warned);
  const zip = await api.contractBills.noticeZip(choice);
  expect(strFromU8(unzipSync(new Uint8Array(await zip.arrayBuffer()))['请先阅读.txt'])).toMatch(
    '𠮷',
  );
  expect(await (await park.as('tenant1')).contracts.checkNotices({ ids })).toEqual({
    warnings: [],
  });
});

test('there is no notice without a payee', async () => {
  const { bills } = await approvedLease(park, api, 'D-1', { accountNo: undefined });
  const refusal = '合同 D-1 尚未设置收款账户';
  await expect(api.contracts.noticePdf(bills[0].id)).rejects.toThrow(refusal);
  const choice = { contractNos: ['D-1'], periodKeys: [20] };
  await expect(api.contractBills.noticeZip(choice)).rejects.toThrow(refusal);
});

test('a zip has a folder for each contract, and no two files of one name', async () => {
  const { bills } = await approvedLease(park, api, '园/1');
  await approvedLease(park, api, '园:1');
  await pay(api, bills[1], '30000');
  const choice = { contractNos: ['园/1', '园:1'], periodKeys: [20, 40] };
  const zip = await api.contractBills.noticeZip(choice);
  const files = unzipSync(new Uint8Array(await zip.arrayBuffer()));
  const stem = `园_1/缴费通知单_${bills[0].companyName}_园_1`;
  expect(Object.keys(files).toSorted()).toEqual([
    `${stem}-001(2).pdf`,
    `${stem}-001.pdf`,
    `${stem}-002.pdf`,
  ]);
  expect(await park.rows('issuedNotices', { billId: bills[1].id })).toHaveLength(1);
});

test('a tenant gets the notices of its own pushed bills, and no others', async () => {
  const { bills } = await approvedLease(park, api, 'E-1');
  await api.contractBills.push({ contractNos: ['E-1'], periodKeys: [20] });
  const [owner, stranger] = [await park.as('tenant1'), await park.as('tenant2')];
  const [water] = (await owner.bills.water.list({})).rows;
  expect((await owner.contracts.noticePdf(bills[0].id)).size).toBeGreaterThan(0);
  for (const [caller, { id }] of [
    [stranger, bills[0]],
    [owner, bills[1]],
    [owner, water],
  ])
    await expect(caller.contracts.noticePdf(id)).rejects.toMatchObject({ kind: 'notFound' });
});

test('bulk deletion takes only bills on which nothing was paid, and can be undone', async () => {
  const { bills } = await approvedLease(park, api, 'F-1');
  await pay(api, bills[0], '30000');
  const { done } = await api.contractBills.delete(['F-1']);
  expect(done).toHaveLength(3);
  expect((await groupOf('F-1')).canPush).toBe(false);
  await api.bills.rent.restore(done);
  expect(await api.contractBills.bills('F-1')).toHaveLength(4);
});
