import type { Loan } from '@biopark/domain';
import { useCallback } from 'react';
import { useFeedback, type Question } from '../../../foundation/feedback/feedback.ts';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { useStable } from '../../../foundation/state/useStable.ts';
import type { LoanCallbacks } from './loanCallbacks.ts';

const STEPS = ['discard', 'withdraw', 'takeOver', 'copy', 'edit'] as const;

type Step = (typeof STEPS)[number];

const looks: Record<Step, { label: string; question?: Question; done?: string }> = {
  discard: {
    label: '删除',
    question: { message: '确定删除这份草稿？', danger: true },
    done: '删除成功',
  },
  withdraw: {
    label: '撤回',
    question: { message: '确定撤回该申请？撤回后审核终止，可复制后重新申请。', danger: true },
    done: '撤回成功',
  },
  takeOver: {
    label: '接管',
    question: { message: '原经办人已离开，确定由您接管该申请？' },
    done: '接管成功',
  },
  copy: { label: '重新申请' },
  edit: { label: '继续填写' },
};

/** The applicant's steps that need no form, as buttons for a row or a dialog's footer. */
export function useLoanSteps(callbacks: LoanCallbacks, onDone?: (step: Step) => void) {
  const { confirm, attempt, toast } = useFeedback();
  const { onEdit, onDiscard, onWithdraw, onCopy, onTransfer } = callbacks;
  const work: Record<Step, ((id: string) => unknown) | undefined> = {
    discard: onDiscard,
    withdraw: onWithdraw,
    takeOver: onTransfer && ((baseId) => onTransfer({ baseId })),
    copy: onCopy && onEdit && (async (id) => onEdit((await onCopy(id)).baseId)),
    edit: onEdit,
  };
  const given = STEPS.filter((step) => work[step]).join();

  const take = useStable(async (step: Step, loan: Loan) => {
    const { question, done } = looks[step];
    const products = loan.productList.map(({ productName }) => productName).join('、');
    const detail = [loan.orderNumber, products].filter(Boolean).join(' · ');
    if (question && !(await confirm({ ...question, detail }))) return;
    if (!(await attempt(async () => work[step]?.(loan.id))) || !done) return;
    toast(done);
    onDone?.(step);
  });

  return useCallback(
    (loan: Loan, place: 'row' | 'footer') =>
      STEPS.filter((step) => given.includes(step) && loan.actions.includes(step)).map((step) => (
        <Button
          key={step}
          variant={place === 'row' ? 'link' : step === 'edit' ? 'primary' : 'default'}
          danger={looks[step].question?.danger}
          onClick={() => take(step, loan)}
        >
          {looks[step].label}
        </Button>
      )),
    [given, take],
  );
}
