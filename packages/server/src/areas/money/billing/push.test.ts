import { BILL_FAMILIES } from '@biopark/domain/internal';
import { expect, test } from 'vitest';
import { cellsOf, workbookFile } from '../../../testing/sheets.ts';
import { billPark, MARCH } from './testing/billPark.ts';

const latestMessage = async (client) => (await client.workbench.messages({})).rows[0];

test('a push arrives, shows the bill to the tenant, is read, and a second is a reminder', async () => {
  const { park, clerk, tenant, add, current } = await billPark();
  const bill = await add('wattage', '1440');
  await expect(tenant.bills.detail(bill.id)).rejects.toMatchObject({ kind: 'notFound' });
  const { myUnpaidBills } = await tenant.workbench.pendingCounts();

  expect(await clerk.bills.wattage.push([bill.id, bill.id])).toMatchObject({
    done: [bill.id],
    companies: [{ sent: 1, skipped: 0 }],
  });
  const message = await latestMessage(tenant);
  expect(message).toMatchObject({
    title: '电费账单待缴纳',
    body: expect.stringContaining('待缴 1,440.00 元'),
    link: `/myBills?id=${bill.id}`,
  });
  expect((await tenant.workbench.pendingCounts()).myUnpaidBills).toBe(myUnpaidBills + 1);
  expect((await tenant.bills.mine({ standing: 'owing' })).rows[0].id).toBe(bill.id);

  await clerk.bills.markRead(bill.id);
  expect((await current(bill)).pushState).toBe('sent');
  await tenant.workbench.markRead([message.id]);
  expect((await clerk.bills.wattage.list({ ...MARCH, pushState: 'read' })).rows).toMatchObject([
    { pushState: 'read' },
  ]);

  park.passMinutes(1);
  await clerk.bills.wattage.push([bill.id]);
  expect([(await latestMessage(tenant)).title, (await current(bill)).pushState]).toEqual([
    '电费账单催缴提醒',
    'sent',
  ]);
  await tenant.bills.markRead(bill.id);
  expect((await current(bill)).pushState).toBe('read');
});

test('a push says what it skipped and why', async () => {
  const { park, clerk, add } = await billPark();
  const staffed = new Set((await park.rows('users')).map(({ companyId }) => companyId));
  const silent = (await park.rows('companies')).find(({ id }) => !staffed.has(id));
  const { contractNo, companyId } = (await park.rows('contracts')).find(
    (row) => row.reviewState !== 1,
  );
  const bills = [
    await add('rent', '0'),
    await add('rent', '1', { contractNo, companyId }),
    await add('rent', '1', { companyId: silent.id }),
    await add('water', '1'),
  ];
  expect(bills.map(({ canPush }) => canPush)).toEqual([false, false, true, true]);
  const { done, skipped } = await clerk.bills.rent.push(bills.map(({ id }) => id));
  expect([done, skipped.map(({ reason }) => reason)]).toEqual([
    [],
    ['账单已结清', '合同未通过审核', '该企业没有可接收账单的账号', '账单不存在'],
  ]);
  await expect(clerk.bills.rent.push([])).rejects.toThrow('请先选择要推送的项');
});

test('the tenant is told of a correction, by hand or by import, and of a deletion and its undoing', async () => {
  const { park, clerk, tenant, add } = await billPark();
  const { water } = clerk.bills;
  const bill = await water.edit({ ...(await add('water', '1')), cost: '56.25' });
  await water.push([bill.id]);
  await expect(water.edit({ ...bill, cost: '50' })).rejects.toThrow('请输入更正原因');
  park.passMinutes(1);
  await water.edit({ ...bill, cost: '50', reason: '抄表有误' });
  expect(await latestMessage(tenant)).toMatchObject({
    title: '水费账单已更正',
    body: expect.stringContaining('费用：56.25 → 50.00。原因：抄表有误。待缴 50.00 元'),
  });

  const sheet = workbookFile([
    [
      ['企业名称', '房间号', '账期', '费用'],
      [bill.companyName, '0101', bill.period, 45],
    ],
  ]);
  await water.import(sheet, { overwrite: true });
  expect((await latestMessage(tenant)).body).toContain('50.00 → 45.00');
  expect((await tenant.bills.detail(bill.id)).history.map(({ action }) => action)).toEqual([
    '推送账单',
    '更正账单',
    '更正账单',
  ]);

  await water.delete([bill.id]);
  expect((await latestMessage(tenant)).title).toBe('水费账单已撤回');
  await water.restore([bill.id]);
  expect((await latestMessage(tenant)).title).toBe('水费账单已恢复');
});

test('a bill that moves takes nothing of the first company to the second', async () => {
  const { park, clerk, tenant, add, record, current } = await billPark();
  const [{ companyId }] = await park.rows('users', { username: 'tenant2' });
  const bill = await add('ground', '800');
  await clerk.bills.ground.push([bill.id]);
  const { id } = await record('payment', [bill, '300']);
  const move = async () =>
    clerk.bills.ground.edit({ ...(await current(bill)), companyId, reason: '开错了' });
  await expect(move()).rejects.toThrow('请先冲销收款');
  await clerk.receipts.reverse({ id, reason: '记错' });
  expect((await move()).pushState).toBe('unpushed');
  expect((await latestMessage(tenant)).title).toBe('场地服务费账单已撤回');

  park.passMinutes(1);
  await clerk.bills.ground.push([bill.id]);
  expect(await (await park.as('tenant2')).bills.detail(bill.id)).toMatchObject({
    ledger: [],
    history: [{ action: '推送账单' }],
  });
});

test("a tenant reaches no other company's bills of any family, whatever it sends", async () => {
  const { park, clerk, add, companyId } = await billPark();
  const other = await park.as('tenant2');
  for (const family of BILL_FAMILIES) {
    const bill = await add(family, '1');
    await clerk.bills[family].push([bill.id]);
    expect((await other.bills[family].list({ companyId })).total).toBe(0);
    expect(await cellsOf(await other.bills[family].export(MARCH))).toHaveLength(2);
    await expect(other.bills.detail(bill.id)).rejects.toMatchObject({ kind: 'notFound' });
    await other.bills.markRead(bill.id);
    expect((await clerk.bills.detail(bill.id)).bill.pushState).toBe('sent');
  }
  expect(
    (await other.bills.mine({ companyId, pageSize: 200 })).rows.map((row) => row.companyId),
  ).not.toContain(companyId);
  expect((await clerk.bills.mine({})).total).toBe(0);
});
