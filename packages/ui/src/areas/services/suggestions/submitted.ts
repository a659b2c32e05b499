import { fieldErrorsOf, messageOf } from '../../../foundation/feedback/failure.ts';

/** Puts 提交失败 before the cause of a failure. */
export const submitted = (submission: Promise<unknown>): Promise<unknown> =>
  submission.catch((cause: unknown) => {
    const failure = new Error(`提交失败：${messageOf(cause)}`, { cause });
    throw Object.assign(failure, { fieldErrors: fieldErrorsOf(cause) });
  });
