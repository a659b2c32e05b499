import {
  groupDigits,
  LOAN_FILTER,
  loanAmountAsked,
  loanStateLabels,
  loanSummaries,
  type Application,
  type ApplicationStage,
  type LoanPowerLevel,
} from '@biopark/domain/internal';
import type { Area } from '../../../platform/backend/area.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { inBatches } from '../../../platform/db/queries.ts';
import { waitingAmong, waitingIn } from '../../../platform/workflow/waiting.ts';
import { mayReadApplicantFile, mayReadBankFile } from './fileReaders.ts';
import { financingHandlers } from './handlers.ts';
import { loanLink, loanTitle, toLoans } from './loanViews.ts';
import { financingReactions } from './reactions.ts';
import { loansMatching, loansVisible, viewerOf } from './viewer.ts';

const stages: Partial<Record<number, ApplicationStage>> = {
  1010: 'closed',
  2001: 'done',
  2002: 'refused',
};

const waitingAt = (level: LoanPowerLevel) => async (context: Context) => {
  const viewer = await viewerOf(context);
  if (viewer.level !== level) return waitingAmong([]);
  return waitingIn(
    loansMatching(viewer, { qryCheckState: LOAN_FILTER.mine }),
    'loans.updatedAt',
    (loan) => ({ id: loan.id, what: loanTitle(loan), who: loan.companyName }),
  );
};

async function applications(context: Context): Promise<Application[]> {
  const viewer = await viewerOf(context);
  const records = await loansVisible(viewer)
    .where('loans.createBy', '=', context.user.id)
    .where('loans.state', '!=', 1000)
    .execute();
  const loans = [];
  for (const batch of inBatches(records)) loans.push(...(await toLoans(viewer, batch)));
  return loans.map((loan) => ({
    id: loan.id,
    kind: '贷款申请',
    title: `${loan.productList.map(({ productName }) => productName).join('、')} ${groupDigits(loanAmountAsked(loan))} 万元`,
    submittedAt: loan.createTime,
    stage: stages[loanSummaries[loan.checkState]] ?? 'waiting',
    stateLabel: loanStateLabels[loan.checkState],
    note:
      loan.checkState === 1003
        ? (records.find(({ id }) => id === loan.id)?.firstRemark ?? null)
        : null,
    link: loanLink(loan.id),
  }));
}

export const financingArea: Area = {
  module: 'loans',
  handlers: financingHandlers,
  queues: {
    firstReviews: { permission: 'loans.firstReview', waiting: waitingAt(4) },
    bankReviews: { permission: 'loans.bankReview', waiting: waitingAt(5) },
    myLoanSupplements: { permission: 'loans.apply', waiting: waitingAt(1) },
  },
  reactions: financingReactions,
  fileReaders: { loan: mayReadApplicantFile, loanDecision: mayReadBankFile },
  applications,
};
