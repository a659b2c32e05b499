import { scopeOf } from '../backend/access.ts';
import type { FileReader } from '../backend/area.ts';
import type { Context, WorkContext } from '../backend/context.ts';
import { publishedPosts } from '../content/postQueries.ts';
import { countOf } from '../db/queries.ts';
import type { Db } from '../db/store.ts';
import type { TextSubject } from '../files/tables.ts';

interface Audience {
  /** Whether the record's text is on the public site. */
  visitors?(context: WorkContext, id: string): Promise<boolean>;
  /** Signed-in readers of its text, beside those who may read its files. */
  users?(context: Context, id: string): Promise<boolean>;
}

const activityAt = (db: Db, id: string) =>
  db
    .selectFrom('activities')
    .select(['companyId', 'reviewState', 'pitchLimit'])
    .where('id', '=', id)
    .executeTakeFirst();

const audiences: Record<TextSubject, Audience> = {
  article: {
    visitors: async ({ db }, id) =>
      (await countOf(db.selectFrom('articles').where((eb) => eb.and({ id, state: 'published' })))) >
      0,
  },
  jobPost: {
    visitors: async (context, id) =>
      (await countOf(publishedPosts(context).where('p.id', '=', id))) > 0,
  },
  activity: {
    async visitors({ db }, id) {
      const activity = await activityAt(db, id);
      return activity?.reviewState === 1 && activity.pitchLimit > 0;
    },
    async users({ db, user }, id) {
      const activity = await activityAt(db, id);
      if (activity?.reviewState === 1 || user.permissions.includes('activities.review'))
        return true;
      return (
        user.permissions.includes('activities.publish') &&
        activity?.companyId === scopeOf(user, 'activities.publish')
      );
    },
  },
  provider: {
    users: async ({ db }, id) =>
      (await countOf(
        db.selectFrom('providers').where((eb) => eb.and({ id, reviewState: 1, suspension: null })),
      )) > 0,
  },
};

const textsShowing = (db: Db, fileId: string) =>
  db.selectFrom('textPictures').selectAll().where('fileId', '=', fileId).execute();

/** Whether a text on the public site shows the picture at this moment. */
export async function isInPublicText(context: WorkContext, fileId: string): Promise<boolean> {
  for (const { subject, subjectId } of await textsShowing(context.db, fileId))
    if (await audiences[subject].visitors?.(context, subjectId)) return true;
  return false;
}

/** Whether a text that the caller may read shows the picture. */
export async function isInReadableText(
  context: Context,
  fileId: string,
  readerOf: (subject: TextSubject) => FileReader | undefined,
): Promise<boolean> {
  for (const { subject, subjectId } of await textsShowing(context.db, fileId)) {
    const { visitors, users } = audiences[subject];
    for (const reads of [visitors, users, readerOf(subject)])
      if (await reads?.(context, subjectId, fileId)) return true;
  }
  return false;
}
