import type { Context } from '../backend/context.ts';
import type { Subject } from '../backend/tables.ts';
import type { Tables } from '../db/store.ts';

/** Who may see the files of each kind of record. A kind that is missing here shows them to nobody. */
const mayRead: Partial<Record<Subject, (context: Context, subjectId: string) => Promise<boolean>>> =
  {
    async settlement({ db, user }, id) {
      if (user.permissions.includes('settlements.review')) return true;
      const row = await db
        .selectFrom('settlements')
        .select(['applicantId', 'companyId'])
        .where('id', '=', id)
        .executeTakeFirstOrThrow();
      return row.companyId ? row.companyId === user.companyId : row.applicantId === user.id;
    },
  };

/** A file is its uploader's until a record takes it; from then on the record decides. */
export async function mayReadFile(
  context: Context,
  { subject, subjectId, uploaderId }: Tables['files'],
): Promise<boolean> {
  if (!subject || !subjectId) return uploaderId === context.user.id;
  return (await mayRead[subject]?.(context, subjectId)) ?? false;
}
