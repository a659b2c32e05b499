import type { StoredFile } from '@biopark/domain/internal';
import type { Context } from '../backend/context.ts';
import { Refusal } from '../backend/refusal.ts';
import type { Subject } from '../backend/tables.ts';
import { updateRow } from '../db/rows.ts';
import type { Db } from '../db/store.ts';

/**
 * Gives uploaded files to a record. Each must be the caller's own loose upload, or belong already to
 * this record or to the `earlier` version that it replaces, which then keeps it.
 */
export async function attachFiles(
  { db, user }: Context,
  subject: Subject,
  subjectId: string,
  ids: readonly string[],
  earlier: readonly string[] = [],
  unusable = '附件不存在或已失效，请重新上传',
): Promise<void> {
  for (const id of new Set(ids)) {
    const file = await db.selectFrom('files').selectAll().where('id', '=', id).executeTakeFirst();
    if (file?.subject === subject && [subjectId, ...earlier].includes(file.subjectId ?? ''))
      continue;
    if (!file || file.subject || file.uploaderId !== user.id)
      throw new Refusal('invalid', unusable);
    await updateRow(db, 'files', id, { subject, subjectId });
  }
}

/** Name and size of each file, in the order given. */
export async function storedFiles(db: Db, ids: readonly string[]): Promise<StoredFile[]> {
  if (ids.length === 0) return [];
  const files = await db
    .selectFrom('files')
    .select(['id', 'name', 'size'])
    .where('id', 'in', ids)
    .execute();
  return ids.flatMap((id) => files.find((file) => file.id === id) ?? []);
}
