import {
  addDays,
  chargeUntil,
  formatPeriod,
  fromFen,
  type CalendarDate,
  type Charge,
  type Period,
  type TerminationPreview,
} from '@biopark/domain/internal';
import type { Db } from '../../../platform/db/store.ts';
import { yuan } from '../billing/billNotices.ts';
import { billWithIdentity } from '../billing/billQueries.ts';
import { hasManualPayment } from '../billing/ledger.ts';
import type { BillRow } from '../billing/tables.ts';
import { daysHeld, overlap, rivalWarnings, type StoredContract } from './contractQueries.ts';
import { roomsOfLease } from './leaseRooms.ts';
import {
  billNoOf,
  chargeOf,
  everyBillOf,
  isRent,
  standingsOf,
  sumOf,
  type Standing,
} from './rentBills.ts';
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

export const sameCharge = (a: Charge | null, b: Charge | null): boolean =>
  a?.end === b?.end && a?.amount === b?.amount;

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
  leaseStart: CalendarDate,
): Promise<Charge | null> {
  const left = chargeUntil(whole, lastDay, leaseStart);
  if (left) return isRent(stored) ? left : whole;
  if (stored.paid === 0 && !(await hasManualPayment(db, stored.id))) return null;
  return isRent(stored) ? { ...whole, amount: 0 } : whole;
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
  const { startDate } = contract;
  const bills = await everyBillOf(db, contract).execute();
  const fates: BillFate[] = [];
  for (const bill of await unterminated(db, contract, bills)) {
    const after = terminatedOn ? await chargeAfter(db, bill, terminatedOn, startDate) : bill.whole;
    fates.push({ ...bill, after });
  }

  const gained = daysGained(contract, terminatedOn);
  const claim = { ...contract, rooms: await roomsOfLease(db, contract.id), days: gained };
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
  const warnings = [
    ...(await clashesOf(db, claim, [0])),
    ...(await rivalWarnings(db, contract, gained, claim.rooms)),
    deleted > 0 && `另有 ${deleted} 期租金没有账单，可在合同详情中补出`,
    kept > 0 && `另有 ${kept} 张押金或其他费用的账单保持不变，请到租金账单中结算`,
  ];
  return {
    contract,
    terminatedOn,
    fates,
    raised,
    warnings: warnings.flatMap((text) => text || []),
  };
}

const chargeNow = (stored: BillRow) => (stored.deletedAt ? null : chargeOf(stored));

export function previewOf({
  contract,
  fates,
  raised,
  warnings,
}: TerminationPlan): TerminationPreview {
  const changes = [
    ...fates.map(({ stored, whole, after }) => ({
      billNo: stored.billNo ?? stored.id,
      days: after ?? whole,
      before: chargeNow(stored),
      after,
      paid: stored.paid,
    })),
    ...raised.map((after) => ({
      billNo: billNoOf(contract, after),
      days: after,
      before: null,
      after,
      paid: 0,
    })),
  ].filter(({ before, after }) => !sameCharge(before, after));

  type Change = (typeof changes)[number];
  const surplusOf = ({ paid, after }: Change) => Math.max(0, paid - (after?.amount ?? 0));
  const total = (some: Change[], side: 'before' | 'after') =>
    yuan(sumOf(some, (change) => change[side]?.amount ?? 0));
  const altered = changes.filter(({ before, after }) => before && after);
  const withdrawn = changes.filter(({ after }) => !after);
  const restored = changes.filter(({ before }) => !before);
  const surplus = sumOf(changes, surplusOf);
  const clauses = [
    altered.length > 0 &&
      `调整账单 ${altered.length} 张，由 ${total(altered, 'before')}改为 ${total(altered, 'after')}`,
    withdrawn.length > 0 && `撤回账单 ${withdrawn.length} 张，共 ${total(withdrawn, 'before')}`,
    restored.length > 0 && `恢复账单 ${restored.length} 张，共 ${total(restored, 'after')}`,
    surplus > 0 && `已收款中 ${yuan(surplus)}转为待退`,
  ];
  return {
    summary: clauses.filter(Boolean).join('；') || '账单不变',
    warnings,
    bills: changes.map((change) => ({
      billNo: change.billNo,
      period: formatPeriod(change.days),
      before: change.before && fromFen(change.before.amount),
      after: change.after && fromFen(change.after.amount),
      paid: fromFen(change.paid),
      refundable: fromFen(surplusOf(change)),
    })),
  };
}
