import { beforeAll, expect, test } from 'vitest';
import { placedRooms } from '../../../platform/directory/placedRooms.ts';
import { sharedPark } from '../../../testing/testPark.ts';
import { areaHeld } from './areaHeld.ts';
import { rentRollOf } from './rentRoll.ts';
import {
  approvedLease,
  asItStands,
  editOf,
  messagesOn,
  pay,
  rentsOf,
  TERMS,
} from './testing/leases.ts';

const park = sharedPark({ companies: 8, months: 1 });
let api;
beforeAll(async () => void (api = await park.as('finance')));

const reason = '录入有误';
const submit = async (id, terms) =>
  (await api.contracts.change({ ...(await asItStands(api, id)), ...terms })).id;
async function change(id, terms) {
  const changeId = await submit(id, terms);
  await api.contracts.decideChange(changeId, { state: 1 });
  return changeId;
}
const inMonth = async (read, month, contractNo) =>
  (await park.store.read((db) => read({ db, now: new Date() }, month))).filter(
    (row) => row.contractNo === contractNo,
  );

test('more area from a day reprices the bills once it is approved, as the preview says', async () => {
  const { id } = await approvedLease(park, api, 'A-1', TERMS);
  const signed = await rentsOf(api, 'A-1');
  const wider = { effectiveOn: '2026-08-16', areaSize: '400' };
  const preview = await api.contracts.previewChange({ id, ...wider });
  expect(preview.bills.slice(0, 2)).toMatchObject([
    { before: '54000.00', after: '63096.77' },
    { before: '54000.00', after: '72000.00' },
  ]);
  const changeId = await submit(id, wider);
  expect(await rentsOf(api, 'A-1')).toEqual(signed);
  expect(await api.contracts.changeEffects(changeId)).toEqual(preview);
  expect((await api.workbench.waiting({ queue: 'leaseChanges' })).rows).toMatchObject([
    { recordId: id },
  ]);
  await expect(submit(id, wider)).rejects.toThrow('已有待审核的变更');

  await (await park.as('admin')).contracts.decideChange(changeId, { state: 1 });
  await expect(api.contracts.decideChange(changeId, { state: 1 })).rejects.toThrow('已通过');
  const rents = await rentsOf(api, 'A-1');
  expect(rents.slice(0, 5)).toEqual([18_000, 54_000, 63_096.77, 72_000, 75_600]);
  const lease = await api.contracts.detail(id);
  expect(lease.sums.billed).toBe(lease.contractAmount);
  expect(lease.stages).toMatchObject([
    { areaSize: '300', contractAmount: '644940.00' },
    { from: '2026-08-16', areaSize: '400' },
  ]);
  expect(lease.timeline.at(-1).note).toMatch('面积：300 ㎡ → 400 ㎡');
  expect(await messagesOn(park, 'A-1', '合同已变更')).toHaveLength(1);
  await api.contracts.edit(editOf(lease, { portfolioName: '孵化园' }));

  expect(await inMonth(areaHeld, '2026.08', 'A-1')).toMatchObject([
    { areaSize: '300', start: '2026-08-01', end: '2026-08-15' },
    { areaSize: '400', start: '2026-08-16', end: '2026-08-31' },
  ]);
  expect(await inMonth(rentRollOf, '2026.08', 'A-1')).toMatchObject([{ rent: 2_109_677 }]);
  expect(await inMonth(rentRollOf, '2027.01', 'A-1')).toMatchObject([{ unitPrice: '63' }]);

  await api.contracts.terminate({ id, terminatedOn: '2026-08-31', reason });
  expect(await rentsOf(api, 'A-1')).toEqual([18_000, 54_000, 39_096.77]);
  await expect(api.contracts.undoChange({ id: changeId, reason })).rejects.toThrow('先撤销终止');
  await api.contracts.withdrawTermination(await asItStands(api, id));
  await api.contracts.undoChange({ id: changeId, reason });
  expect(await rentsOf(api, 'A-1')).toEqual(signed);
  expect(await api.contracts.detail(id)).toMatchObject({
    areaSize: '300',
    contractAmount: '644940.00',
    stages: null,
  });
});

test('a lower price leaves what was paid as a surplus, and keeps a clerk’s correction', async () => {
  const { id, bills } = await approvedLease(park, api, 'B-1', { areaSize: '200' });
  await pay(api, bills[1], '30000');
  await api.bills.rent.edit({ ...bills[2], cost: '29000' });
  const first = await change(id, { effectiveOn: '2026-05-01', unitPrice: '40' });
  expect(await rentsOf(api, 'B-1')).toEqual([30_000, 26_000, 23_000, 24_000]);
  expect((await api.contractBills.bills('B-1'))[1]).toMatchObject({
    payedAmount: '30000.00',
    state: '待退款',
  });
  const second = await change(id, { effectiveOn: '2026-10-01', areaSize: '100' });
  await expect(api.contracts.undoChange({ id: first, reason })).rejects.toThrow('之后的变更');
  for (const changeId of [second, first]) await api.contracts.undoChange({ id: changeId, reason });
  expect(await rentsOf(api, 'B-1')).toEqual([30_000, 30_000, 29_000, 30_000]);
  expect(await api.contracts.detail(id)).toMatchObject({
    unitPrice: null,
    contractAmount: '120000.00',
  });
});

test('an undo gives back only what a change took, also of two changes and of one made again', async () => {
  const { id, bills } = await approvedLease(park, api, 'E-1', { areaSize: '200' });
  await api.bills.rent.edit({ ...bills[2], cost: '5000' });
  await api.bills.rent.edit({ ...bills[3], cost: '8000' });
  const cheaper = { effectiveOn: '2026-04-01', unitPrice: '40' };
  const undo = (changeId) => api.contracts.undoChange({ id: changeId, reason });
  const [corrected, lowered] = [
    [30_000, 30_000, 5000, 8000],
    [30_000, 24_000, 0, 2000],
  ];

  const first = await change(id, cheaper);
  expect(await rentsOf(api, 'E-1')).toEqual(lowered);
  expect((await api.contracts.changeEffects(first)).bills[1]).toMatchObject({ after: '5000.00' });
  expect((await api.contracts.detail(id)).stages[1]).not.toHaveProperty('traces');
  await undo(first);
  expect(await rentsOf(api, 'E-1')).toEqual(corrected);

  const again = await change(id, cheaper);
  const second = await change(id, { effectiveOn: '2026-07-01', unitPrice: '30' });
  expect(await rentsOf(api, 'E-1')).toEqual([30_000, 24_000, 0, 0]);
  await undo(second);
  expect(await rentsOf(api, 'E-1')).toEqual(lowered);
  await undo(again);
  expect(await rentsOf(api, 'E-1')).toEqual(corrected);
});

test('an undo brings back the very bills that a change withdrew, and a waiver whole', async () => {
  const { id, bills } = await approvedLease(park, api, 'F-1', { areaSize: '1' });
  await api.bills.rent.edit({ ...bills[3], cost: '8000' });
  await api.bills.adjust({ billId: bills[1].id, kind: 'waiver', amount: '28000', reason });
  const standing = async () =>
    (await api.contractBills.bills('F-1')).map((bill) => [
      bill.id,
      bill.cost,
      bill.remainingAmount,
    ]);
  const before = await standing();
  const free = await change(id, { effectiveOn: '2026-05-01', unitPrice: '0.0001' });
  expect(await rentsOf(api, 'F-1')).toEqual([30_000, 10_000]);
  await api.bills.rent.restore([bills[2].id]);
  await api.contracts.undoChange({ id: free, reason });
  expect(await standing()).toEqual(before);
});

test('a pending change is rejected, withdrawn, or dropped with its lease, and bills nothing', async () => {
  const { id } = await approvedLease(park, api, 'C-1', TERMS);
  const dearer = { effectiveOn: '2026-07-01', unitPrice: '70' };
  await expect(submit(id, { ...dearer, effectiveOn: '2029-01-01' })).rejects.toThrow('合同期限');
  await expect(submit(id, { ...dearer, unitPrice: '60' })).rejects.toThrow('都没有变化');
  await api.contracts.decideChange(await submit(id, dearer), { state: -1, reason });
  await api.contracts.withdrawChange({ id: await submit(id, dearer), reason });
  await submit(id, dearer);
  await api.contracts.terminate({ id, terminatedOn: '2026-09-30', reason });
  const { changes } = await api.contracts.detail(id);
  expect(changes.map(({ state }) => state)).toEqual(['rejected', 'withdrawn', 'withdrawn']);
  expect(await rentsOf(api, 'C-1')).toEqual([18_000, 54_000, 54_000]);
});

test('the rooms are held from the day of a change, and until it', async () => {
  const offered = await api.contracts.rooms({ startDate: '2026-01-01', endDate: '2028-12-31' });
  const [a, b] = offered.filter((room) => !room.leasedUnder && !room.allocatedTo);
  const inRoom = (room, changes) => ({ roomIds: [room.id], roomNumber: undefined, ...changes });
  const { id } = await approvedLease(park, api, 'D-1', inRoom(a, TERMS));
  const leasesOn = (day) =>
    park.store.read(async (db) => {
      const rooms = await placedRooms(db, day).select(['id', 'leaseId']).execute();
      return [a, b].map((room) => rooms.find((one) => one.id === room.id).leaseId);
    });

  const short = await approvedLease(park, api, 'D-2', inRoom(b, { endDate: '2026-06-30' }));
  await expect(submit(id, inRoom(b, { effectiveOn: '2026-06-30' }))).rejects.toThrow('合同 D-2');
  const moved = await change(id, inRoom(b, { effectiveOn: '2026-07-01' }));
  expect(await leasesOn('2026-06-30')).toEqual([id, short.id]);
  expect(await leasesOn('2026-07-01')).toEqual([null, id]);
  const carriers = (await api.contractBills.bills('D-1')).map(({ carrier }) => carrier);
  expect(carriers.slice(1, 3)).toEqual([a.number, b.number]);
  const lease = await api.contracts.detail(id);
  await expect(api.contracts.edit(editOf(lease, { roomIds: [a.id] }))).rejects.toThrow('变更');

  await approvedLease(park, api, 'D-3', inRoom(a, { startDate: '2026-07-01' }));
  await expect(api.contracts.undoChange({ id: moved, reason })).rejects.toThrow('合同 D-3');
  await api.contracts.terminate({ id, terminatedOn: '2026-03-31', reason });
  await api.contracts.withdrawTermination(await asItStands(api, id));
  await change(id, inRoom(a, { effectiveOn: '2027-01-01' }));
  expect(await leasesOn('2027-01-01')).toEqual([id, null]);
  expect(await leasesOn('2026-06-30')).toEqual([id, short.id]);
});
