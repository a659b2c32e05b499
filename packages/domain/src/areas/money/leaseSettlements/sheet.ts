import type { CalendarDate } from '../../../core/calendar/dates.ts';
import { groupDigits } from '../../../core/money/decimal.ts';
import { fromFen, toFen, type Money } from '../../../core/money/money.ts';
import { spreadOver } from '../billing/ledger.ts';

/** Money of the company's that the park holds. */
interface Fund {
  kind: 'deposit' | 'surplus' | 'credit';
  /** Null for credit. */
  billId: string | null;
  label: string;
  amount: Money;
}

interface Debt {
  billId: string;
  label: string;
  payDate: CalendarDate | null;
  amount: Money;
  /** The company cannot see it until the settlement pushes it. */
  unpushed: boolean;
}

/** What is open between the park and a company at a lease's end. */
export interface LeaseStanding {
  /** In the order in which they are spent. */
  funds: Fund[];
  /** The oldest first. */
  debts: Debt[];
  /** What was never paid of the deposit, and is asked for no longer. */
  waived: Money;
  /** The company has another running lease, so its credit is never refunded. */
  stays: boolean;
}

/** What becomes of the money that is left. */
export const leaseRestLabels = { refund: '退还企业', credit: '留作预收款' } as const;

export interface LeaseSettlementChoices {
  /** The part of the deposit that the park keeps. @default none */
  keptAmount?: Money;
  /** @default 'refund' */
  rest?: keyof typeof leaseRestLabels;
}

/** `held = kept + offset + refunded + credited`, and `due = offset + owed`. */
export interface LeaseSettlementSums {
  held: Money;
  kept: Money;
  due: Money;
  offset: Money;
  refunded: Money;
  credited: Money;
  owed: Money;
}

export interface LeaseSettlementSheet extends LeaseStanding, LeaseSettlementSums {
  funds: (Fund & { refunded: Money })[];
  debts: (Debt & { offset: Money; owed: Money })[];
}

const total = (fen: readonly number[]) => fen.reduce((sum, each) => sum + each, 0);

const depositsIn = ({ funds }: LeaseStanding) =>
  funds.map(({ kind, amount }) => (kind === 'deposit' ? toFen(amount) : 0));

/** Why so much cannot be kept. */
export function keptProblem(standing: LeaseStanding, keptAmount: Money = '0'): string | null {
  const deposit = total(depositsIn(standing));
  return toFen(keptAmount) > deposit
    ? `扣留金额不能超过在押的押金 ${groupDigits(fromFen(deposit))} 元`
    : null;
}

/**
 * What is kept leaves the deposit first, since a forfeited deposit pays no debt. The rest pays the
 * debts in their order.
 */
export function settlementSheetOf(
  standing: LeaseStanding,
  { keptAmount = '0', rest = 'refund' }: LeaseSettlementChoices,
): LeaseSettlementSheet {
  const { waived, stays } = standing;
  const kept = spreadOver(toFen(keptAmount), depositsIn(standing)).shares;
  const free = standing.funds.map(({ amount }, at) => toFen(amount) - (kept[at] ?? 0));
  const due = standing.debts.map(({ amount }) => toFen(amount));
  const { shares: offsets, left } = spreadOver(total(free), due);
  const spent = spreadOver(total(offsets), free).shares;
  const refunds = standing.funds.map(({ kind }, at) =>
    rest === 'credit' || (stays && kind === 'credit') ? 0 : (free[at] ?? 0) - (spent[at] ?? 0),
  );
  return {
    waived,
    stays,
    funds: standing.funds.map((fund, at) => ({ ...fund, refunded: fromFen(refunds[at] ?? 0) })),
    debts: standing.debts.map((debt, at) => ({
      ...debt,
      offset: fromFen(offsets[at] ?? 0),
      owed: fromFen(toFen(debt.amount) - (offsets[at] ?? 0)),
    })),
    held: fromFen(total(free) + total(kept)),
    kept: fromFen(total(kept)),
    due: fromFen(total(due)),
    offset: fromFen(total(offsets)),
    refunded: fromFen(total(refunds)),
    credited: fromFen(left - total(refunds)),
    owed: fromFen(total(due) - total(offsets)),
  };
}

export const leaseSumLabels = {
  kept: '扣留押金',
  offset: '抵扣欠费',
  refunded: '退还企业',
  credited: '留作预收款',
  owed: '企业尚欠',
} as const;

/** The results that are not 0, with their labels. */
export const settlementResultsOf = (sums: LeaseSettlementSums) =>
  (Object.keys(leaseSumLabels) as (keyof typeof leaseSumLabels)[])
    .filter((key) => toFen(sums[key]) > 0)
    .map((key) => ({ key, label: leaseSumLabels[key], amount: sums[key] }));

/** Such as `抵扣欠费 1,200.00 元，退还企业 18,800.00 元`. */
export const describeSettlement = (sums: LeaseSettlementSums): string =>
  settlementResultsOf(sums)
    .map(({ label, amount }) => `${label} ${groupDigits(amount)} 元`)
    .join('，') || '双方互不相欠';
