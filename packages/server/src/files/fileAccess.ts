import { areas } from '../backend/areas.ts';
import type { Context } from '../backend/context.ts';
import type { Subject } from '../backend/tables.ts';
import type { Tables } from '../db/store.ts';
import { isInReadableText } from '../richText/pictureReaders.ts';

const readerOf = (subject: Subject) =>
  areas.map(({ fileReaders }) => fileReaders?.[subject]).find(Boolean);

/**
 * A file is its uploader's until a record takes it; from then on the record's area decides. A
 * picture in rich text is also for whoever may read that text.
 */
export async function mayReadFile(
  context: Context,
  { id, subject, subjectId, uploaderId }: Tables['files'],
): Promise<boolean> {
  if (!subject || !subjectId) return uploaderId === context.user.id;
  if (await readerOf(subject)?.(context, subjectId, id)) return true;
  return isInReadableText(context, id, readerOf);
}
