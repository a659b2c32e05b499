import { permissionsOf } from '@biopark/domain';
import { inMinutes, type Actor, type WorkContext } from '../backend/context.ts';
import { digest } from '../backend/digest.ts';
import { randomHex } from '../db/ids.ts';
import type { Db } from '../db/store.ts';
import { demandChangeIfExpired } from './passwordAge.ts';

const SESSION_MINUTES = 12 * 60;
const REMEMBERED_MINUTES = 30 * 24 * 60;

/** Gives the token. Only its digest is stored, so a copy of the database signs nobody in. */
export async function openSession(
  context: WorkContext,
  userId: string,
  remember: boolean,
): Promise<string> {
  const { db, now } = context;
  await demandChangeIfExpired(context, userId);
  const token = randomHex(32);
  await db
    .deleteFrom('sessions')
    .where('userId', '=', userId)
    .where('expiresAt', '<', now.toISOString())
    .execute();
  await db
    .insertInto('sessions')
    .values({
      tokenHash: digest(token),
      userId,
      expiresAt: inMinutes(now, remember ? REMEMBERED_MINUTES : SESSION_MINUTES),
    })
    .execute();
  return token;
}

/** Read afresh for each request, so that a change of roles or company holds at once. */
export async function actorOf(db: Db, token: string, now: Date): Promise<Actor | undefined> {
  const rows = await db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.userId')
    .leftJoin('userRoles', 'userRoles.userId', 'users.id')
    .leftJoin('companies', 'companies.id', 'users.companyId')
    .select([
      'users.id',
      'username',
      'realname',
      'phone',
      'companyId',
      'companies.name as companyName',
      'movedOutOn',
      'mustChangePassword',
      'tokenHash',
      'role',
    ])
    .where('tokenHash', '=', digest(token))
    .where('expiresAt', '>', now.toISOString())
    .where('active', '=', 1)
    .orderBy('role')
    .execute();
  if (!rows[0]) return undefined;
  const { role: _role, mustChangePassword, ...user } = rows[0];
  const roles = rows.flatMap(({ role }) => role ?? []);
  return {
    ...user,
    roles,
    permissions: permissionsOf(roles),
    mustChangePassword: mustChangePassword === 1,
  };
}
