import {
  contractAuditLabels,
  contractStatusLabels,
  endOfMonth,
  firstDayOf,
  formatPeriod,
  fromFen,
  parkDate,
  type CalendarDate,
  type ContractFilters,
  type ContractStatusKey,
  type Period,
  type ReviewState,
  type WireContract,
} from '@biopark/domain/internal';
import { sql, type InferResult } from 'kysely';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { found, rowById } from '../../../platform/backend/refusal.ts';
import { mentions } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { companyNamed } from '../../../platform/directory/companyNamed.ts';
import { needing } from './leaseAttention.ts';
import { wireTerms } from './leaseStages.ts';

type Reader = Pick<WorkContext, 'db' | 'now'>;

/** The status is never stored, since the calendar changes it. */
const statusOn = (today: CalendarDate) => sql<ContractStatusKey>`case
  when contracts.terminated_on <= ${today} then 'terminated'
  when contracts.review_state <> 1 or contracts.start_date > ${today} then 'upcoming'
  when contracts.end_date < ${today} then 'expired'
  else 'active' end`;

/** Numbers that differ only in letter case are the same number. */
export const contractKey = sql<string>`lower(contracts.contract_no)`;

export const contractKeyOf = (contractNo: string): string =>
  contractNo.replace(/[A-Z]/g, (letter) => letter.toLowerCase());

export const allContracts = ({ db, now }: Reader) =>
  db
    .selectFrom('contracts')
    .innerJoin('companies', 'companies.id', 'contracts.companyId')
    .leftJoin('payeeAccounts', 'payeeAccounts.id', 'contracts.payeeId')
    .selectAll('contracts')
    .select([
      'companies.name as tenantName',
      'companies.movedOutOn',
      'payeeAccounts.accountNo',
      statusOn(parkDate(now)).as('status'),
    ])
    .orderBy('contracts.id', 'desc');

export type StoredContract = InferResult<ReturnType<typeof allContracts>>[number];

export const contractById = (context: Reader, id: string): Promise<StoredContract> =>
  rowById(allContracts(context), id, '合同', 'contracts.id');

export const contractByNo = async (context: Reader, contractNo: string): Promise<StoredContract> =>
  found(
    await allContracts(context).where('contractNo', '=', contractNo).executeTakeFirst(),
    `合同 ${contractNo} `,
  );

/** The first and the last day of a filter's months; an open end reaches past every date. */
export const monthSpan = ({ startM, endM }: ContractFilters) => ({
  first: firstDayOf(startM ?? '1900.01'),
  last: endOfMonth(firstDayOf(endM ?? '2199.12')),
});

/** Applies every filter but the months, which mean the term on one list and the bills on the other. */
export function contractsMatching(context: Reader, filters: ContractFilters) {
  const { companyId, companyName, contractNo, contractStatusKey, auditStatusKey } = filters;
  let query = allContracts(context);
  if (companyId) query = query.where('contracts.companyId', '=', companyId);
  if (companyName) query = query.where(companyNamed('companies.id', companyName));
  if (contractNo) query = query.where(mentions(['contracts.contractNo'], contractNo));
  if (contractStatusKey)
    query = query.where(statusOn(parkDate(context.now)), '=', contractStatusKey);
  if (auditStatusKey)
    query = query.where('contracts.reviewState', '=', Number(auditStatusKey) as ReviewState);
  if (filters.attention) query = query.where(needing(filters.attention, parkDate(context.now)));
  return query;
}

export function contractsInTerm(context: Reader, filters: ContractFilters) {
  const { first, last } = monthSpan(filters);
  return contractsMatching(context, filters)
    .where('startDate', '<=', last)
    .where(sql`coalesce(contracts.terminated_on, contracts.end_date)`, '>=', first);
}

/** From a lease's first day to its last, which a termination brings forward. */
export const daysHeld = (lease: {
  startDate: CalendarDate;
  endDate: CalendarDate;
  terminatedOn?: CalendarDate | null;
}): Period => ({
  start: lease.startDate,
  end: lease.terminatedOn ?? lease.endDate,
});

/** The approved leases that run on some of these days, by number. */
export async function leasesDuring(context: Reader, days: Period): Promise<StoredContract[]> {
  const leases = await allContracts(context)
    .where('reviewState', '=', 1)
    .where('startDate', '<=', days.end)
    .where('endDate', '>=', days.start)
    .clearOrderBy()
    .orderBy('contractNo')
    .execute();
  return leases.filter((lease) => overlap(days, daysHeld(lease)));
}

/**
 * The other approved leases that name a contract's premises in the same words on some of these days.
 * Text is only a hint, so it does not count where both hold registered rooms.
 */
export async function rivalWarnings(
  db: Db,
  contract: StoredContract,
  days: Period,
  rooms: readonly unknown[],
): Promise<string[]> {
  const { id, roomNumber, buildingName } = contract;
  const leases = await db
    .selectFrom('contracts')
    .selectAll()
    .where('reviewState', '=', 1)
    .where('roomNumber', '=', roomNumber)
    .where('id', '<>', id)
    .$if(rooms.length > 0, (all) =>
      all.where('id', 'not in', db.selectFrom('contractRooms').select('contractId')),
    )
    .orderBy('id')
    .execute();
  return leases.flatMap((other) => {
    const held = daysHeld(other);
    const sameBuilding = !buildingName || (other.buildingName ?? buildingName) === buildingName;
    return sameBuilding && overlap(days, held)
      ? `房间 ${roomNumber} 在 ${formatPeriod(held)} 已有合同 ${other.contractNo}`
      : [];
  });
}

/** A period that ends before it starts has no days. */
export const overlap = (a: Period, b: Period): boolean =>
  [a.start, b.start].every((start) => start <= a.end && start <= b.end);

/** Says so if a lease would run past the day on which its company left the park. */
export const vacancyOf = (
  { tenantName, movedOutOn, endDate }: StoredContract,
  terminatedOn: CalendarDate | null,
): string | null =>
  movedOutOn && (terminatedOn ?? endDate) > movedOutOn
    ? `${tenantName}已于 ${movedOutOn} 迁出园区`
    : null;

export const payeeByNo = (db: Db, accountNo: string) =>
  db.selectFrom('payeeAccounts').selectAll().where('accountNo', '=', accountNo).executeTakeFirst();

export const toWireContract = (row: StoredContract): WireContract => ({
  contractId: row.id,
  version: row.version,
  contractNo: row.contractNo,
  companyId: row.companyId,
  tenantName: row.tenantName,
  startDate: row.startDate,
  endDate: row.endDate,
  signDate: row.signDate,
  billFrom: row.billFrom,
  terminatedOn: row.terminatedOn,
  portfolioName: row.portfolioName,
  buildingName: row.buildingName,
  roomNumber: row.roomNumber,
  areaSize: row.areaSize,
  contractAmount: fromFen(row.amount),
  ...wireTerms(row),
  cycleMonths: row.cycleMonths,
  accountNo: row.accountNo,
  contractStatusKey: row.status,
  contractStatus: contractStatusLabels[row.status],
  auditStatusKey: `${row.reviewState}`,
  auditStatus: contractAuditLabels[row.reviewState],
  auditOpinion: row.reviewNote,
});
