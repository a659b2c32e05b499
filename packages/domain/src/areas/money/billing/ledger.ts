import { groupDigits } from '../../../core/money/decimal.ts';
import { fromFen } from '../../../core/money/money.ts';

// The rules of a bill's ledger. All amounts are in fen, and a refund is a negative entry.

export interface LedgerMove {
  amount: number;
  reversed: boolean;
}

export interface LedgerBalance {
  receivable: number;
  /** Payments less refunds. */
  received: number;
  refunded: number;
  /** Negative while a refund is due. */
  outstanding: number;
}

/** A reversed entry stays in the ledger and counts for nothing. */
export function ledgerBalanceOf(cost: number, moves: readonly LedgerMove[]): LedgerBalance {
  const balance = { receivable: cost, received: 0, refunded: 0, outstanding: cost };
  for (const { amount, reversed } of moves) {
    if (reversed) continue;
    balance.received += amount;
    balance.outstanding -= amount;
    if (amount < 0) balance.refunded -= amount;
  }
  return balance;
}

/** Why an entry may not be added. A payment may exceed what is owed; a refund, never what was paid. */
export function ledgerEntryProblem(received: number, amount: number): string | null {
  if (amount === 0) return '金额必须大于 0';
  return received + amount < 0 ? `退款不能超过已收金额 ${groupDigits(fromFen(received))} 元` : null;
}

/** Why an entry may not be reversed. */
export const ledgerReversalProblem = (received: number, amount: number): string | null =>
  received - amount < 0 ? '这笔收款已有退款或已转出，请先冲销退款或转出的记录' : null;

/** Spreads a payment over what each bill owes, in the order given. A surplus goes to the last. */
export function allocatePayment(amount: number, owed: readonly number[]): number[] {
  let left = amount;
  return owed.map((due, index) => {
    const share = index === owed.length - 1 ? left : Math.min(left, Math.max(due, 0));
    left -= share;
    return share;
  });
}

export interface BillSums {
  /** As it was billed. */
  original: number;
  /** Waivers, which are negative, and late fees. */
  adjustments: number;
  paid: number;
  /** What was paid and has left the bill again, as a refund or into credit. */
  takenOut: number;
  isDeposit: boolean;
}

/**
 * What a bill asks for in all. A waiver never turns it into a gift, and a deposit that was handed
 * back, set against debts or kept is not asked for again.
 */
export function payableOf({ original, adjustments, paid, takenOut, isDeposit }: BillSums): number {
  const asked = Math.max(0, original + adjustments);
  return isDeposit ? asked - Math.min(takenOut, Math.max(0, asked - paid)) : asked;
}

/** Fills what each bill owes in the order given, and never more. What is `left` is credit. */
export function spreadOver(
  amount: number,
  owed: readonly number[],
): { shares: number[]; left: number } {
  const shares = allocatePayment(amount, [...owed, 0]);
  return { left: shares.pop() ?? 0, shares };
}
