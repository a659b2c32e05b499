import { addDays, addMonths, startOfMonth, startOfParkDay } from '@biopark/domain/internal';
import { createPaidBills } from '../../areas/money/billing/createBills.ts';
import { depositBill } from '../../areas/money/contracts/leaseDeposit.ts';
import { rentOf } from '../../areas/money/contracts/leaseStages.ts';
import type { ContractRow } from '../../areas/money/contracts/tables.ts';
import { newId } from '../../platform/db/ids.ts';
import { insertRow } from '../../platform/db/rows.ts';
import type { DemoCompany, DemoPark } from '../demoPark.ts';

interface DemoLease {
  company: DemoCompany;
  contract: ContractRow;
}

/** The year before a lease, a little cheaper. It was billed elsewhere. */
export function leaseRenewedBy(renewal: ContractRow): ContractRow {
  const startDate = addMonths(renewal.startDate, -12);
  const signDate = addDays(startDate, -10);
  const createdAt = startOfParkDay(signDate);
  const lease = {
    ...renewal,
    id: newId(new Date(createdAt)),
    contractNo: `HT${signDate.slice(0, 4)}9901`,
    startDate,
    endDate: addDays(renewal.startDate, -1),
    signDate,
    billFrom: renewal.startDate,
    unitPrice: `${Number(renewal.unitPrice) - 2}`,
    deposit: null,
    createdAt,
    reviewedAt: startOfParkDay(addDays(signDate, 1)),
  };
  return { ...lease, amount: rentOf(lease).total() };
}

/** Each was paid on its lease's first day. */
export const seedDeposits = ({ db, now }: DemoPark, leases: readonly DemoLease[]) =>
  createPaidBills(
    { db, now, author: { id: null, realname: '演示数据' } },
    leases.map(({ company, contract }) => ({
      bill: {
        ...depositBill({ ...contract, tenantName: company.name }, contract.deposit ?? 0),
        pushedAt: startOfParkDay(addDays(contract.startDate, -3)),
      },
      amount: contract.deposit ?? 0,
      paidOn: contract.startDate,
    })),
  );

/** A lower price from the middle of next month, or from today if the lease is over by then. */
export function seedPendingChange(park: DemoPark, { company, contract }: DemoLease) {
  const { db, now, today, users } = park;
  const { buildingName, roomNumber, areaSize, endDate } = contract;
  const day = addDays(addMonths(startOfMonth(today), 1), 15);
  return insertRow(db, 'leaseChanges', {
    id: newId(now),
    contractId: contract.id,
    state: 'pending',
    effectiveOn: day < endDate ? day : today,
    roomIds: JSON.stringify(company.rooms.map(({ id }) => id)),
    buildingName,
    roomNumber,
    areaSize,
    unitPrice: `${Number(contract.unitPrice) - 5}`,
    reason: '入选重点培育企业，按补充协议下调租金',
    authorId: users.get('finance')?.id ?? null,
    createdAt: startOfParkDay(addDays(today, -1)),
  });
}
