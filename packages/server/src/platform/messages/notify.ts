import type { RoleCode } from '@biopark/domain/internal';
import type { WorkContext } from '../backend/context.ts';
import type { Subject } from '../backend/tables.ts';
import { newId } from '../db/ids.ts';
import { insertAll } from '../db/queries.ts';
import type { Db } from '../db/store.ts';

export interface Notice {
  title: string;
  body: string;
  /** A path of the app. */
  link?: string;
  subject?: Subject;
  subjectId?: string;
}

/** Puts a message in each user's inbox. It commits with the change that it tells of. */
export const notify = (
  { db, now }: Pick<WorkContext, 'db' | 'now'>,
  userIds: readonly string[],
  notice: Notice,
): Promise<void> =>
  insertAll(
    db,
    'messages',
    [...new Set(userIds)].map((userId) => ({
      ...notice,
      id: newId(now),
      userId,
      createdAt: now.toISOString(),
    })),
  );

/** The ids of a company's active administrators, and of its users with any of the further roles. */
export async function companyContacts(
  db: Db,
  companyId: string,
  also: RoleCode[] = [],
): Promise<string[]> {
  const users = await db
    .selectFrom('users')
    .innerJoin('userRoles', 'userRoles.userId', 'users.id')
    .select('users.id')
    .distinct()
    .where('companyId', '=', companyId)
    .where('active', '=', 1)
    .where('role', 'in', ['companySuperAdmin', 'companyAdmin', ...also])
    .execute();
  return users.map(({ id }) => id);
}
