import type { Context } from '../backend/context.ts';
import type { Tables } from '../db/store.ts';
import { fileReaderOf, isInReadableText } from '../richText/pictureReaders.ts';

/**
 * A file is its uploader's until a record takes it; from then on the record's area decides. A
 * picture in rich text is also for whoever may read that text.
 */
export async function mayReadFile(
  context: Context,
  { id, subject, subjectId, uploaderId }: Tables['files'],
): Promise<boolean> {
  if (!subject || !subjectId) return uploaderId === context.user.id;
  if (await fileReaderOf(context, subject)?.(context, subjectId, id)) return true;
  return isInReadableText(context, id);
}
