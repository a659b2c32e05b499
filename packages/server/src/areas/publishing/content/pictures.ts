import { isImageName, uploadRules, type StoredFile } from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import { invalidFields } from '../../../platform/backend/refusal.ts';
import type { Subject } from '../../../platform/backend/tables.ts';
import type { Db } from '../../../platform/db/store.ts';
import { attachFiles, storedFiles } from '../../../platform/files/attachments.ts';

export const pictureOf = async (db: Db, id: string | null): Promise<StoredFile | null> =>
  (await storedFiles(db, id ? [id] : []))[0] ?? null;

/** Gives a record its one picture, and answers with the id to store. `field` is the form's. */
export async function attachPicture(
  context: Context,
  subject: Subject,
  subjectId: string,
  field: string,
  id: string | undefined,
): Promise<string | null> {
  if (!id) return null;
  await attachFiles(context, subject, subjectId, [id]);
  if (!isImageName((await pictureOf(context.db, id))?.name ?? ''))
    throw invalidFields({ [field]: uploadRules.image.formatMessage });
  return id;
}
