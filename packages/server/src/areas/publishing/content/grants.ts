import type { ArticleColumn, Option } from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import { Refusal } from '../../../platform/backend/refusal.ts';

export type GrantedColumn = ArticleColumn | 'banners' | 'jobs' | 'companies';

/** Those of some columns that the caller may maintain, in the menu's order. */
export async function grantedAmong<Id extends GrantedColumn>(
  { db, user }: Pick<Context, 'db' | 'user'>,
  columns: readonly Id[],
): Promise<Option<Id>[]> {
  if (!user.permissions.includes('content.edit')) return [];
  let query = db
    .selectFrom('siteColumns as c')
    .innerJoin('siteLocations as l', 'l.id', 'c.locationId')
    .select(['c.id as value', 'c.title as label'])
    .where('c.id', 'in', columns)
    .orderBy('l.sortOrder')
    .orderBy('c.sortOrder');
  // Whoever hands out the grants needs none.
  if (!user.permissions.includes('staff.manage'))
    query = query.where(
      'c.id',
      'in',
      db.selectFrom('columnGrants').select('columnId').where('adminId', '=', user.id),
    );
  return query.$castTo<Option<Id>>().execute();
}

/** As `grantedAmong`, but refuses a caller who has none of them. */
export async function requireGrant<Id extends GrantedColumn>(
  context: Context,
  columns: readonly Id[],
): Promise<Option<Id>[]> {
  const granted = await grantedAmong(context, columns);
  if (granted.length === 0)
    throw new Refusal('forbidden', '没有该栏目的维护权限，请联系平台管理员在“内容维护”中授权');
  return granted;
}

export const isGranted = async (context: Context, column: GrantedColumn): Promise<boolean> =>
  (await grantedAmong(context, [column])).length > 0;
