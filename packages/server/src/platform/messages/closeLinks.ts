import type { Context } from '../backend/context.ts';
import type { FollowUp } from '../backend/events.ts';
import type { Subject } from '../backend/tables.ts';
import { inBatches } from '../db/queries.ts';

/** What a user can open without a company. */
const PERSONAL: Subject[] = ['user', 'registration', 'suggestion', 'signUp', 'article'];

/** Someone who leaves a company keeps their messages, without the links to its records. */
export async function closeCompanyLinks({ db }: Context, userId: string): Promise<FollowUp[]> {
  const signUps = await db
    .selectFrom('signUps')
    .select('activityId')
    .where('userId', '=', userId)
    .execute();
  const messages = await db
    .selectFrom('messages')
    .select(['id', 'subject', 'subjectId'])
    .where('userId', '=', userId)
    .where('link', 'is not', null)
    .execute();
  const closed = messages
    .filter(({ subject }) => !subject || !PERSONAL.includes(subject))
    .filter(({ subjectId }) => !signUps.some(({ activityId }) => activityId === subjectId))
    .map(({ id }) => id);
  return Array.from(inBatches(closed), (ids) => ({
    apply: () => db.updateTable('messages').set({ link: null }).where('id', 'in', ids).execute(),
  }));
}
