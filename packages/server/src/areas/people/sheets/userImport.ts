import { csvSheetRule, matchKey, type RoleCode } from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import type { RowRemark, StoredRecord } from '../../../platform/imports/importDefinition.ts';
import { defineImport } from '../../../platform/imports/runImport.ts';
import { canTextInvitations } from '../accounts/invitationTexts.ts';
import { createInvitedUsers } from '../accounts/invitedUsers.ts';
import { aboutUser, roleNames } from '../accounts/userChanges.ts';
import {
  allUsers,
  holdersOf,
  namedRoles,
  rolesOfEach,
  type UserRow,
} from '../accounts/userRows.ts';
import { userColumns, type UserValues } from './userColumns.ts';
import { userUndo } from './userUndo.ts';

function protectionOf(employer: string | null, held: RoleCode[]): string {
  if (employer) return `该手机号已是“${employer}”的用户，不会被表格改动；请在用户列表中修改或解绑`;
  return held.includes('unattached')
    ? '该手机号已有不属于任何企业的账号，表格不能让它加入；请用“新增用户”邀请'
    : '该手机号是园区人员的账号，不会被表格改动';
}

/** Whoever's an account is, a sheet never changes it. */
async function stored({ db }: WorkContext, phones: string[]) {
  const users = await db
    .selectFrom('users')
    .leftJoin('companies', 'companies.id', 'users.companyId')
    .selectAll('users')
    .select('companies.name as employer')
    .where((eb) => eb('phone', 'in', phones).or('username', 'in', phones))
    .execute();
  const heldBy = await rolesOfEach(db, users);
  return new Map(
    users.flatMap(({ employer, ...record }) => {
      const held = heldBy(record.id);
      const account: StoredRecord<UserRow> = {
        record,
        cells: {
          realname: record.realname,
          company: employer,
          roles: roleNames(namedRoles(held).map(({ id }) => id)),
        },
        covers: (key, text) => key === 'realname' && matchKey(text) === matchKey(record.realname),
        protection: protectionOf(employer, held),
      };
      return [record.username, record.phone ?? record.username].map(
        (login) => [login, account] as const,
      );
    }),
  );
}

/** A company must be in the park, and has at most one super administrator. */
async function clashes(
  { db }: WorkContext,
  rows: { values: UserValues; name: string }[],
): Promise<RowRemark[][]> {
  const away = await db
    .selectFrom('companies')
    .select(['id', 'movedOutOn'])
    .where('settled', '=', 0)
    .execute();
  const absences = new Map(
    away.map(({ id, movedOutOn }) => [
      id,
      movedOutOn ? `该企业已于 ${movedOutOn} 迁出园区` : '园外企业不能有用户，请先办理入驻',
    ]),
  );
  const present = await allUsers(db)
    .where('id', 'in', holdersOf(db, ['companySuperAdmin']))
    .execute();
  const superAdmins = new Map(present.map(({ companyId, realname }) => [companyId, realname]));

  return rows.map(({ values: { company, roles, realname }, name }) => {
    const absence = absences.get(company.id);
    if (absence) return [{ column: '企业名称', message: absence }];
    if (!roles.includes('companySuperAdmin')) return [];
    const rival = superAdmins.get(company.id);
    if (rival)
      return [
        {
          column: '角色',
          message: `每家企业只有一位超级管理员，该企业的是${rival}；其他人可填“企业管理员”`,
        },
      ];
    superAdmins.set(company.id, `${name}的${realname}`);
    return [];
  });
}

export const userImport = defineImport({
  kind: 'user',
  title: '企业用户',
  uploadRule: csvSheetRule(),
  columns: userColumns,
  identity: ({ phone }) => phone,
  identityLabel: '手机号',
  stored,
  clashes,
  foretell: async (context, { length }) =>
    length > 0 && (await canTextInvitations(context)) ? [`${length} 位新用户会收到邀请短信`] : [],
  async create(context, rows) {
    // Last row first: the list shows the newest id on top, and so keeps the sheet's order.
    const users = [...rows].reverse();
    const ids = await createInvitedUsers(
      context,
      users.map(({ company, ...user }) => ({ ...user, companyId: company.id })),
    );
    for (const [index, { company, realname, roles }] of users.entries())
      context.log({
        ...aboutUser(ids[index] ?? ''),
        note: `${company.name} ${realname}：${roleNames(roles)}`,
      });
  },
  undo: userUndo,
});
