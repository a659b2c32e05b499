import { fieldErrorsOf } from '../../../foundation/feedback/failure.ts';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { useWording } from '../../../foundation/theme/wording.tsx';

/** Wraps a write that the server may doubt: the user is asked, and it is sent again as `confirmed`. */
export function useDoubt<Draft extends { confirmed?: boolean }, Result>(
  write: (draft: Draft) => Promise<Result>,
): (draft: Draft) => Promise<Result> {
  const say = useWording();
  const { confirm } = useFeedback();
  return async (draft) => {
    try {
      return await write(draft);
    } catch (error) {
      const doubt = fieldErrorsOf(error).confirmed;
      if (!doubt) throw error;
      if (!(await confirm({ message: say('{doubt}。确认无误，仍要保存吗？', { doubt }) })))
        throw new Error(say('未保存：{doubt}', { doubt }), { cause: error });
      return write({ ...draft, confirmed: true });
    }
  };
}
