import {
  keptProblem,
  parkDate,
  settlementSheetOf,
  toFen,
  type LeaseSettlement,
  type LeaseSettlementDraft,
  type LeaseSettlementPreview,
  type LeaseSettlementQuestion,
} from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { digest } from '../../../platform/backend/digest.ts';
import { invalidFields, Refusal } from '../../../platform/backend/refusal.ts';
import {
  refuseCreditRefund,
  refuseEarlyRefund,
  refuseUsedReference,
} from '../billing/receiptChecks.ts';
import { contractById } from '../contracts/contractQueries.ts';
import { standingRenewal } from '../contracts/renewal.ts';
import { settlementOf } from '../contracts/settledLease.ts';
import { bookSettlement, type SettlementPlan } from './bookSettlement.ts';
import { openItemsOf, standingOf } from './openItems.ts';
import { endedLeaseOf, settlementById, showSettlement } from './queries.ts';

async function endedLease(context: WorkContext, id: string) {
  const { db, now } = context;
  const contract = await contractById(context, id);
  if (contract.reviewState !== 1) throw new Refusal('conflict', '只有已通过审核的合同才能结算');
  const settled = await settlementOf(db, id);
  if (settled) throw new Refusal('conflict', `该合同${settled}，不能重复结算`);
  if (!contract.terminatedOn && contract.endDate >= parkDate(now))
    throw new Refusal('conflict', `合同到 ${contract.endDate} 才结束，提前退租请先登记终止`);
  const renewal = await standingRenewal(db, id);
  if (renewal?.reviewState === 0)
    throw new Refusal('conflict', `续租合同 ${renewal.contractNo} 待审核，押金可能转入，请先审核`);
  return contract;
}

async function planOf(
  context: WorkContext,
  question: LeaseSettlementQuestion & { basis?: string },
) {
  const contract = await endedLease(context, question.contractId);
  const { warnings, ...items } = await openItemsOf(context, contract);
  const standing = standingOf(items);
  const lease = endedLeaseOf(contract);
  const basis = digest(JSON.stringify([lease, standing]));
  if (question.basis && question.basis !== basis)
    throw new Refusal('conflict', '预览之后账单或收款有变动，本次未结算，请核对最新的结算单');
  const problem = keptProblem(standing, question.keptAmount);
  if (problem) throw invalidFields({ keptAmount: problem });
  return { contract, items, lease, sheet: settlementSheetOf(standing, question), warnings, basis };
}

export async function previewSettlement(
  context: WorkContext,
  question: LeaseSettlementQuestion,
): Promise<LeaseSettlementPreview> {
  const { lease, sheet, warnings, basis } = await planOf(context, question);
  return { ...lease, sheet, warnings, basis };
}

/** The checks of any refund. */
async function checkedRefund(
  { db, now }: WorkContext,
  { contract, sheet }: SettlementPlan,
  { paidOn, method, reference }: LeaseSettlementDraft,
): Promise<SettlementPlan['refund']> {
  if (toFen(sheet.refunded) === 0) return undefined;
  if (!paidOn) throw invalidFields({ paidOn: '请选择退款日期' });
  if (!method) throw invalidFields({ method: '请选择退款方式' });
  if (paidOn > parkDate(now)) throw invalidFields({ paidOn: '不能选择未来的日期' });
  const { companyId } = contract;
  for (const { billId, refunded } of sheet.funds) {
    const fen = toFen(refunded);
    if (fen === 0) continue;
    await (billId
      ? refuseEarlyRefund(db, billId, fen, paidOn)
      : refuseCreditRefund(db, companyId, fen, paidOn));
  }
  const refund = { paidOn, method, reference };
  await refuseUsedReference(db, { ...refund, kind: 'refund', companyId, lines: [] }, companyId);
  return refund;
}

export async function settleLease(
  context: WorkContext,
  draft: LeaseSettlementDraft,
): Promise<LeaseSettlement> {
  const plan = await planOf(context, draft);
  const refund = await checkedRefund(context, plan, draft);
  const id = await bookSettlement(context, { ...plan, refund, keptReason: draft.keptReason });
  return showSettlement(await settlementById(context.db, id));
}
