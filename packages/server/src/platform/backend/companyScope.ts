import type { Company, Permission } from '@biopark/domain/internal';
import { scopedTo } from '../db/companyTables.ts';
import type { Db } from '../db/store.ts';
import { scopeOf } from './access.ts';
import type { Context } from './context.ts';
import { invalidFields } from './refusal.ts';

/**
 * The company that a record is for: a tenant's own whatever it sends, or the one staff chose.
 * One that has moved out is refused, unless the record outlasts a tenancy, as a last bill does.
 */
export async function companyFor(
  { db, onlyCompany }: Context,
  chosenId: string | undefined,
  { afterMoveOut = false } = {},
): Promise<Company> {
  const company = await db
    .selectFrom('companies')
    .select(['id', 'name', 'movedOutOn'])
    .where('id', '=', onlyCompany ?? chosenId ?? '')
    .executeTakeFirst();
  if (!company) throw invalidFields({ company: '请选择企业' });
  const { id, name, movedOutOn } = company;
  if (movedOutOn && !afterMoveOut)
    throw invalidFields({ company: `${name}已于 ${movedOutOn} 迁出园区` });
  return { id, name };
}

export const companyById = (db: Db, id: string): Promise<Company | undefined> =>
  db.selectFrom('companies').select(['id', 'name']).where('id', '=', id).executeTakeFirst();

/** The context as one company sees it; for null, as the park does. */
export const within = <Some extends Pick<Context, 'db'>, Id extends string | null>(
  context: Some,
  companyId: Id,
) => ({
  ...context,
  db: scopedTo(context.db, companyId),
  onlyCompany: companyId,
});

/** The context as far as one of the caller's permissions reaches, for a call that any user may make. */
export const under = (context: Context, permission: Permission): Context =>
  within(context, scopeOf(context.user, permission));
