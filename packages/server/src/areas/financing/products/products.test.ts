import { expect, test } from 'vitest';
import { freshPark, sharedPark } from '../../../testing/testPark.ts';

const size = { companies: 4, months: 1 };
const park = sharedPark(size);
const named = (rows, name) =>
  rows.find((row) => [row.productName, row.bankName, row.name, row.label].includes(name));
const bankDraft = (bankName, changes) => ({
  bankName,
  contactName: '许文静',
  contactPhone: '028-85550000',
  userIds: [],
  available: true,
  ...changes,
});

async function productDraft(staff, productName, changes = {}) {
  const { categories, banks } = await staff.products.choices();
  return {
    productName,
    categoryId: categories[0].value,
    summary: '简介',
    minAmount: '9.5',
    maxAmount: '100',
    minRate: '3.1',
    maxRate: '10',
    maxTermMonths: 18,
    guarantee: '信用',
    conditions: '在园区注册',
    bankIds: [banks[0].value],
    available: true,
    ...changes,
  };
}

const managed = async (staff, name) => (await staff.products.managed({ name })).rows[0];

test('tenants and visitors get the products on offer, with their limits and active banks', async () => {
  const listed = await (await park.as('tenant2')).products.list();
  expect(named(listed, '小微周转贷')).toBeUndefined();
  expect(named(listed, '医药订单贷')).toMatchObject({
    minAmount: '20',
    maxAmount: '800',
    bankList: [{ bankName: '澄江银行科技支行' }, { bankName: '海岳银行园区支行' }],
  });
  expect(await park.client().products.publicList()).toEqual(
    listed.map(({ followed: _followed, ...product }) => product),
  );
});

test('a follower hears of new terms, but not of a reworded summary, and nobody else does', async () => {
  const [staff, tenant, other] = await Promise.all(
    ['reviewer', 'tenant1', 'tenant2'].map((name) => park.as(name)),
  );
  const draft = await productDraft(staff, '关注贷');
  const { id } = await staff.products.add(draft);
  await Promise.all([1, 2].map(() => tenant.products.follow({ id, followed: true })));
  expect((await tenant.products.detail(id)).followed).toBe(true);
  expect((await other.products.detail(id)).followed).toBe(false);
  expect((await managed(staff, '关注贷')).followerNum).toBe(1);

  await staff.products.edit({ ...draft, id, version: 1, summary: '新的简介' });
  await staff.products.edit({ ...draft, id, version: 2, minRate: '2.95' });
  await tenant.products.follow({ id, followed: false });
  await staff.products.edit({ ...draft, id, version: 3, available: false });
  expect(await park.rows('messages', { subjectId: id })).toMatchObject([
    { body: '关注贷：额度 9.5–100 万元，年利率 2.95–10%，最长 18 个月' },
  ]);
});

test('of two edits of one version, the first wins', async () => {
  const staff = await park.as('reviewer');
  const draft = await productDraft(staff, '并发贷');
  const { id } = await staff.products.add(draft);
  const results = await Promise.allSettled(
    ['200', '300'].map((maxAmount) => staff.products.edit({ ...draft, id, version: 1, maxAmount })),
  );
  expect(results.filter(({ reason }) => /已被他人修改/.test(reason?.message))).toHaveLength(1);
  expect((await managed(staff, '并发贷')).version).toBe(2);
});

test.each([
  [{ productName: ' 专利质押贷 ' }, '已有同名产品'],
  [{ maxAmount: '9' }, '最高额度不能低于最低额度'],
  [{ minAmount: '0.00' }, '最低额度须大于0'],
  [{ maxRate: '435' }, '最高年利率不能超过36%'],
  [{ maxTermMonths: 1.5 }, '最长期限须为1至360的整数'],
  [{ bankIds: [] }, '请选择承办银行'],
  [{ bankIds: ['gone'] }, '部分银行已被删除'],
  [{ categoryId: 'gone' }, '该分类已被删除'],
])('a product with %o is refused whole', async (changes, message) => {
  const staff = await park.as('reviewer');
  await expect(staff.products.add(await productDraft(staff, '错误贷', changes))).rejects.toThrow(
    message,
  );
  expect(await managed(staff, '错误贷')).toBeUndefined();
});

test('what applications refer to is retired and stays readable', async () => {
  const own = await freshPark(size);
  const [staff, tenant] = [await own.as('reviewer'), await own.as('tenant1')];
  const before = await tenant.products.list();
  const decisions = await own.rows('loanDecisions');
  const { id } = named(before, '生物医药研发贷');
  await own.store.write((db) => db.deleteFrom('financeDemands').execute());

  expect(await staff.products.delete(id)).toEqual({ retired: true });
  expect(await tenant.products.detail(id)).toMatchObject({ onOffer: false });
  expect(await staff.banks.delete(named(before, '科创人才贷').bankList[0].id)).toEqual({
    retired: true,
  });

  const after = await tenant.products.list();
  expect([named(after, '生物医药研发贷'), named(after, '科创人才贷')]).toEqual([
    undefined,
    undefined,
  ]);
  expect(named(after, '专利质押贷').bankList).toMatchObject([{ bankName: '海岳银行园区支行' }]);
  expect(await own.rows('loanDecisions')).toEqual(decisions);
  expect(await own.rows('bankUsers')).toHaveLength(2);
});

test('what nothing refers to is deleted: a product, then its bank and its category', async () => {
  const staff = await park.as('reviewer');
  const bank = await staff.banks.add(bankDraft('临时银行'));
  const category = await staff.productCategories.add({ name: '临时分类', sortOrder: 9 });
  const draft = await productDraft(staff, '临时贷', {
    bankIds: [bank.id],
    categoryId: category.id,
  });
  const { id } = await staff.products.add(draft);
  await staff.products.follow({ id, followed: true });

  await expect(staff.productCategories.delete(category.id)).rejects.toThrow('还有1个产品');
  expect(await staff.banks.delete(bank.id)).toEqual({ retired: true });
  expect(await managed(staff, '临时贷')).toMatchObject({ available: true, onOffer: false });
  await expect(staff.products.edit({ ...draft, id, version: 1 })).rejects.toThrow('合作中的银行');

  expect(await staff.products.delete(id)).toEqual({ retired: false });
  expect(await staff.banks.delete(bank.id)).toEqual({ retired: false });
  await staff.productCategories.delete(category.id);
  await expect(staff.products.detail(id)).rejects.toThrow('产品不存在');
  expect(JSON.stringify(await staff.products.choices())).not.toContain('临时');
});

test('a reviewer account belongs to one bank, and only such an account can', async () => {
  const staff = await park.as('reviewer');
  const [old] = (await staff.banks.list({ name: '海岳' })).rows;
  const userIds = old.reviewers.map(({ id }) => id);
  const [tenant] = await park.rows('users', { username: 'tenant1' });

  await expect(staff.banks.add(bankDraft('新银行', { userIds }))).rejects.toThrow('已属于其他银行');
  await expect(staff.banks.add(bankDraft('新银行', { userIds: [tenant.id] }))).rejects.toThrow(
    '“银行复审”角色',
  );
  await staff.banks.edit({ ...old, userIds: [] });
  await expect(staff.banks.edit({ ...old, userIds })).rejects.toThrow('已被他人修改');
  await staff.banks.add(bankDraft('新银行', { userIds }));
  expect((await staff.banks.list({ name: '新银行' })).rows).toMatchObject([
    { reviewers: [{ username: 'bank2' }] },
  ]);
});

test('the catalogue follows the order of the categories', async () => {
  const staff = await park.as('reviewer');
  const first = named((await staff.productCategories.list({})).rows, '信用贷款');
  await expect(staff.productCategories.edit({ ...first, name: '供应链金融' })).rejects.toThrow(
    '已有同名分类',
  );
  await staff.productCategories.edit({ ...first, sortOrder: 99 });
  expect((await staff.products.list()).at(-1).categoryName).toBe('信用贷款');
});
