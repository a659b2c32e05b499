import {
  companyRoleCodes,
  companyUserCalls as calls,
  MAX_MEMBER_ROLES,
  memberRoleCodes,
  namedRole,
} from '@biopark/domain/internal';
import {
  headcountQuerySchema,
  newUserAccountSchema,
  userAccountQuerySchema,
  userPasswordResetSchema,
  userRefSchema,
  userRenameSchema,
  userRolesEditSchema,
} from '@biopark/domain/internal/schemas';
import { companyFor } from '../../../platform/backend/companyScope.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { foresee } from '../../../platform/backend/events.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { checkVersion, invalidFields, Refusal } from '../../../platform/backend/refusal.ts';
import { listOf } from '../../../platform/db/queries.ts';
import { companyNamed } from '../../../platform/directory/companyNamed.ts';
import { isOutside } from '../companies/companies.ts';
import { addUser, hashInitialPassword, releaseUnusedAccount } from './invitedUsers.ts';
import { employerById, memberById, ordinaryMember, unbindableMember } from './members.ts';
import { deleteUser, invite, transferSuperAdmin, unbindUser } from './membership.ts';
import {
  aboutUser,
  changeRoles,
  checkedRoles,
  hashPassword,
  renameUser,
  resetPassword,
  roleNames,
} from './userChanges.ts';
import { allUsers, listUsers } from './userRows.ts';
import { userByLogin } from './users.ts';
import { userSorts } from './userSorts.ts';

const grantedRoles = ({ onlyCompany }: Context, roleIds: string) =>
  checkedRoles(roleIds, memberRoleCodes(), onlyCompany ? MAX_MEMBER_ROLES : undefined);

export const companyUserHandlers = [
  handle(calls.companies, {
    title: '入驻企业及用户数',
    access: 'users.manage',
    input: headcountQuerySchema,
    run({ db }, { name, ...paging }) {
      let query = db
        .selectFrom('companies')
        .select(['id', 'name', 'movedOutOn'])
        .select((eb) =>
          eb
            .selectFrom('users')
            .select(eb.fn.countAll().as('total'))
            .whereRef('users.companyId', '=', 'companies.id')
            .as('userCount'),
        )
        .where((eb) => eb.not(isOutside))
        .orderBy('settled', 'desc')
        .orderBy('id');
      if (name) query = query.where(companyNamed('companies.id', name));
      return listOf(query, paging, (row) => ({
        ...row,
        userCount: Number(row.userCount),
        movedOutOn: row.movedOutOn ?? undefined,
      }));
    },
  }),

  handle(calls.roles, {
    title: '企业角色列表',
    access: 'members.manage',
    run: async () => companyRoleCodes().map(namedRole),
  }),

  handle(calls.list, {
    title: '企业用户列表',
    sorts: userSorts,
    access: 'members.manage',
    input: userAccountQuerySchema,
    async run(context, query) {
      const { db, onlyCompany } = context;
      const employer = await employerById(db, onlyCompany ?? query.companyId ?? '');
      if (!employer) return { list: [], total: 0, company: null };
      const { movedOutOn, ...company } = employer;
      const members = allUsers(db).where('companyId', '=', company.id);
      return {
        ...(await listUsers(context, members, 'companySuperAdmin', query)),
        company,
        movedOutOn: movedOutOn ?? undefined,
      };
    },
  }),

  handle(calls.passwordsDue, {
    title: '须修改密码的企业用户',
    sorts: userSorts,
    access: 'members.manage',
    input: userAccountQuerySchema,
    run(context, query) {
      const companyId = context.onlyCompany ?? query.companyId;
      const members = companyId
        ? allUsers(context.db).where('companyId', '=', companyId)
        : allUsers(context.db).where('companyId', 'is not', null);
      return listUsers(context, members, 'companySuperAdmin', { ...query, passwordState: 'due' });
    },
  }),

  handle(calls.add, {
    title: '新增企业用户',
    access: 'members.manage',
    input: newUserAccountSchema,
    prepare: hashInitialPassword,
    async run(context, { realname, phone, roleIds, companyId }, passwordHash) {
      const company = await companyFor(context, companyId);
      const roles = grantedRoles(context, roleIds);
      await releaseUnusedAccount(context, phone);
      const known = await userByLogin(context.db, phone);
      if (known) {
        await invite(context, known, company, roles);
        return { invited: true };
      }
      const user = { realname, phone, roles, companyId: company.id };
      const { id, answer } = await addUser(context, user, passwordHash);
      context.log({ ...aboutUser(id), note: `${company.name} ${realname}：${roleNames(roles)}` });
      return answer;
    },
  }),

  handle(calls.editRoles, {
    title: '编辑企业用户角色',
    access: 'members.manage',
    input: userRolesEditSchema,
    async run(context, { userId, version, roleIds }) {
      const { member, roles: held } = await ordinaryMember(context, userId, '编辑角色');
      checkVersion('该用户', member.version, version);
      if (context.onlyCompany && held.length > MAX_MEMBER_ROLES)
        throw new Refusal('invalid', `该用户的角色超过${MAX_MEMBER_ROLES}个，请联系平台管理员调整`);
      const roles = grantedRoles(context, roleIds);
      await changeRoles(context, member, roles);
      const note = `${member.realname}：${roleNames(held)} → ${roleNames(roles)}`;
      context.log({ ...aboutUser(userId), note });
    },
  }),

  handle(calls.rename, {
    title: '修改企业用户名称',
    access: 'members.manage',
    input: userRenameSchema,
    async run(context, { userId, realname }) {
      const { member, isSuperAdmin } = await memberById(context, userId);
      if (context.onlyCompany && isSuperAdmin && userId !== context.user.id)
        throw new Refusal('invalid', '企业超级管理员的名称只能由本人或平台管理员修改');
      await renameUser(context, member, realname);
    },
  }),

  handle(calls.resetPassword, {
    title: '重置企业用户密码',
    access: 'members.manage',
    input: userPasswordResetSchema,
    prepare: hashPassword,
    async run(context, reset, passwordHash) {
      const { member, isSuperAdmin } = await memberById(context, reset.id);
      if (context.onlyCompany && isSuperAdmin)
        throw new Refusal('invalid', '企业超级管理员的密码只能由本人或平台管理员修改');
      if (!context.onlyCompany && !isSuperAdmin)
        throw new Refusal('invalid', '普通用户的密码由企业管理员重置，也可为其生成一次性验证码');
      if (context.onlyCompany && reset.phone)
        throw invalidFields({ phone: '只有平台管理员可以更换手机号' });
      await resetPassword(context, member, reset, passwordHash);
    },
  }),

  handle(calls.foreseeLeaving, {
    title: '预览用户离开企业的影响',
    access: 'members.manage',
    input: userRefSchema,
    async run(context, { userId }) {
      const { member, company } = await memberById(context, userId);
      return foresee(context, 'userLeftCompany', { user: member, companyId: company.id });
    },
  }),

  handle(calls.unbind, {
    title: '解绑企业用户',
    access: 'members.manage',
    input: userRefSchema,
    afterMoveOut: true,
    async run(context, { userId }) {
      const { member, company } = await unbindableMember(context, userId);
      await unbindUser(context, member, company.id);
      context.log({ ...aboutUser(userId), note: `${company.name} ${member.realname}` });
    },
  }),

  handle(calls.delete, {
    title: '删除企业用户',
    access: 'members.manage',
    input: userRefSchema,
    async run(context, { userId }) {
      const { member, company } = await ordinaryMember(context, userId, '删除');
      await deleteUser(context, member);
      context.log({ ...aboutUser(userId), note: `${company.name} ${member.realname}` });
    },
  }),

  handle(calls.transfer, {
    title: '转让企业超级管理员',
    access: 'members.manage',
    input: userRefSchema,
    async run(context, { userId }) {
      const { member, company } = await memberById(context, userId);
      await transferSuperAdmin(context, member, company);
    },
  }),
];
