// What other areas may use.
export { isValidPassword, PASSWORD_RULE_MESSAGE } from './accounts/password.ts';
