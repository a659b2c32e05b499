import { fromFen, type ContractStatusKey, type TenantLease } from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import { allContracts } from './contractQueries.ts';
import { holdingsOf } from './leaseRooms.ts';
import { wireTerms } from './leaseStages.ts';
import { billingOf } from './rentBills.ts';

const ORDER: ContractStatusKey[] = ['active', 'upcoming', 'expired', 'terminated'];

/** It says nothing of bills: the company sees those only once they are pushed. */
export async function myLeases(context: Context): Promise<TenantLease[]> {
  const leases = await allContracts(context)
    .where('contracts.companyId', '=', context.user.companyId ?? '')
    .where('reviewState', '=', 1)
    .execute();
  leases.sort(
    (a, b) =>
      ORDER.indexOf(a.status) - ORDER.indexOf(b.status) || b.startDate.localeCompare(a.startDate),
  );
  const holdings = await holdingsOf(
    context.db,
    leases.map(({ id }) => id),
  );
  const shown: TenantLease[] = [];
  for (const lease of leases) {
    const { id, contractNo, startDate, endDate, signDate, terminatedOn, cycleMonths } = lease;
    const { standings } = await billingOf(context.db, lease);
    shown.push({
      id,
      contractNo,
      startDate,
      endDate,
      signDate,
      terminatedOn,
      cycleMonths,
      buildingName: lease.buildingName,
      roomNumber: lease.roomNumber,
      areaSize: lease.areaSize,
      contractAmount: fromFen(lease.amount),
      ...wireTerms(lease),
      contractStatusKey: lease.status,
      ...holdings(id),
      schedule: standings
        .filter(({ state }) => state !== 'afterTermination')
        .map(({ number, start, end, amount }) => ({ number, start, end, amount: fromFen(amount) })),
    });
  }
  return shown;
}
