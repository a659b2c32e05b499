import { matchKey, type Company } from '@biopark/domain';
import { newId } from '../db/ids.ts';
import type { Db } from '../db/store.ts';
import type { CompanyRow } from './tables.ts';

export const companyById = (db: Db, id: string): Promise<Company | undefined> =>
  db.selectFrom('companies').select(['id', 'name']).where('id', '=', id).executeTakeFirst();

type NewCompany = Pick<CompanyRow, 'name' | 'settled'> &
  Partial<Omit<CompanyRow, 'id' | 'nameKey' | 'version' | 'createdAt'>>;

export async function createCompany(db: Db, now: Date, company: NewCompany): Promise<string> {
  const id = newId(now);
  const nameKey = matchKey(company.name);
  await db
    .insertInto('companies')
    .values({ ...company, id, nameKey, version: 1, createdAt: now.toISOString() })
    .execute();
  return id;
}

interface Clash {
  field: 'name' | 'creditCode';
  message: string;
}

/**
 * The other companies that hold a name, now or formerly, or a credit code. An import finds a
 * company by any of these, so each must lead to only one.
 */
export async function clashesWith(
  db: Db,
  { id = '', name, creditCode = '' }: { id?: string; name: string; creditCode?: string },
): Promise<Clash[]> {
  const nameKey = matchKey(name);
  const others = db.selectFrom('companies').select('companies.name').where('id', '<>', id);
  const sameCode = await others.where('creditCode', '=', creditCode).executeTakeFirst();
  const sameName = await others.where('nameKey', '=', nameKey).executeTakeFirst();
  const renamed = await others
    .innerJoin('formerNames', 'formerNames.companyId', 'companies.id')
    .where('formerNames.nameKey', '=', nameKey)
    .executeTakeFirst();
  const clashes: Clash[] = [];
  if (sameCode)
    clashes.push({ field: 'creditCode', message: `统一社会信用代码已被“${sameCode.name}”登记` });
  if (sameName) clashes.push({ field: 'name', message: `已有同名企业“${sameName.name}”` });
  if (renamed) clashes.push({ field: 'name', message: `该名称是“${renamed.name}”的曾用名` });
  return clashes;
}
