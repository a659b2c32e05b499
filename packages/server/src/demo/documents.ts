import type { Subject } from '../platform/backend/tables.ts';
import { randomHex } from '../platform/db/ids.ts';
import { insertRow } from '../platform/db/rows.ts';
import type { DemoPark } from './demoPark.ts';

/** Stores a text as a file of a record, and gives the file's id. */
export async function storeDocument(
  { db, services, now }: DemoPark,
  name: string,
  text: string,
  subject: Subject,
  subjectId: string,
): Promise<string> {
  const id = randomHex(16);
  // The mark makes Windows read it as UTF-8.
  const bytes = new TextEncoder().encode(`\uFEFF${text}`);
  await services.files.put(id, bytes);
  await insertRow(db, 'files', {
    id,
    name,
    size: bytes.length,
    subject,
    subjectId,
    createdAt: now.toISOString(),
  });
  return id;
}
