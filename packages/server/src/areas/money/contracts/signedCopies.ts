import type { FileReader } from '../../../platform/backend/area.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { countOf } from '../../../platform/db/queries.ts';
import { updateRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { attachFiles, storedFiles } from '../../../platform/files/attachments.ts';

export const signedCopies = (db: Db, contractIds: string[]) =>
  db
    .selectFrom('files')
    .select(['id', 'name', 'size', 'subjectId'])
    .where('subject', '=', 'contract')
    .where('subjectId', 'in', ['', ...contractIds])
    .orderBy('createdAt')
    .orderBy('name')
    .execute();

/** Leaves a contract with exactly these files. The others become loose uploads, and are swept. */
export async function setSignedCopies(
  context: Context,
  id: string,
  fileIds: string[],
): Promise<void> {
  const { db, log } = context;
  const before = await signedCopies(db, [id]);
  await attachFiles(context, 'contract', id, fileIds);
  const removed = before.filter((file) => !fileIds.includes(file.id));
  for (const file of removed)
    await updateRow(db, 'files', file.id, { subject: null, subjectId: null });
  const added = await storedFiles(
    db,
    fileIds.filter((fileId) => !before.some((file) => file.id === fileId)),
  );
  for (const [action, files] of Object.entries({ 移除合同附件: removed, 上传合同附件: added }))
    if (files.length > 0)
      log({
        subject: 'contract',
        subjectId: id,
        action,
        note: files.map(({ name }) => name).join('、'),
      });
}

/** The company's own people read it once the contract is approved. */
export const mayReadSignedCopy: FileReader = async ({ db, user }, id) =>
  user.permissions.includes('contracts.manage') ||
  (user.permissions.includes('bills.view') &&
    (await countOf(
      db
        .selectFrom('contracts')
        .where((eb) => eb.and({ id, companyId: user.companyId ?? '', reviewState: 1 })),
    )) > 0);
