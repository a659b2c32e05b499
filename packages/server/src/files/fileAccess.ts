import { areas } from '../backend/areas.ts';
import type { Context } from '../backend/context.ts';
import type { Tables } from '../db/store.ts';

/** A file is its uploader's until a record takes it; from then on the record's area decides. */
export async function mayReadFile(
  context: Context,
  { id, subject, subjectId, uploaderId }: Tables['files'],
): Promise<boolean> {
  if (!subject || !subjectId) return uploaderId === context.user.id;
  const reader = areas.map(({ fileReaders }) => fileReaders?.[subject]).find(Boolean);
  return (await reader?.(context, subjectId, id)) ?? false;
}
