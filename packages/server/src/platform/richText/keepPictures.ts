import { isImageName, uploadRules } from '@biopark/domain/internal';
import type { Context } from '../backend/context.ts';
import { Refusal } from '../backend/refusal.ts';
import { insertAll } from '../db/queries.ts';
import { attachFiles, storedFiles } from '../files/attachments.ts';
import type { TextSubject } from '../files/tables.ts';

const MAX_PICTURES = 100;

/** Whether cleaned HTML shows a picture, inline or stored. */
export const showsPicture = (html: string): boolean => /<img[^>]* (src|data-file)="/.test(html);

/**
 * Gives a record the uploaded pictures in its cleaned rich text, so that whoever may read it sees
 * them. Each must be the caller's own upload, or come from this record or the version it replaces.
 */
export async function keepPictures(
  context: Context,
  subject: TextSubject,
  subjectId: string,
  html: string,
  previousId?: string | null,
): Promise<void> {
  const { db } = context;
  const ids = [
    ...new Set(Array.from(html.matchAll(/<img[^>]* data-file="([\w-]+)"/g), ([, id = '']) => id)),
  ];
  if (ids.length > MAX_PICTURES) throw new Refusal('invalid', `最多插入${MAX_PICTURES}张图片`);
  const carried = await db
    .selectFrom('textPictures')
    .select('fileId')
    .where('subject', '=', subject)
    .where('subjectId', 'in', [subjectId, previousId ?? subjectId])
    .execute();
  const added = ids.filter((id) => !carried.some(({ fileId }) => fileId === id));
  await attachFiles(context, subject, subjectId, added, [], '文中有图片已失效，请删除后重新插入');
  if (!(await storedFiles(db, added)).every(({ name }) => isImageName(name)))
    throw new Refusal('invalid', uploadRules.image.formatMessage);

  await db
    .deleteFrom('textPictures')
    .where((eb) => eb.and({ subject, subjectId }))
    .execute();
  await insertAll(
    db,
    'textPictures',
    ids.map((fileId) => ({ subject, subjectId, fileId })),
  );
}
