import { LOAN_FILTER, type LoanPowerLevel } from '@biopark/domain/internal';
import type { Area } from '../../../platform/backend/area.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { nothingWaiting, waitingIn } from '../../../platform/workflow/waiting.ts';
import { mayReadApplicantFile, mayReadBankFile } from './fileReaders.ts';
import { financingHandlers } from './handlers.ts';
import { loanApplications } from './loanApplications.ts';
import { loanTitle } from './loanViews.ts';
import { financingReactions } from './reactions.ts';
import { loansMatching, viewerOf } from './viewer.ts';

const waitingAt = (level: LoanPowerLevel) => async (context: Context) => {
  const viewer = await viewerOf(context);
  if (viewer.level !== level) return nothingWaiting;
  return waitingIn(
    loansMatching(viewer, { qryCheckState: LOAN_FILTER.mine }),
    'loans.updatedAt',
    (loan) => ({ id: loan.id, what: loanTitle(loan), who: loan.companyName }),
  );
};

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
  applications: loanApplications,
};
