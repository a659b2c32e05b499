import type { Consequence, UserAccount, UserRef } from '@biopark/domain';
import { useFeedback, type Question } from '../../../foundation/feedback/feedback.ts';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { useStable } from '../../../foundation/state/useStable.ts';
import { ConsequenceList } from '../../../patterns/workflow/ConsequenceList.tsx';
import { describeUser } from './userColumns.tsx';

type Run = (user: UserAccount) => unknown;

interface UserActionProps {
  user: UserAccount;
  /** Without it nothing is shown. */
  run: Run | undefined;
  /** Why it cannot be done to this user. */
  locked?: string | false;
  danger?: boolean;
  children: string;
}

export const UserAction = ({ user, run, locked, danger, children }: UserActionProps) =>
  run && (
    <Button
      variant="link"
      danger={danger}
      disabled={Boolean(locked)}
      title={locked || undefined}
      onClick={() => run(user)}
    >
      {children}
    </Button>
  );

interface Wording extends Omit<Question, 'detail'> {
  /** Follows the user's name in the confirmation. */
  effect: string;
  done: string;
  /** What else will follow, for the confirmation. */
  foresee?(user: UserRef): Promise<Consequence[]>;
}

/** An action on a user that is confirmed first. It keeps its identity. */
export function useConfirmedAction(
  act: ((target: { userId: string }) => Promise<unknown>) | undefined,
  { effect, done, foresee, ...question }: Wording,
): Run | undefined {
  const { toast, confirm, attempt } = useFeedback();
  const run = useStable(async (user: UserAccount) => {
    const foreseen = await attempt(async () => (await foresee?.({ userId: user.id })) ?? []);
    if (!foreseen) return;
    const detail = (
      <>
        <span>{describeUser(user) + effect}</span>
        <ConsequenceList consequences={foreseen.result} />
      </>
    );
    if (!(await confirm({ cancelMessage: '已取消', ...question, detail }))) return;
    if (await attempt(async () => act?.({ userId: user.id }))) toast(done);
  });
  return act && run;
}
