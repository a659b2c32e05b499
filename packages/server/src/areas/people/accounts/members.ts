import type { Context } from '../../../platform/backend/context.ts';
import { found, Refusal, rowById } from '../../../platform/backend/refusal.ts';
import type { Db } from '../../../platform/db/store.ts';
import { allUsers, rolesOf } from './userRows.ts';

/** A company, with the day on which it left the park. */
export const employerById = (db: Db, id: string) =>
  db
    .selectFrom('companies')
    .select(['id', 'name', 'movedOutOn'])
    .where('id', '=', id)
    .executeTakeFirst();

/** A user of a company that the caller manages. Anybody else is not found. */
export async function memberById({ db, onlyCompany }: Context, id: string) {
  const member = await rowById(allUsers(db), id, '用户');
  const inReach = !onlyCompany || member.companyId === onlyCompany;
  const company = found(
    inReach ? await employerById(db, member.companyId ?? '') : undefined,
    '用户',
  );
  const roles = await rolesOf(db, id);
  return { member, company, roles, isSuperAdmin: roles.includes('companySuperAdmin') };
}

/** The super administrator is changed only by a transfer, so a company never loses its last one. */
export async function ordinaryMember(context: Context, id: string, verb: string) {
  const target = await memberById(context, id);
  if (target.isSuperAdmin)
    throw new Refusal('invalid', `企业超级管理员不能${verb}，请先将该身份转让给其他用户`);
  if (id === context.user.id) throw new Refusal('invalid', `不能对自己的账号执行${verb}`);
  return target;
}

/** A company that has moved out needs no super administrator, so the platform may release that one too. */
export async function unbindableMember(context: Context, id: string) {
  const target = await memberById(context, id);
  return target.company.movedOutOn && !context.onlyCompany
    ? target
    : ordinaryMember(context, id, '解绑');
}
