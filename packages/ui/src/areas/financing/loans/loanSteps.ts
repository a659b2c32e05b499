import type { Loan, LoanAction } from '@biopark/domain/internal';
import type { Question } from '../../../foundation/feedback/feedback.ts';
import type { Action, Actions } from '../../../patterns/workflow/action.ts';
import type { LoanCallbacks } from './loanCallbacks.ts';

/** The applicant's steps that need no form. `onDone` hears of those that leave the user where they are. */
export function loanSteps(
  { onEdit, onCopy, onTransfer, onWithdraw, onDiscard }: LoanCallbacks,
  onDone?: (step: LoanAction) => void,
): Actions<Loan> {
  const offer = (step: LoanAction, label: string) => ({
    label,
    place: 'both' as const,
    secondary: step !== 'edit',
    when: (loan: Loan) => loan.actions.includes(step),
  });
  const confirmed = (
    step: LoanAction,
    verb: string,
    question: Question,
    write: (id: string) => Promise<unknown>,
  ): Action<Loan> => ({
    ...offer(step, verb),
    danger: question.danger,
    confirm({ orderNumber, productList }) {
      const products = productList.map(({ productName }) => productName).join('、');
      return { ...question, detail: [orderNumber, products].filter(Boolean).join(' · ') };
    },
    run: ({ id }) => write(id).then(() => onDone?.(step)),
    done: `${verb}成功`,
  });
  return [
    onEdit && { ...offer('edit', '继续填写'), run: ({ id }) => onEdit(id) },
    onCopy &&
      onEdit && {
        ...offer('copy', '重新申请'),
        run: async ({ id }) => onEdit((await onCopy(id)).baseId),
      },
    onTransfer &&
      confirmed('takeOver', '接管', { message: '原经办人已离开，确定由您接管该申请？' }, (baseId) =>
        onTransfer({ baseId }),
      ),
    onWithdraw &&
      confirmed(
        'withdraw',
        '撤回',
        { message: '确定撤回该申请？撤回后审核终止，可复制后重新申请。', danger: true },
        onWithdraw,
      ),
    onDiscard &&
      confirmed('discard', '删除', { message: '确定删除这份草稿？', danger: true }, onDiscard),
  ];
}
