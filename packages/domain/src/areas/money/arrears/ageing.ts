import { fromFen, toFen, type Money } from '../../../core/money/money.ts';
import type { BalancePart, CollectionSums, StatementLine } from './calls.ts';

export const AGE_BANDS = ['upTo30', 'upTo60', 'upTo90', 'over90'] as const;

export type AgeBand = (typeof AGE_BANDS)[number];

/** In days after the due date, both ends included. */
export const ageBands: Record<AgeBand, { label: string; from: number; to?: number }> = {
  upTo30: { label: '1–30 天', from: 1, to: 30 },
  upTo60: { label: '31–60 天', from: 31, to: 60 },
  upTo90: { label: '61–90 天', from: 61, to: 90 },
  over90: { label: '90 天以上', from: 91 },
};

export const statementKindLabels: Record<StatementLine['kind'], string> = {
  bill: '账单',
  payment: '收款',
  refund: '退款',
};

export const MAX_ARREARS_NOTE_LENGTH = 200;

export const BALANCE_PARTS: readonly BalancePart[] = ['overdue', 'notDue', 'undated', 'refundable'];

export const balancePartLabels: Record<BalancePart, string> = {
  overdue: '已逾期',
  notDue: '未到期',
  undated: '未定缴费日',
  refundable: '待退',
};

/** What is still to be collected. One bill's surplus does not lessen it. */
export const uncollectedOf = ({ outstanding, refundable = '0' }: CollectionSums): Money =>
  fromFen(toFen(outstanding) + toFen(refundable));

/** What was received towards what is asked for: `receivable` less what is uncollected. */
export const collectedOf = ({ received, refundable = '0' }: CollectionSums): Money =>
  fromFen(toFen(received) - toFen(refundable));

/** In percent; null where nothing is asked for. Rounded down, so that 100 means that nothing is left. */
export function collectionRateOf(sums: CollectionSums): number | null {
  const receivable = BigInt(toFen(sums.receivable));
  return receivable > 0
    ? Number((BigInt(toFen(collectedOf(sums))) * 1000n) / receivable) / 10
    : null;
}

/** What the bills were for before any adjustment. */
export const billedOf = ({ receivable, waived = '0', lateFees = '0' }: CollectionSums): Money =>
  fromFen(toFen(receivable) + toFen(waived) - toFen(lateFees));
