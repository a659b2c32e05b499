import type { Consequence, UserAccount, UserRef } from '@biopark/domain/internal';
import type { Question } from '../../../foundation/feedback/feedback.ts';
import type { Action } from '../../../patterns/workflow/action.ts';
import { ConsequenceList } from '../../../patterns/workflow/ConsequenceList.tsx';
import { describeUser } from './userColumns.tsx';

interface Wording extends Omit<Question, 'detail'> {
  label: string;
  /** Follows the user's name in the confirmation. */
  effect: string;
  done: string;
  /** What else will follow, for the confirmation. */
  foresee?(user: UserRef): Promise<Consequence[]>;
}

/** An action on a user that is confirmed first. There is none without its callback. */
export const confirmedStep = (
  act: ((target: UserRef) => Promise<unknown>) | undefined,
  { label, effect, done, foresee, ...question }: Wording,
): Action<UserAccount> | undefined =>
  act && {
    label,
    danger: question.danger,
    confirm: async (user) => ({
      cancelMessage: '已取消',
      ...question,
      detail: (
        <>
          <span>{describeUser(user) + effect}</span>
          <ConsequenceList consequences={(await foresee?.({ userId: user.id })) ?? []} />
        </>
      ),
    }),
    run: ({ id }) => act({ userId: id }),
    done,
  };
