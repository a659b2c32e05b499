import { fromFen, type Money } from '../../../core/money/money.ts';

/**
 * A company's account, or the sum of several, over the bills that the company can see.
 * `billed + adjusted − received + refunded = owed − surplus − credit`, and none of these holds a deposit.
 */
export interface Balance<Amount = Money> {
  billed: Amount;
  /** Late fees less waivers. */
  adjusted: Amount;
  /** With deposits that were set against debts or kept, and without credit that paid a deposit. */
  received: Amount;
  refunded: Amount;
  owed: Amount;
  /** 待退款: what bills were paid above their cost. */
  surplus: Amount;
  /** 预收款. */
  credit: Amount;
  depositHeld: Amount;
  depositOwed: Amount;
  /** 待缴: `owed` and `depositOwed`. */
  due: Amount;
  /** The debt: the part of `due` that is past its day. */
  overdue: Amount;
  /** 未到期: the part of `due` whose day is still to come. */
  notDue: Amount;
  /** On bills that the company cannot see yet. It is in none of the sums above. */
  unpushed: Amount;
  /** The part of `unpushed` that is past its day, which the park's ageing counts too. */
  unpushedOverdue: Amount;
}

/** From fen. */
export const showBalance = (balance: Balance<number>): Balance =>
  Object.fromEntries(Object.entries(balance).map(([key, fen]) => [key, fromFen(fen)])) as Record<
    keyof Balance,
    Money
  >;

export const creditMoveLabels = {
  received: '预收款',
  refunded: '退还预收款',
  applied: '抵扣账单',
  surplus: '多收款转入',
  deposit: '押金转入',
} as const;

export type CreditMoveKind = keyof typeof creditMoveLabels;
