import { addDays, fromFen, toFen } from '@biopark/domain/internal';
import { describe, expect, test } from 'vitest';
import { freshPark, sharedPark } from '../../../testing/testPark.ts';

const TODAY = '2026-03-18';
const sum = (rows, valueOf) => rows.reduce((total, row) => total + valueOf(row), 0);
const figure = (board, label) => board.figures.find((one) => one.label === label)?.value;

describe('figures', () => {
  const park = sharedPark({ companies: 6, months: 3 });
  const overdue = async (where) =>
    (await park.rows('bills', where)).filter(
      ({ deletedAt, paid, cost, payDate }) =>
        !deletedAt && paid < cost && payDate && payDate < TODAY,
    );

  test("the cockpit's figures are the sums of the records", async () => {
    const { cockpit } = await park.as('service');
    const rooms = await park.rows('rooms');
    const { regions } = await cockpit.occupancy();
    expect(sum(regions, (region) => region.rooms)).toBe(rooms.length);
    expect(sum(regions, (region) => region.taken)).toBe(
      rooms.filter((room) => room.companyId).length,
    );

    const { arrears, months } = await cockpit.collection();
    expect(toFen(arrears.overdue)).toBe(sum(await overdue(), (bill) => bill.cost - bill.paid));
    const admin = await park.as('admin');
    expect(months).toEqual((await admin.arrears.collection({})).months);

    const { types } = await cockpit.hazards();
    expect(sum(types, (type) => type.owed)).toBe(
      (await admin.hazards.list({ stage: 'owed' })).total,
    );
    expect(sum(types, (type) => type.overdue)).toBe(
      (await admin.workbench.pendingCounts()).overdueHazards,
    );

    const statistics = await admin.loanStatistics.report({});
    expect(statistics.total.passed).toBeGreaterThan(0);
    expect(statistics.months).toMatchObject((await cockpit.credit()).months);
  });

  test("a tenant's board is its own, without bills that were never sent", async () => {
    const [tenant, other] = [await park.as('tenant1'), await park.as('tenant2')];
    const { companyInfo } = await tenant.accounts.currentUser();
    const companyId = (await other.accounts.currentUser()).companyInfo.id;
    const board = await tenant.cockpit.companyBoard('overview', { companyId });
    expect(board.company.id).toBe(companyInfo.id);
    const sent = (await overdue({ companyId: companyInfo.id })).filter(
      (bill) => bill.pushedAt || bill.paid,
    );
    expect(figure(board, '逾期未缴')).toBe(fromFen(sum(sent, (bill) => bill.cost - bill.paid)));
    for (const page of ['service', 'market', 'foundation', 'policy']) {
      const { panels } = await tenant.cockpit.companyBoard(page);
      expect(panels[0].items, page).not.toEqual([]);
    }
  });

  test('a board holds only what the roles may see', async () => {
    const [{ id, companyId }] = await park.rows('users', { username: 'tenant2' });
    const titles = async (client, page) =>
      (await client.cockpit.companyBoard(page, { companyId })).panels.map(({ title }) => title);
    expect(await titles(await park.as('service'), 'overview')).toEqual([]);
    expect(await titles(await park.as('admin'), 'overview')).toEqual(['待缴账单', '待整改隐患']);

    await park.store.write((db) =>
      db.updateTable('userRoles').set({ role: 'member' }).where('userId', '=', id).execute(),
    );
    const member = await park.as('tenant2');
    expect(await titles(member, 'overview')).toEqual(['我的申请', '最新消息']);
    expect((await member.cockpit.companyBoard('overview')).months).toBeUndefined();
    expect(await titles(member, 'foundation')).toEqual(['金融产品']);
  });

  test('the search finds only what the caller may open', async () => {
    const kindsFor = async (username, keyword) => [
      ...new Set(
        (await (await park.as(username)).workbench.search({ keyword })).map(({ note }) => note),
      ),
    ];
    expect(await kindsFor('finance', '犇鑫')).toEqual(['企业', '合同']);
    expect(await kindsFor('service', 'ｂｉｏｎｅｘａ')).toEqual(['企业']);
    expect(await kindsFor('tenant1', '犇鑫')).toEqual([]);
    expect(await kindsFor('finance', '%')).toEqual([]);
    const [{ contractNo }] = await park.rows('contracts');
    expect(await kindsFor('finance', contractNo.toLowerCase())).toEqual(['账单', '合同']);
  });

  test('rules are checked, and edited by one person at a time', async () => {
    const { risk } = await park.as('admin');
    const rule = { kind: 'hazards', level: 'ordinary', days: 7, minCount: 2 };
    await expect(risk.addRule({ ...rule, days: 0 })).rejects.toThrow('天数须为1至999的整数');
    await expect(risk.addRule({ ...rule, kind: 'arrears' })).rejects.toThrow('请输入欠费金额');
    const { id } = await risk.addRule(rule);
    await expect(risk.addRule({ ...rule, level: 'severe' })).rejects.toThrow('已有条件相同的规则');
    await expect(risk.editRule({ ...rule, id, version: 1, kind: 'contracts' })).rejects.toThrow(
      '类型不能修改',
    );
    await risk.editRule({ ...rule, id, version: 1, minCount: 3 });
    await expect(risk.editRule({ ...rule, id, version: 1 })).rejects.toThrow('已被他人修改');
  });
});

test('alerts follow the records', async () => {
  const park = await freshPark({ companies: 4, months: 2 });
  const { risk, workbench, hazards } = await park.as('admin');
  const set = (table, values, id) =>
    park.store.write((db) =>
      db
        .updateTable(table)
        .set(values)
        .$if(Boolean(id), (rows) => rows.where('id', '=', id))
        .execute(),
    );
  const alerts = async (kind) => (await risk.alerts({ kind })).rows;

  const late = (await hazards.list({ stage: 'overdue', pageSize: 200 })).rows;
  expect((await alerts('hazards')).map(({ companyId }) => companyId).toSorted()).toEqual(
    [...new Set(late.map(({ companyId }) => companyId))].toSorted(),
  );
  const waiting = async () => (await workbench.pendingCounts()).riskAlerts;
  expect(await waiting()).toBe((await risk.alerts({ state: 'open' })).total);
  for (const { id } of (await risk.rules({})).rows) await risk.deleteRule({ id });
  expect(await waiting()).toBe(0);

  // Both thresholds are met exactly, and the second bill is a day short.
  const [{ id: companyId }] = await park.rows('companies', { name: '成都犇鑫生物科技有限公司' });
  const [first, second] = await park.rows('bills', { companyId });
  await set('bills', { payDate: TODAY });
  await set('bills', { cost: 100_050, paid: 50, payDate: addDays(TODAY, -30) }, first.id);
  await set('bills', { cost: 1, paid: 0, payDate: addDays(TODAY, -29) }, second.id);
  await risk.addRule({ kind: 'arrears', level: 'ordinary', days: 30, minAmount: '1000' });
  const severe = await risk.addRule({
    kind: 'arrears',
    level: 'severe',
    days: 30,
    minAmount: '1000.01',
  });
  const [alert] = await alerts();
  expect(await alerts()).toMatchObject([
    { companyId, level: 'ordinary', summary: '1 笔账单逾期 30 天及以上，欠费 1,000.00 元' },
  ]);
  expect(await waiting()).toBe(1);

  await risk.acknowledge({ ...alert, note: '已电话催缴' });
  await expect(risk.acknowledge({ ...alert, note: '再次' })).rejects.toThrow('已由周明远');
  expect(await waiting()).toBe(0);

  await set('bills', { payDate: addDays(TODAY, -40) }, second.id);
  expect(await alerts()).toMatchObject([{ level: 'severe', acknowledgement: null }]);
  expect(await waiting()).toBe(1);
  await risk.enableRule({ id: severe.id, enabled: false });
  expect(await alerts()).toMatchObject([{ acknowledgement: { note: '已电话催缴' } }]);
  expect(await waiting()).toBe(0);

  // A day later a newer bill joins, which opens the alert again.
  await set('bills', { payDate: addDays(TODAY, -29) }, second.id);
  park.passMinutes(24 * 60);
  const next = (await park.as('admin')).risk;
  expect((await next.alerts({ state: 'open' })).total).toBe(1);
  await expect(next.acknowledge({ ...alert, note: '旧页面' })).rejects.toThrow('新的情况');
  await set('bills', { paid: 100_050 }, first.id);
  await expect(next.acknowledge({ ...alert, note: '已结清' })).rejects.toThrow('已解除');

  const [lease, renewal] = await park.rows('contracts', { reviewState: 1 });
  await set('contracts', { endDate: '2030-01-01', terminatedOn: null });
  await set(
    'contracts',
    { startDate: '2025-01-01', endDate: '2026-03-29', roomNumber: '999' },
    lease.id,
  );
  await next.addRule({ kind: 'contracts', level: 'ordinary', days: 10 });
  expect((await next.alerts({})).rows).toMatchObject([{ dueDate: '2026-03-29' }]);
  await set('contracts', { companyId: lease.companyId, roomNumber: '999' }, renewal.id);
  expect((await next.alerts({})).total).toBe(0);
});
