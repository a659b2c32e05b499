import { matchKey } from '@biopark/domain/internal';
import { sql, type SqlBool } from 'kysely';
import type { Context } from '../../../platform/backend/context.ts';
import { announce } from '../../../platform/backend/events.ts';
import { newId } from '../../../platform/db/ids.ts';
import { insertRow, revise } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { holdersOf } from '../../../platform/directory/holdersOf.ts';
import type { CompanyRow } from './tables.ts';

/** A company that has never been in the park. */
export const isOutside = sql<SqlBool>`(companies.settled = 0 and companies.moved_out_on is null)`;

/** The outside company that an application is from: the one with its credit code, or without a code and with its name. */
export const outsideCompanyOf = (
  db: Db,
  { name, creditCode }: { name: string; creditCode: string },
) =>
  db
    .selectFrom('companies')
    .selectAll()
    .where(isOutside)
    .where((eb) =>
      eb.or([
        eb('creditCode', '=', creditCode),
        eb('creditCode', 'is', null).and('nameKey', '=', matchKey(name)),
      ]),
    )
    .orderBy('id')
    .executeTakeFirst();

/** The columns for an officer's name. It stays mere text unless exactly one officer has it. */
export async function officerNamed(db: Db, name: string | null | undefined) {
  const named = name
    ? await holdersOf(db, 'companies.manage').where('realname', '=', name).execute()
    : [];
  return {
    serviceOfficer: name ?? null,
    officerId: named.length === 1 ? (named[0]?.id ?? null) : null,
  };
}

/** Changes a company. A new name keeps the old one as a former name. */
export async function updateCompany(
  context: Context,
  row: CompanyRow,
  changes: Partial<CompanyRow>,
): Promise<void> {
  const { db, log } = context;
  const { name = row.name } = changes;
  const nameKey = matchKey(name);
  await revise(db, 'companies', row.id, { ...changes, nameKey });
  if (name !== row.name)
    await announce(context, 'companyRenamed', {
      company: { id: row.id, name },
      formerName: row.name,
    });
  if (nameKey === row.nameKey) return;
  await db.deleteFrom('formerNames').where('nameKey', '=', nameKey).execute();
  await insertRow(db, 'formerNames', { nameKey: row.nameKey, name: row.name, companyId: row.id });
  log({ subject: 'company', subjectId: row.id, action: '企业更名', note: `${row.name} → ${name}` });
}

type NewCompany = Pick<CompanyRow, 'name' | 'settled'> &
  Partial<Omit<CompanyRow, 'id' | 'nameKey' | 'version' | 'createdAt'>>;

export async function createCompany(db: Db, now: Date, company: NewCompany): Promise<string> {
  const id = newId(now);
  const nameKey = matchKey(company.name);
  await insertRow(db, 'companies', {
    ...company,
    id,
    nameKey,
    version: 1,
    createdAt: now.toISOString(),
  });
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
