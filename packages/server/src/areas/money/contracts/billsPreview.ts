import {
  formatPeriod,
  fromFen,
  type Charge,
  type Instalment,
  type Period,
  type TerminationPreview,
} from '@biopark/domain/internal';
import { yuan } from '../billing/billNotices.ts';
import type { BillRow } from '../billing/tables.ts';
import type { StoredContract } from './contractQueries.ts';
import { billNoOf, chargeOf, sumOf } from './rentBills.ts';

export const sameCharge = (a: Charge | null, b: Charge | null): boolean =>
  a?.end === b?.end && a?.amount === b?.amount;

/** The bills that a step changes, before and after. `raising` is its verb for those that it brings. */
export function billsPreview(
  contract: StoredContract,
  fates: readonly { stored: BillRow; after: Charge | null; days: Period }[],
  raised: readonly Instalment[],
  raising: '恢复' | '新增',
): Omit<TerminationPreview, 'warnings'> {
  const changes = [
    ...fates.map(({ stored, after, days }) => ({
      billNo: stored.billNo ?? stored.id,
      days,
      before: stored.deletedAt ? null : chargeOf(stored),
      after,
      paid: stored.paid,
      adjusted: stored.adjusted,
    })),
    ...raised.map((after) => ({
      billNo: billNoOf(contract, after),
      days: after,
      before: null,
      after,
      paid: 0,
      adjusted: 0,
    })),
  ].filter(({ before, after }) => !sameCharge(before, after));

  type Change = (typeof changes)[number];
  const surplusOf = ({ paid, after, adjusted }: Change) =>
    Math.max(0, paid - Math.max(0, after ? after.amount + adjusted : 0));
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
    restored.length > 0 && `${raising}账单 ${restored.length} 张，共 ${total(restored, 'after')}`,
    surplus > 0 && `已收款中 ${yuan(surplus)}转为待退`,
  ];
  return {
    summary: clauses.filter(Boolean).join('；') || '账单不变',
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
