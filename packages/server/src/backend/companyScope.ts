import type { Company } from '@biopark/domain';
import type { Context } from './context.ts';
import { invalidFields } from './refusal.ts';

/** The company that a new record is for: a tenant's own whatever it sends, or the one staff chose. */
export async function companyFor(
  { db, onlyCompany }: Context,
  chosenId: string | undefined,
): Promise<Company> {
  const company = await db
    .selectFrom('companies')
    .select(['id', 'name'])
    .where('id', '=', onlyCompany ?? chosenId ?? '')
    .executeTakeFirst();
  if (!company) throw invalidFields({ company: '请选择企业' });
  return company;
}
