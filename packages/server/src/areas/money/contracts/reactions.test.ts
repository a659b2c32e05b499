import { expect, test } from 'vitest';
import { freshPark } from '../../../testing/testPark.ts';
import { approvedLease, figures, figuresOf, leaseInput } from './testing/leases.ts';

const DATE = '2026-03-15';

/** A company with a running, a future, an ended and a pending contract. */
async function tenancy() {
  const park = await freshPark({ companies: 8, months: 1 });
  const api = await park.as('admin');
  const running = await approvedLease(park, api, 'M-1');
  const future = await approvedLease(park, api, 'M-2', { startDate: '2026-07-01' });
  const ending = await approvedLease(park, api, 'M-3');
  await api.contracts.terminate({ id: ending.id, terminatedOn: '2026-04-15', reason: '退租' });
  const pending = await api.contracts.add(await leaseInput(park, 'M-4'));
  const states = async () =>
    (await api.contracts.list({ contractNo: 'M-' })).rows
      .map((row) => [row.auditStatus, row.terminatedOn])
      .reverse();
  return { park, api, id: running.bills[0].companyId, running, future, pending, states };
}

const outcomeFor = (consequences, contractNo) =>
  consequences.find(({ name }) => name.startsWith(contractNo)).outcome;

test('a move-out ends the leases as it foretold, and moving back puts all of it right', async () => {
  const { park, api, id, running, future, states } = await tenancy();
  const [before, cut] = [await states(), await figuresOf(api, 'M-3')];
  const foreseen = await api.companies.previewMoveOut({ id, date: DATE });
  expect(outcomeFor(foreseen, 'M-1')).toBe(
    `于 ${DATE} 终止：调整账单 1 张，由 30,000.00 元改为 24,838.71 元；撤回账单 3 张，共 90,000.00 元`,
  );

  await api.companies.moveOut({ id, date: DATE });
  expect(await states()).toEqual([
    ['已通过', DATE],
    ['已通过', DATE],
    ['已通过', DATE],
    ['已驳回', null],
  ]);
  expect(await figuresOf(api, 'M-1')).toEqual([['M-1-001', '2026.01.01-2026.03.15', '24838.71']]);
  expect(await figuresOf(api, 'M-2')).toEqual([]);

  const revision = { id: running.id, version: 3, reason: '误操作' };
  await expect(api.contracts.withdrawTermination(revision)).rejects.toThrow('请先办理迁回');
  await expect(
    api.contracts.correctTermination({ ...revision, terminatedOn: '2026-06-30' }),
  ).rejects.toThrow('不能晚于该日');
  await api.contracts.edit({ ...(await leaseInput(park, 'M-1')), ...revision, areaSize: '88' });
  await api.contractBills.push({ contractNos: ['M-1'], periodKeys: [20] });
  expect(
    (await (await park.as('tenant1')).contracts.noticePdf(running.bills[0].id)).size,
  ).toBeGreaterThan(0);

  await api.companies.moveBack(id);
  expect(await states()).toEqual(before);
  expect(await figuresOf(api, 'M-1')).toEqual(running.bills.map(figures));
  expect(await figuresOf(api, 'M-2')).toEqual(future.bills.map(figures));
  expect(await figuresOf(api, 'M-3')).toEqual(cut);
});

test('a lease stays ended if its room was let again, or the company was really away', async () => {
  const { park, api, id } = await tenancy();
  await api.companies.moveOut({ id, date: DATE });
  const [{ companyId }] = await park.rows('users', { username: 'tenant2' });
  await approvedLease(park, api, 'N-1', {
    companyId,
    roomNumber: '房-M-1',
    startDate: '2026-04-01',
  });
  const soon = await api.companies.previewMoveBack(id);
  expect(outcomeFor(soon, 'M-1')).toMatch(/^保持终止.+已有合同 N-1/);
  expect(outcomeFor(soon, 'M-2')).toMatch(/^恢复履行/);

  park.passMinutes(31 * 24 * 60);
  const later = await park.as('admin');
  await later.companies.moveBack(id);
  const { rows } = await later.contracts.list({ contractNo: 'M-', auditStatusKey: '1' });
  expect(rows.map(({ terminatedOn }) => terminatedOn)).toEqual([DATE, DATE, DATE]);
});

test('a lease that was left running past a move-out is pointed out, and none is approved', async () => {
  const { park, api, id, running, pending } = await tenancy();
  await park.store.write((db) =>
    db.updateTable('companies').set({ movedOutOn: DATE }).where('id', '=', id).execute(),
  );
  expect((await api.contracts.detail(running.id)).warnings).toEqual([
    expect.stringMatching('仍然计租'),
  ]);
  await expect(api.contracts.decide(pending.id, { state: 1 })).rejects.toThrow('迁出园区');
  await api.contractBills.delete(['M-1']);
  await expect(api.contracts.raiseBills({ id: running.id })).rejects.toThrow('请先终止合同');
});
