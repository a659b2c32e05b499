import { demoAccounts } from '../areas/people/accounts/demoAccounts.ts';

export const VISITOR = 'visitor';
export const everyone = demoAccounts.map(({ username }) => username);
/** Everyone but the account that must change its password first. */
export const anyUser = everyone.filter((username) => username !== 'newtenant');
