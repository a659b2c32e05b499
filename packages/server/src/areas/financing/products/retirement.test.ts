import { expect, test } from 'vitest';
import { busyPark } from '../../../platform/bookings/testing/busyPark.ts';

const noticesOf = async (client, loan) =>
  (await client.loans.detail(loan)).productList
    .map(({ productName, notice }) => `${productName}：${notice}`)
    .join();

test('retiring a bank lists, marks and tells the applications that wait on it', async () => {
  const { park, admin, tenant, file, told } = await busyPark();
  const loan = await file.loan('科创人才贷', '生物医药研发贷');
  const demand = await file.demand(loan.productId);
  await tenant.products.follow({ id: loan.productId, followed: true });
  const [bank] = (await admin.banks.list({ name: '澄江' })).rows;
  const { orderNumber } = await tenant.loans.detail(loan);
  expect(await admin.products.foreseeRetirement({ bankId: bank.id })).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ kind: '贷款申请', name: expect.stringContaining(orderNumber) }),
      expect.objectContaining({ kind: '融资需求' }),
    ]),
  );
  expect(await told('reviewer', loan.baseId)).toBe('');

  await admin.banks.delete(bank.id);
  await admin.banks.delete(bank.id);

  for (const username of ['reviewer', 'tenant1'])
    expect((await told(username, loan.baseId)).match(/澄江银行科技支行已停止合作/g)).toHaveLength(
      1,
    );
  expect(await told('tenant1', loan.productId)).toContain('已下架');
  expect((await tenant.financeDemands.ownDetail(demand)).notice).toBe('意向产品已下架');
  expect(await told('tenant1', demand)).toContain('已停止合作');
  expect(await noticesOf(admin, loan)).toContain('生物医药研发贷：澄江银行科技支行已停止承办');
  await admin.loans.firstCheck({ ...loan, checkState: 1002 });
  expect(await noticesOf(tenant, loan)).toContain('科创人才贷：初审通过时已没有承办银行');
  expect(JSON.stringify(await (await park.as('bank2')).loans.detail(loan))).not.toContain('澄江');
});

test('delisting a product marks its applications until it is listed again', async () => {
  const { admin, tenant, file, told } = await busyPark();
  const loan = await file.loan('生物医药研发贷');
  await admin.loans.firstCheck({ ...loan, checkState: 1002 });
  async function list(available) {
    const [product] = (await admin.products.managed({ name: '生物医药研发贷' })).rows;
    await admin.products.edit({ ...product, available });
  }
  await list(false);
  expect(await noticesOf(tenant, loan)).toContain('已下架');
  for (const username of ['tenant1', 'reviewer', 'bank1'])
    expect(await told(username, loan.baseId)).toContain('“生物医药研发贷”已下架');
  await list(true);
  expect(await noticesOf(tenant, loan)).not.toContain('已下架');
});
