import {
  fromFen,
  parkDate,
  type EndedLease,
  type LeaseSettlement,
  type LeaseSettlementSheet,
  type UnsettledLease,
} from '@biopark/domain/internal';
import { sql, type InferResult, type RawBuilder } from 'kysely';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { rowById } from '../../../platform/backend/refusal.ts';
import type { Db } from '../../../platform/db/store.ts';
import { isDeposit, owing } from '../billing/billQueries.ts';
import { allContracts, daysHeld, type StoredContract } from '../contracts/contractQueries.ts';

export const endedLeaseOf = (contract: StoredContract): EndedLease => ({
  contractId: contract.id,
  contractNo: contract.contractNo,
  companyId: contract.companyId,
  companyName: contract.tenantName,
  premises: [contract.buildingName, contract.roomNumber].filter(Boolean).join(' '),
  startDate: contract.startDate,
  lastDay: daysHeld(contract).end,
});

export const lastDay = sql<string>`coalesce(contracts.terminated_on, contracts.end_date)`;

const overBills = (condition: RawBuilder<unknown>, fen: RawBuilder<unknown>) =>
  sql<number>`(select coalesce(sum(${fen}), 0) from bills
    where bills.family = 'rent' and bills.contract_no = contracts.contract_no
      and bills.company_id = contracts.company_id and bills.deleted_at is null and ${condition})`;

export const leaseSums = {
  deposit: overBills(isDeposit, sql`bills.paid`),
  surplus: overBills(
    sql`not ${isDeposit} and bills.paid > bills.cost`,
    sql`bills.paid - bills.cost`,
  ),
  owed: overBills(owing, sql`bills.cost - bills.paid`),
};

const renewedIn = (reviewState: 0 | 1) => sql<boolean>`exists (select 1 from contracts as later
  where later.renews_id = contracts.id and later.review_state = ${sql.lit(reviewState)}
    and coalesce(later.terminated_on, later.end_date) >= later.start_date)`;

/** A renewed lease waits only for a deposit that it left behind: its company pays on as before. */
export function unsettledLeases(context: Pick<WorkContext, 'db' | 'now'>) {
  const { deposit, surplus, owed } = leaseSums;
  const today = parkDate(context.now);
  return allContracts(context)
    .select([deposit.as('depositFen'), surplus.as('surplusFen'), owed.as('owedFen')])
    .where('reviewState', '=', 1)
    .where((eb) => eb('terminatedOn', '<=', today).or('endDate', '<', today))
    .where(
      'contracts.id',
      'not in',
      context.db.selectFrom('leaseSettlements').select('contractId').where('undoneAt', 'is', null),
    )
    .where(sql<boolean>`not ${renewedIn(0)}`)
    .where(sql<boolean>`(${deposit} > 0 or (not ${renewedIn(1)} and ${surplus} + ${owed} > 0))`)
    .clearOrderBy()
    .orderBy(lastDay)
    .orderBy('contracts.id');
}

export const showUnsettled = (
  row: InferResult<ReturnType<typeof unsettledLeases>>[number],
): UnsettledLease => ({
  id: row.id,
  ...endedLeaseOf(row),
  deposit: fromFen(row.depositFen),
  surplus: fromFen(row.surplusFen),
  owed: fromFen(row.owedFen),
});

export const allSettlements = (db: Db) =>
  db
    .selectFrom('leaseSettlements')
    .leftJoin('receipts', 'receipts.id', 'leaseSettlements.receiptId')
    .selectAll('leaseSettlements')
    .select(['receiptNo', 'paidOn', 'method', 'reference'])
    .orderBy('leaseSettlements.id', 'desc');

type StoredSettlement = InferResult<ReturnType<typeof allSettlements>>[number];

export const settlementById = (db: Db, id: string): Promise<StoredSettlement> =>
  rowById(allSettlements(db), id, '退租结算单', 'leaseSettlements.id');

export function showSettlement(row: StoredSettlement): LeaseSettlement {
  const { receiptId, receiptNo, paidOn, method, reference, ...own } = row;
  const { sheet, keptBillId: _, undoneAt, undoneBy, undoReason, ...facts } = own;
  return {
    ...facts,
    sheet: JSON.parse(sheet) as LeaseSettlementSheet,
    refund:
      receiptId && receiptNo && paidOn && method
        ? { receiptId, receiptNo, paidOn, method, reference }
        : null,
    undoing: undoneAt ? { at: undoneAt, by: undoneBy ?? '', reason: undoReason ?? '' } : null,
  };
}
