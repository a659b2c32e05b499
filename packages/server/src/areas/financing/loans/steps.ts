import {
  advanceLoan,
  formatInstant,
  loanFlow,
  type LoanAction,
  type LoanStep,
} from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import { Refusal } from '../../../platform/backend/refusal.ts';
import { updateRow } from '../../../platform/db/rows.ts';
import { followersOf } from '../../../platform/messages/followersOf.ts';
import { notify } from '../../../platform/messages/notify.ts';
import { overtaken, takeStep } from '../../../platform/workflow/takeStep.ts';
import { reviewersOf } from '../products/bankReviewers.ts';
import { loanLink, loanTitle } from './loanViews.ts';
import { colleaguesStillThere, isInCharge, loanActions, progressOf } from './permits.ts';
import type { DecisionRecord, LoanRecord } from './tables.ts';
import { loanById, viewerOf, type NamedLoan, type Viewer } from './viewer.ts';

/** An application about to be changed, with the decisions of all banks. */
export interface OpenLoan {
  viewer: Viewer;
  loan: NamedLoan;
  decisions: DecisionRecord[];
}

export async function openLoan(context: Context, id: string): Promise<OpenLoan> {
  const viewer = await viewerOf(context);
  const loan = await loanById(viewer, id);
  const decisions = await context.db
    .selectFrom('loanDecisions')
    .selectAll()
    .where('loanId', '=', id)
    .orderBy('id')
    .execute();
  return { viewer, loan, decisions };
}

const standingOf = ({ id, state }: LoanRecord) =>
  ({ flow: loanFlow, subject: 'loan', id, state }) as const;

/** Opens an application for one of the applicant's actions, or says why it is not allowed. */
export async function openFor(context: Context, id: string, action: LoanAction): Promise<OpenLoan> {
  const open = await openLoan(context, id);
  const { viewer, loan, decisions } = open;
  const stillThere = action === 'takeOver' ? await colleaguesStillThere(viewer) : undefined;
  if (loanActions(viewer, loan, decisions, stillThere).includes(action)) return open;
  if (action === 'takeOver')
    throw new Refusal('forbidden', '只有经办人离开后，企业超级管理员才能接管未结束的申请');
  if (action === 'copy' || isInCharge(viewer, loan))
    throw await overtaken(context, standingOf(loan));
  throw new Refusal('forbidden', `该申请由${loan.createByName}经办，只有经办人可以操作`);
}

/** The table knows the application's own state; the banks' decisions narrow that. */
export async function requireLoanStep(
  context: Context,
  { loan, decisions }: Omit<OpenLoan, 'viewer'>,
  step: LoanStep,
): Promise<void> {
  if (!advanceLoan(progressOf(loan, decisions), step))
    throw await overtaken(context, standingOf(loan));
}

/** Takes a step of the application itself. */
export async function takeLoanStep(
  context: Context,
  open: Omit<OpenLoan, 'viewer'>,
  step: LoanStep,
  columns: Partial<LoanRecord>,
  note?: string,
): Promise<void> {
  await requireLoanStep(context, open, step);
  await takeStep(context, standingOf(open.loan), step, {
    store: (state) => moveLoan(context, open.loan, { ...columns, state }),
    note,
  });
}

export async function moveLoan(
  { db, now }: Context,
  { id }: LoanRecord,
  columns: Partial<LoanRecord>,
): Promise<void> {
  await updateRow(db, 'loans', id, { ...columns, updatedAt: now.toISOString() });
}

/** Takes a step on one decision, and stores the application's state that follows from it. */
export async function moveDecision(
  context: Context,
  { loan, decisions }: OpenLoan,
  decision: DecisionRecord,
  step: LoanStep,
  columns: Partial<DecisionRecord> = {},
): Promise<void> {
  const place = decisions.indexOf(decision);
  const next = advanceLoan(progressOf(loan, decisions), step, place);
  if (!next && loan.state === 1010) throw new Refusal('conflict', '企业已撤回该申请');
  if (!next) {
    const when = formatInstant(decision.decidedAt ?? decision.updatedAt);
    throw new Refusal('conflict', `该申请已由${decision.decidedBy}于 ${when} 审批`);
  }
  const changes = { ...columns, state: next.banks[place], updatedAt: context.now.toISOString() };
  await updateRow(context.db, 'loanDecisions', decision.id, changes);
  // One supplement may answer several banks in turn.
  Object.assign(decision, changes);
  await moveLoan(context, loan, { state: next.state });
}

export const decisionStepName = ({ bankName, productName }: DecisionRecord, step: string): string =>
  `${bankName}：${step}（${productName}）`;

export const logOn = (context: Context, decision: DecisionRecord, step: string, note?: string) =>
  context.log({
    subject: 'loanDecision',
    subjectId: decision.id,
    action: decisionStepName(decision, step),
    note,
  });

export const numbered = (lines: readonly string[]): string =>
  lines.map((line, place) => `${place + 1}. ${line}`).join('\n');

export async function tellApplicant(
  context: Context,
  loan: LoanRecord,
  title: string,
  note: string | undefined,
): Promise<void> {
  await notify(context, await followersOf(context.db, loan.createBy, loan.companyId), {
    title,
    body: [loanTitle(loan), note].filter(Boolean).join('。'),
    link: loanLink(loan.id),
    subject: 'loan',
    subjectId: loan.id,
  });
}

export async function tellBanks(
  context: Context,
  loan: NamedLoan,
  decisions: Pick<DecisionRecord, 'bankId'>[],
  title: string,
): Promise<void> {
  if (decisions.length === 0) return;
  await notify(
    context,
    await reviewersOf(
      context.db,
      decisions.map(({ bankId }) => bankId),
    ),
    {
      title,
      body: `${loan.companyName}，${loanTitle(loan)}`,
      link: `/loansCheck?id=${loan.id}`,
      subject: 'loan',
      subjectId: loan.id,
    },
  );
}
