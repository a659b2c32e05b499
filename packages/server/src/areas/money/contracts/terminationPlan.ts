import {
  addDays,
  type CalendarDate,
  type Charge,
  type LeaseRent,
  type Period,
  type TerminationPreview,
} from '@biopark/domain/internal';
import type { Db } from '../../../platform/db/store.ts';
import { billWithIdentity } from '../billing/billQueries.ts';
import { hasManualPayment } from '../billing/ledger.ts';
import type { BillRow } from '../billing/tables.ts';
import { billsPreview } from './billsPreview.ts';
import { daysHeld, overlap, rivalWarnings, type StoredContract } from './contractQueries.ts';
import { roomsEverHeld } from './leaseRooms.ts';
import { rentOf } from './leaseStages.ts';
import { standingRenewal } from './renewal.ts';
import { chargeOf, everyBillOf, isRent, standingsOf, type Standing } from './rentBills.ts';
import { clashesOf } from './roomHolds.ts';

interface BillFate {
  stored: BillRow;
  /** What it charges when the lease runs its whole term. */
  whole: Charge;
  /** Null for a bill that is withdrawn. */
  after: Charge | null;
}

/** What becomes of a contract's bills when its termination date is set, moved or taken away. */
export interface TerminationPlan {
  contract: StoredContract;
  terminatedOn: CalendarDate | null;
  fates: BillFate[];
  /** Instalments that the lease gains, and that never had a bill. */
  raised: Standing[];
  warnings: string[];
}

/** The bills as they would be had the contract never been terminated. */
async function unterminated(db: Db, contract: StoredContract, bills: BillRow[]) {
  const records = await db
    .selectFrom('terminatedBills')
    .selectAll()
    .where('contractId', '=', contract.id)
    .execute();
  const recordOf = (bill: BillRow) => records.find(({ billId }) => billId === bill.id);
  const others = bills.filter((bill) => !bill.deletedAt && !recordOf(bill) && isRent(bill));
  const isReplaced = async (bill: BillRow, since: string) =>
    (isRent(bill) &&
      others.some(
        (other) => other.createdAt >= since && overlap(chargeOf(other), chargeOf(bill)),
      )) ||
    (await billWithIdentity(db, bill)) !== undefined;

  const found: Omit<BillFate, 'after'>[] = [];
  for (const stored of bills) {
    const { deletedAt, periodStart: start } = stored;
    const record = recordOf(stored);
    if (deletedAt && (deletedAt !== record?.withdrawnAt || (await isReplaced(stored, deletedAt))))
      continue;
    // Such as a penalty that was raised because the lease had ended.
    const followsEnd = !record && contract.terminatedOn !== null && start > contract.terminatedOn;
    if (followsEnd && !isRent(stored)) continue;
    const { end, amount } = record
      ? { end: record.periodEnd, amount: record.cost }
      : chargeOf(stored);
    found.push({ stored, whole: { start, end, amount } });
  }
  return found;
}

/** Only rent is cut to the day. A bill with money on it stays, so that the money can be refunded. */
async function chargeAfter(
  db: Db,
  { stored, whole }: Omit<BillFate, 'after'>,
  lastDay: CalendarDate,
  { cut }: LeaseRent,
): Promise<Charge | null> {
  const left = cut(whole, lastDay);
  if (left && !isRent(stored)) return whole;
  // Only free days may be left of it.
  if (left && (left.amount > 0 || whole.amount === 0)) return left;
  if (stored.paid === 0 && !(await hasManualPayment(db, stored.id))) return null;
  return isRent(stored) ? { ...(left ?? whole), amount: 0 } : whole;
}

/** The days that a lease gets back when its termination is moved or taken away. */
export const daysGained = (contract: StoredContract, terminatedOn: CalendarDate | null): Period => {
  const next = addDays(daysHeld(contract).end, 1);
  return {
    start: next > contract.startDate ? next : contract.startDate,
    end: terminatedOn ?? contract.endDate,
  };
};

export async function planTermination(
  db: Db,
  contract: StoredContract,
  terminatedOn: CalendarDate | null,
): Promise<TerminationPlan> {
  const pricing = rentOf(contract);
  const bills = await everyBillOf(db, contract).execute();
  const fates: BillFate[] = [];
  for (const bill of await unterminated(db, contract, bills)) {
    const after = terminatedOn ? await chargeAfter(db, bill, terminatedOn, pricing) : bill.whole;
    fates.push({ ...bill, after });
  }

  const gained = daysGained(contract, terminatedOn);
  const claim = { ...contract, rooms: await roomsEverHeld(db, contract.id), days: gained };
  const rent = fates.filter(({ stored }) => isRent(stored)).map(({ whole }) => whole);
  const missing = standingsOf({ ...contract, terminatedOn }, rent).filter(
    ({ state }) => state === 'missing',
  );
  const raised = missing.filter(
    (instalment) =>
      overlap(instalment, gained) &&
      !bills.some((bill) => isRent(bill) && overlap(instalment, chargeOf(bill))),
  );
  const deleted = missing.length - raised.length;
  const kept = fates.filter(
    ({ stored, after }) => !isRent(stored) && after && terminatedOn && after.end > terminatedOn,
  ).length;
  const renewal = terminatedOn && (await standingRenewal(db, contract.id));
  const warnings = [
    renewal && `续租合同 ${renewal.contractNo} 不受影响；如不再续租，请另行终止或删除`,
    ...(await clashesOf(db, claim, [0])),
    ...(await rivalWarnings(db, contract, gained, claim.rooms)),
    deleted > 0 && `另有 ${deleted} 期租金没有账单，可在合同详情中补出`,
    kept > 0 && `另有 ${kept} 张押金或其他费用的账单保持不变，请在退租结算或租金账单中处理`,
  ];
  return {
    contract,
    terminatedOn,
    fates,
    raised,
    warnings: warnings.flatMap((text) => text || []),
  };
}

export function previewOf({
  contract,
  fates,
  raised,
  warnings,
}: TerminationPlan): TerminationPreview {
  const moves = fates.map(({ stored, whole, after }) => ({ stored, after, days: after ?? whole }));
  return { ...billsPreview(contract, moves, raised, '恢复'), warnings };
}
