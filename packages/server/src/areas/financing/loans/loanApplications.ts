import {
  groupDigits,
  loanAmountAsked,
  loanStateLabels,
  loanSummaries,
  type ApplicationStage,
  type LoanState,
} from '@biopark/domain/internal';
import { sql } from 'kysely';
import type { Context } from '../../../platform/backend/context.ts';
import { labelled } from '../../../platform/db/labelled.ts';
import {
  applicationsIn,
  type ApplicationSource,
} from '../../../platform/workflow/applicationSource.ts';
import { loanLink, toLoans } from './loanViews.ts';
import { loansVisible, viewerOf } from './viewer.ts';

const closingStages: Partial<Record<number, ApplicationStage>> = {
  1010: 'closed',
  2001: 'done',
  2002: 'refused',
};

const stages = Object.fromEntries(
  Object.entries(loanSummaries).map(([state, summary]) => [
    state,
    closingStages[summary] ?? 'waiting',
  ]),
) as Record<LoanState, ApplicationStage>;

export async function loanApplications(context: Context): Promise<ApplicationSource[]> {
  const viewer = await viewerOf(context);
  const own = loansVisible(viewer)
    .where('loans.createBy', '=', context.user.id)
    .where('loans.state', '!=', 1000);
  // An applicant who has since joined a bank sees those sent to it, in that bank's state.
  const atBank = viewer.level === 5 ? await toLoans(viewer, await own.execute()) : [];
  const bankStates = atBank.map(({ id, checkState }): [string, string] => [id, String(checkState)]);
  return [
    applicationsIn(own, {
      table: 'loans',
      kind: '贷款申请',
      state: atBank.length > 0 ? sql.raw(labelled('loans.id', bankStates)) : 'loans.state',
      stages,
      labels: loanStateLabels,
      details: async (records) =>
        (await toLoans(viewer, records)).map((loan) => ({
          id: loan.id,
          title: `${loan.productList.map(({ productName }) => productName).join('、')} ${groupDigits(loanAmountAsked(loan))} 万元`,
          note:
            loan.checkState === 1003
              ? (records.find(({ id }) => id === loan.id)?.firstRemark ?? null)
              : null,
          link: loanLink(loan.id),
        })),
    }),
  ];
}
