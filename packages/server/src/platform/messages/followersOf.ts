import type { Db } from '../db/store.ts';
import { companyContacts } from './notify.ts';

/** Who hears of a company's record: its submitter while they belong there, else its administrators. */
export async function followersOf(
  db: Db,
  submitterId: string,
  companyId: string,
): Promise<string[]> {
  const submitter = await db
    .selectFrom('users')
    .select('id')
    .where('id', '=', submitterId)
    .where('companyId', '=', companyId)
    .where('active', '=', 1)
    .executeTakeFirst();
  return submitter ? [submitter.id] : companyContacts(db, companyId);
}
