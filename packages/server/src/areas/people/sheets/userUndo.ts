import { rowById } from '../../../platform/backend/refusal.ts';
import type { Db } from '../../../platform/db/store.ts';
import { undoOfRecords } from '../../../platform/imports/undoRecords.ts';
import { deleteUser } from '../accounts/membership.ts';
import { aboutUser } from '../accounts/userChanges.ts';
import { allUsers, rolesOfEach, type UserRow } from '../accounts/userRows.ts';

async function snapshots(db: Db, ids: string[]) {
  const users = await allUsers(db).where('id', 'in', ids).where('phone', 'is not', null).execute();
  const heldBy = await rolesOfEach(db, users);
  return users.map(({ id, realname, phone, companyId, active }) => ({
    id,
    label: `${realname} ${phone}`,
    state: { realname, phone, companyId, active, roles: heldBy(id).sort() },
  }));
}

/** A texted code signs a user in without a password, so the log is asked too. */
async function inUse(db: Db, ids: string[]) {
  const used = await db
    .selectFrom('users')
    .select('id')
    .where('id', 'in', ids)
    .where((eb) =>
      eb('passwordHash', '<>', '').or(
        'id',
        'in',
        db.selectFrom('auditLog').select('actorId').where('actorId', 'in', ids),
      ),
    )
    .execute();
  return new Map(used.map(({ id }) => [id, '用户已设置密码或登录过']));
}

export const userUndo = undoOfRecords({
  idOf: ({ id }: UserRow) => id,
  snapshots,
  inUse,
  async remove(context, { id, state }) {
    const user = await rowById(allUsers(context.db), id, '用户');
    // Nobody has left the company, so the park is not asked to name another contact.
    await deleteUser(context, { ...user, companyId: null });
    context.log({ ...aboutUser(id), note: state.realname });
  },
});
