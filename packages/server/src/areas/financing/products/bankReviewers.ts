import type { Db } from '../../../platform/db/store.ts';
import { holdersOf } from '../../people/index.ts';

/** The ids of those who can decide for some banks: tied to one, active, and still with the role. */
export async function reviewersOf(db: Db, bankIds: readonly string[]): Promise<string[]> {
  if (bankIds.length === 0) return [];
  const reviewers = await db
    .selectFrom('bankUsers')
    .innerJoin('users', 'users.id', 'bankUsers.userId')
    .select('users.id')
    .where('bankId', 'in', bankIds)
    .where('active', '=', 1)
    .where('users.id', 'in', holdersOf(db, ['bankReviewer']))
    .execute();
  return reviewers.map(({ id }) => id);
}
