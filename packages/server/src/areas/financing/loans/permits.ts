import {
  advanceLoan,
  type LoanAction,
  type LoanDecision,
  type LoanProgress,
  type LoanStep,
} from '@biopark/domain/internal';
import type { DecisionRecord, LoanRecord } from './tables.ts';
import { applicantsOf, type Viewer } from './viewer.ts';

const ENDED_WITHOUT_OFFER = [1003, 1005, 1010];

export const progressOf = (loan: LoanRecord, decisions: DecisionRecord[]): LoanProgress => ({
  state: loan.state,
  banks: decisions.map(({ state }) => state),
});

const mayApply = ({ user, level }: Viewer) =>
  level !== 5 && !user.movedOutOn && user.permissions.includes('loans.apply');

export const isInCharge = (viewer: Viewer, loan: LoanRecord): boolean =>
  mayApply(viewer) && loan.createBy === viewer.user.id;

/** For a company's super administrator, the users from whom nothing can be taken over. */
export async function colleaguesStillThere({ db, user }: Viewer): Promise<string[] | undefined> {
  if (!user.companyId || !user.roles.includes('companySuperAdmin')) return undefined;
  return (await applicantsOf(db, user.companyId)).map(({ id }) => id);
}

const those = <Action extends string>(allowed: Record<Action, boolean>) =>
  (Object.keys(allowed) as Action[]).filter((action) => allowed[action]);

export function decisionActions(
  viewer: Viewer,
  loan: LoanRecord,
  decision: DecisionRecord,
): LoanDecision['actions'] {
  const can = (step: LoanStep) => advanceLoan(progressOf(loan, [decision]), step, 0) !== null;
  const ownBank = viewer.bank?.id === decision.bankId;
  const offered = decision.state === 1004;
  return those({
    decide: ownBank && can('offer'),
    supplement: isInCharge(viewer, loan) && can('supplement'),
    accept: isInCharge(viewer, loan) && offered && !decision.acceptedAt,
    addFiles: offered && (ownBank || mayApply(viewer)),
    amend: offered && ownBank,
  });
}

/** What the viewer may do now. The writes check the same list, so no button promises too much. */
export function loanActions(
  viewer: Viewer,
  loan: LoanRecord,
  decisions: DecisionRecord[],
  stillThere: string[] | undefined,
): LoanAction[] {
  const can = (step: LoanStep) => advanceLoan(progressOf(loan, decisions), step) !== null;
  const onDecisions = decisions.flatMap((decision) => decisionActions(viewer, loan, decision));
  const inCharge = isInCharge(viewer, loan);
  const ended = ENDED_WITHOUT_OFFER.includes(loan.state);
  return those<LoanAction>({
    edit: inCharge && (can('submit') || can('resubmit')),
    discard: inCharge && can('submit'),
    supplement: onDecisions.includes('supplement'),
    withdraw: inCharge && can('withdraw'),
    copy: mayApply(viewer) && ended,
    handOver: inCharge && !ended,
    takeOver:
      !ended &&
      mayApply(viewer) &&
      viewer.user.companyId === loan.companyId &&
      stillThere?.includes(loan.createBy) === false,
    firstCheck: viewer.level === 4 && can('pass'),
    secondCheck: onDecisions.includes('decide'),
  });
}
