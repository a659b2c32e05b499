import type { Context, ParkContext } from '../backend/context.ts';
import type { Subject } from '../backend/tables.ts';

const textsShowing = ({ db }: ParkContext, fileId: string) =>
  db.selectFrom('textPictures').selectAll().where('fileId', '=', fileId).execute();

const audienceOf = ({ areas }: ParkContext, subject: Subject) =>
  areas.map(({ audiences }) => audiences?.[subject]).find(Boolean) ?? {};

export const fileReaderOf = ({ areas }: ParkContext, subject: Subject) =>
  areas.map(({ fileReaders }) => fileReaders?.[subject]).find(Boolean);

/** Whether a text on the public site shows the picture at this moment. */
export async function isInPublicText(context: ParkContext, fileId: string): Promise<boolean> {
  for (const { subject, subjectId } of await textsShowing(context, fileId))
    if (await audienceOf(context, subject).visitors?.(context, subjectId)) return true;
  return false;
}

/** Whether a text that the caller may read shows the picture. */
export async function isInReadableText(context: Context, fileId: string): Promise<boolean> {
  for (const { subject, subjectId } of await textsShowing(context, fileId)) {
    const { visitors, users } = audienceOf(context, subject);
    for (const reads of [visitors, users, fileReaderOf(context, subject)])
      if (await reads?.(context, subjectId, fileId)) return true;
  }
  return false;
}
