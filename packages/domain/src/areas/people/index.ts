// What other areas may use.
export { isValidPassword, PASSWORD_RULE_MESSAGE } from './accounts/password.ts';
export { PROVIDER_TYPES } from './reviews/providerChoices.ts';
export type { AreaTotals } from './companies/places.ts';
