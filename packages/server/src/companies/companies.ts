import { matchKey, type Company } from '@biopark/domain';
import { newId } from '../db/ids.ts';
import type { Db, Tables } from '../db/store.ts';

export const companyById = (db: Db, id: string): Promise<Company | undefined> =>
  db.selectFrom('companies').select(['id', 'name']).where('id', '=', id).executeTakeFirst();

export async function createCompany(
  db: Db,
  now: Date,
  company: Omit<Tables['companies'], 'id' | 'nameKey' | 'createdAt'>,
): Promise<string> {
  const id = newId(now);
  await db
    .insertInto('companies')
    .values({ ...company, id, nameKey: matchKey(company.name), createdAt: now.toISOString() })
    .execute();
  return id;
}
