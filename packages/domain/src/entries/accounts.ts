export type { CaptchaAnswer } from '../accounts/entrance.ts';
export type { UserRename } from '../accounts/users.ts';
export { attemptIn, attemptKey, CALLER_STAMP_HEADER, type Attempt } from '../wire/answer.ts';
