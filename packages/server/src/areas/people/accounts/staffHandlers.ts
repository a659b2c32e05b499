import {
  namedRole,
  passwordPolicyCalls,
  staffCalls as calls,
  staffRoleCodes,
} from '@biopark/domain/internal';
import {
  newUserAccountSchema,
  passwordPolicySchema,
  staffActiveSchema,
  userAccountQuerySchema,
  userPasswordResetSchema,
  userRenameSchema,
  userRolesEditSchema,
} from '@biopark/domain/internal/schemas';
import { announce } from '../../../platform/backend/events.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { checkVersion, Refusal, rowById } from '../../../platform/backend/refusal.ts';
import { countOf } from '../../../platform/db/queries.ts';
import { updateRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { addUser, hashInitialPassword, releaseUnusedAccount } from './invitedUsers.ts';
import { maxPasswordDays, setMaxPasswordDays } from './passwordAge.ts';
import {
  aboutUser,
  changeRoles,
  checkedRoles,
  checkPhoneIsFree,
  endSessions,
  hashPassword,
  renameUser,
  resetPassword,
  roleNames,
} from './userChanges.ts';
import { allUsers, holdersOf, listUsers } from './userRows.ts';
import { userSorts } from './userSorts.ts';

const allStaff = (db: Db) => allUsers(db).where('id', 'in', holdersOf(db, staffRoleCodes()));

export const staffById = (db: Db, id: string) => rowById(allStaff(db), id, '用户');

/** Called after a change, which the refusal then undoes. */
async function checkAdminRemains(db: Db): Promise<void> {
  const admins = allUsers(db)
    .where('active', '=', 1)
    // One who has not accepted their invitation cannot let anybody back in.
    .where('passwordHash', '!=', '')
    .where('id', 'in', holdersOf(db, ['platformAdmin']));
  if ((await countOf(admins)) === 0)
    throw new Refusal('invalid', '至少要保留一名启用中的平台管理员');
}

export const staffHandlers = [
  handle(calls.roles, {
    title: '园区角色列表',
    access: 'staff.manage',
    run: async () => staffRoleCodes().map(namedRole),
  }),

  handle(calls.list, {
    title: '园区人员列表',
    sorts: userSorts,
    access: 'staff.manage',
    input: userAccountQuerySchema,
    run: async (context, query) => ({
      ...(await listUsers(context, allStaff(context.db), 'platformAdmin', query)),
      company: null,
    }),
  }),

  handle(calls.add, {
    title: '新增园区人员',
    access: 'staff.manage',
    input: newUserAccountSchema,
    prepare: hashInitialPassword,
    async run(context, { realname, phone, roleIds }, passwordHash) {
      const roles = checkedRoles(roleIds, staffRoleCodes());
      await releaseUnusedAccount(context, phone);
      await checkPhoneIsFree(context.db, phone);
      const { id, answer } = await addUser(context, { realname, phone, roles }, passwordHash);
      context.log({ ...aboutUser(id), note: `${realname}：${roleNames(roles)}` });
      return answer;
    },
  }),

  handle(calls.editRoles, {
    title: '编辑园区人员角色',
    access: 'staff.manage',
    input: userRolesEditSchema,
    async run(context, { userId, version, roleIds }) {
      const { db, log } = context;
      const user = await staffById(db, userId);
      checkVersion('该用户', user.version, version);
      const roles = checkedRoles(roleIds, staffRoleCodes());
      await changeRoles(context, user, roles);
      await checkAdminRemains(db);
      log({ ...aboutUser(userId), note: `${user.realname}：${roleNames(roles)}` });
    },
  }),

  handle(calls.rename, {
    title: '修改园区人员名称',
    access: 'staff.manage',
    input: userRenameSchema,
    run: async (context, { userId, realname }) =>
      renameUser(context, await staffById(context.db, userId), realname),
  }),

  handle(calls.resetPassword, {
    title: '重置园区人员密码',
    access: 'staff.manage',
    input: userPasswordResetSchema,
    prepare: hashPassword,
    run: async (context, reset, passwordHash) =>
      resetPassword(context, await staffById(context.db, reset.id), reset, passwordHash),
  }),

  handle(calls.setActive, {
    title: '停用或启用园区人员',
    access: 'staff.manage',
    input: staffActiveSchema,
    async run(context, { userId, active }) {
      const { db, log } = context;
      const user = await staffById(db, userId);
      await updateRow(db, 'users', userId, { active: active ? 1 : 0 });
      await checkAdminRemains(db);
      if (!active) await endSessions(db, userId);
      await announce(context, 'userAccessChanged', { user });
      log({ ...aboutUser(userId), action: active ? '启用账号' : '停用账号', note: user.realname });
    },
  }),

  handle(passwordPolicyCalls.get, {
    title: '查看密码有效期',
    access: 'staff.manage',
    run: async ({ db }) => ({ maxDays: await maxPasswordDays(db) }),
  }),

  handle(passwordPolicyCalls.save, {
    title: '设置密码有效期',
    access: 'staff.manage',
    input: passwordPolicySchema,
    async run({ db, log }, { maxDays }) {
      await setMaxPasswordDays(db, maxDays);
      log({ note: maxDays > 0 ? `${maxDays} 天` : '永不过期' });
    },
  }),
];
