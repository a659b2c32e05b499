import type { Loan, LoanDetail } from '@biopark/domain/internal';
import type { Action, Actions } from '../../../patterns/workflow/action.ts';
import type { LoanCallbacks } from './loanCallbacks.ts';

/** The first round's 通过 and 不通过 for ticked applications. A single one is decided in its form. */
export function firstRoundInBulk({ loadDetail, onFirstCheck }: LoanCallbacks): Actions<Loan> {
  if (!onFirstCheck) return [];
  const step = (label: string, checkState: 1002 | 1003): Action<Loan> => ({
    label,
    place: 'none',
    when: ({ actions }) => actions.includes('firstCheck'),
    bulk: {
      labelOf: ({ orderNumber, enterpriseName }) => `${orderNumber} ${enterpriseName}`,
      needsReason: checkState === 1003,
      load: (baseId) => loadDetail({ baseId }, {}),
      run: (loan, reason) =>
        onFirstCheck({
          baseId: loan.id,
          revision: (loan as LoanDetail).revision,
          checkState,
          checkRemark: reason || undefined,
        }),
    },
  });
  return [step('通过', 1002), step('驳回', 1003)];
}
