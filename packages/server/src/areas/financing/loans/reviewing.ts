import {
  groupDigits,
  loanAmountAsked,
  loanFlow,
  offerDepartures,
  toFen,
  type LoanFirstCheck,
  type LoanOfferAmendment,
  type LoanSecondCheck,
} from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import { found, invalidFields, Refusal } from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { insertAll } from '../../../platform/db/queries.ts';
import { updateRow } from '../../../platform/db/rows.ts';
import { openDecision } from './followUp.ts';
import { banksOffering, formAt, productsNamed } from './forms.ts';
import { productsToday } from './productNotices.ts';
import {
  logOn,
  moveDecision,
  numbered,
  openLoan,
  requireLoanStep,
  takeLoanStep,
  tellApplicant,
  tellBanks,
} from './steps.ts';
import type { DecisionRecord, LoanRecord } from './tables.ts';
import { viewerOf } from './viewer.ts';

const firstSteps = { 1002: 'pass', 1003: 'reject', 1006: 'sendBack' } as const;
const bankSteps = { 1004: 'offer', 1005: 'refuse', 1008: 'askMore' } as const;

/** A decision is stored with the revision that it is about, so the reviewer must have read that one. */
function checkRevision(loan: LoanRecord, read: number | undefined): void {
  if (read !== undefined && read !== loan.revision)
    throw new Refusal('conflict', '企业已更新申请资料，请关闭窗口，重新查看后再审核');
}

const noteOf = (...lines: (string | undefined)[]) => lines.filter(Boolean).join('\n') || undefined;

export const offerInWords = (
  amount: string,
  rate: string | undefined,
  months: number | undefined,
) => `授信 ${groupDigits(amount)} 万元，年利率 ${rate}%，期限 ${months} 个月`;

export async function firstCheck(context: Context, check: LoanFirstCheck): Promise<void> {
  const { db, now } = context;
  const { checkRemark, requests } = check;
  const open = await openLoan(context, check.baseId);
  const { loan } = open;
  const step = firstSteps[check.checkState];
  await requireLoanStep(context, open, step);
  checkRevision(loan, check.revision);

  const dropped: string[] = [];
  if (step === 'pass') {
    const { productIds } = await formAt(db, loan.id, loan.revision);
    const banks = await banksOffering(db, productIds);
    for (const { productId, productName } of await productsNamed(db, productIds))
      if (!banks.some((bank) => bank.productId === productId))
        dropped.push(`“${productName}”已没有承办银行，未送银行审批`);
    if (banks.length === 0)
      throw new Refusal('invalid', '所选产品已没有合作银行，请退回企业重新选择产品');
    await insertAll(
      db,
      'loanDecisions',
      banks.map((bank) => ({
        ...bank,
        id: newId(now),
        loanId: loan.id,
        state: 1002 as const,
        requests: '[]',
        updatedAt: now.toISOString(),
      })),
    );
    await tellBanks(context, loan, banks, '有新的贷款申请待复审');
  }
  const note = noteOf(requests && numbered(requests), checkRemark);
  await takeLoanStep(
    context,
    open,
    step,
    {
      firstRevision: loan.revision,
      firstRemark: checkRemark ?? null,
      firstDecidedAt: now.toISOString(),
      ...(requests && { firstRequests: JSON.stringify(requests) }),
    },
    note,
  );
  await tellApplicant(
    context,
    loan,
    `贷款申请${loanFlow.steps[step].action}`,
    noteOf(note, ...dropped),
  );
}

/** An offer above the request, or outside its product's terms, may be a slip, and must be confirmed. */
async function checkOffer(
  { db }: Context,
  loan: LoanRecord,
  { productId }: DecisionRecord,
  offer: Pick<
    LoanSecondCheck,
    'creditAmount' | 'interestRate' | 'term' | 'overRequest' | 'beyondTerms'
  >,
) {
  const amount = Number(offer.creditAmount);
  const asked = loanAmountAsked(await formAt(db, loan.id, loan.revision));
  if (amount > Number(asked) && !offer.overRequest)
    throw invalidFields({
      overRequest: `授信金额高于企业申请的 ${groupDigits(asked)} 万元，请确认`,
    });
  const limits = (await productsToday(db, [productId])).limitsOf(productId);
  const departures = limits
    ? offerDepartures(limits, {
        amount,
        rate: Number(offer.interestRate),
        months: Number(offer.term),
      })
    : [];
  if (departures.length > 0 && !offer.beyondTerms)
    throw invalidFields({ beyondTerms: `${departures.join('；')}，请核对后确认` });
}

export async function secondCheck(context: Context, check: LoanSecondCheck): Promise<void> {
  const { now, author } = context;
  const { checkRemark, requests, creditAmount, interestRate, term } = check;
  const { bank } = await viewerOf(context);
  if (!bank) throw new Refusal('forbidden', '只有已关联银行的复审人员可以复审');
  const open = await openLoan(context, check.baseId);
  const { loan, decisions } = open;
  const decision = found(
    decisions.find(({ bankId, productId }) => bankId === bank.id && productId === check.productId),
    '该产品的申请',
  );

  const step = bankSteps[check.checkState];
  await moveDecision(context, open, decision, step, {
    creditFen: creditAmount ? toFen(creditAmount, '万元') : null,
    interestRate: interestRate ?? null,
    termMonths: term ?? null,
    remark: checkRemark ?? null,
    revision: loan.revision,
    decidedBy: author.realname,
    decidedAt: now.toISOString(),
    ...(requests && { requests: JSON.stringify(requests) }),
  });
  // After the step, so that a second reviewer hears first of all who was first. A refusal undoes it.
  checkRevision(loan, check.revision);
  if (creditAmount) await checkOffer(context, loan, decision, check);

  const note = noteOf(
    creditAmount && offerInWords(creditAmount, interestRate, term),
    requests && numbered(requests),
    checkRemark,
  );
  logOn(context, decision, loanFlow.steps[step].action, note);
  await tellApplicant(context, loan, `${bank.name}${loanFlow.steps[step].action}`, note);
}

/** The applicant accepted other figures, so an acceptance does not carry over. */
export async function amendOffer(context: Context, amendment: LoanOfferAmendment): Promise<void> {
  const { db, now, author } = context;
  const { decisionId, creditAmount, interestRate, term, checkRemark, reason } = amendment;
  const { loan, decision } = await openDecision(
    context,
    decisionId,
    'amend',
    '只有给出授信方案的银行可以更正',
  );
  await checkOffer(context, loan, decision, amendment);
  const at = now.toISOString();
  await updateRow(db, 'loanDecisions', decisionId, {
    creditFen: toFen(creditAmount, '万元'),
    interestRate,
    termMonths: term,
    remark: checkRemark ?? null,
    decidedBy: author.realname,
    acceptedAt: null,
    updatedAt: at,
  });
  const note = noteOf(
    offerInWords(creditAmount, interestRate, term),
    checkRemark,
    `更正原因：${reason}`,
    decision.acceptedAt ? '更正后的方案需要企业重新接受' : undefined,
  );
  logOn(context, decision, '更正授信方案', note);
  await tellApplicant(context, loan, `${decision.bankName}更正了授信方案`, note);
}
