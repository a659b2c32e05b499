import { expect, test } from 'vitest';
import { cellsOf } from '../../../testing/sheets.ts';
import { sharedPark } from '../../../testing/testPark.ts';

const park = sharedPark({ companies: 4, months: 1 });
const draft = {
  amount: '1234.5',
  termMonths: 18,
  purpose: '设备购置',
  contacts: '唐子墨',
  tel: '13800000000',
};

const as = async (username) => (await park.as(username)).financeDemands;
const inbox = async (username) => (await (await park.as(username)).workbench.messages({})).rows;
const productNamed = async (name) =>
  (await park.client().products.publicList()).find(({ productName }) => productName === name);

async function referral(id, bank, version = 1) {
  const product = await productNamed('生物医药研发贷');
  return { id, version, productId: product.id, bankId: product.bankList[bank].id };
}

test('a demand is referred, referred again and funded, and each party hears its part', async () => {
  const [tenant, staff] = [await as('tenant1'), await as('service')];
  const { id } = await tenant.add({ ...draft, remark: '只给园区看' });
  await staff.refer(await referral(id, 0));
  const [lead] = await inbox('bank1');
  expect(lead.body).toMatch(/1,234.5 万元，18 个月，设备购置.*13800000000/);
  expect(lead.body).not.toContain('只给园区看');

  await staff.refer(await referral(id, 1, 2));
  const [release] = await inbox('bank1');
  expect(release.title).toBe('融资需求无需继续跟进');
  expect(release.body).not.toContain('海岳');

  await staff.finish({ id, version: 3, state: 'funded', fundedAmount: '1000' });
  expect((await inbox('tenant1'))[0]).toMatchObject({
    title: '融资需求已获融资',
    link: `/financingApplyHistory?id=${id}`,
  });
  const detail = await tenant.ownDetail(id);
  expect(detail).toMatchObject({ fundedAmount: '1000', bankName: '海岳银行园区支行' });
  expect(detail.timeline.map(({ action }) => action)).toEqual([
    '提交融资需求',
    '推荐给银行',
    '推荐给银行',
    '已获融资',
  ]);
  const { rows } = await (await park.as('tenant1')).workbench.applications({ pageSize: 200 });
  expect(rows.find((row) => row.id === id)).toMatchObject({ kind: '融资需求', stage: 'done' });
  await expect(tenant.withdraw(id)).rejects.toThrow('已获融资');
});

test('of two clerks at once, the second is told', async () => {
  const { id } = await (await as('tenant1')).add(draft);
  const clerks = [await as('service'), await as('reviewer')];
  const results = await Promise.allSettled(
    clerks.map(async (clerk, bank) => clerk.refer(await referral(id, bank))),
  );
  expect(results.filter(({ reason }) => /已被他人修改/.test(reason?.message))).toHaveLength(1);
});

test('a step needs its state and its facts', async () => {
  const [tenant, staff] = [await as('tenant1'), await as('service')];
  const { id } = await tenant.add(draft);
  const step = { id, version: 1 };
  const otherBanks = await productNamed('投贷联动贷');
  await expect(
    staff.refer({ ...(await referral(id, 0)), productId: otherBanks.id }),
  ).rejects.toThrow('该银行不承办所选产品');
  await expect(staff.finish({ ...step, state: 'funded', fundedAmount: '5' })).rejects.toThrow(
    '待对接',
  );
  await expect(staff.finish({ ...step, state: 'funded' })).rejects.toThrow('请输入获得的融资金额');
  await expect(staff.finish({ ...step, state: 'closed' })).rejects.toThrow('请说明未达成的原因');
  await tenant.withdraw(id);
  await expect(staff.refer(await referral(id, 0))).rejects.toThrow('已撤回');
});

test.each([
  [{ amount: '-5' }, '融资金额不能为负数'],
  [{ amount: '5000000' }, '融资金额不能超过100000万元'],
  [{ termMonths: 0 }, '融资期限须为1至360的整数'],
  [{ purpose: '其他' }, '请说明资金用途'],
  [{ productId: 'gone' }, '该产品已下架'],
])('a demand with %o is refused', async (changes, message) => {
  await expect((await as('tenant1')).add({ ...draft, ...changes })).rejects.toThrow(message);
});

test('a company asks for itself and reaches only its own demands', async () => {
  const [tenant, other] = [await as('tenant1'), await as('tenant2')];
  const [{ companyId }] = await park.rows('users', { username: 'tenant2' });
  const { id } = await tenant.add({ ...draft, companyId });
  await expect(other.ownDetail(id)).rejects.toThrow('不存在');
  await expect(other.withdraw(id)).rejects.toThrow('不存在');
  expect((await other.own({ companyName: '犇鑫' })).total).toBe(0);
});

test('the queue’s count, list and export agree', async () => {
  const staff = await park.as('reviewer');
  const { total } = await staff.financeDemands.list({ state: 'waiting' });
  const [, ...rows] = await cellsOf(await staff.financeDemands.export({ state: 'waiting' }));
  expect(total).toBeGreaterThan(0);
  expect((await staff.workbench.pendingCounts()).financeDemands).toBe(total);
  expect(rows.map((row) => row[1].t)).toEqual(Array(total).fill('n'));
});

test('a mistyped funded amount can be corrected', async () => {
  const [tenant, staff] = [await as('tenant1'), await as('service')];
  const { id } = await tenant.add(draft);
  await staff.refer(await referral(id, 0));
  await staff.finish({ id, version: 2, state: 'funded', fundedAmount: '8000' });
  await staff.finish({ id, version: 3, state: 'funded', fundedAmount: '800' });
  expect((await tenant.ownDetail(id)).fundedAmount).toBe('800');
  expect((await inbox('tenant1')).map(({ title }) => title)).toContain('融资金额已更正');
});
