import { guardCalls as calls, matchKey } from '@biopark/domain/internal';
import {
  guardEditSchema,
  guardPasswordSchema,
  guardQuerySchema,
  guardStatusSchema,
  newGuardSchema,
} from '@biopark/domain/internal/schemas';
import { announce } from '../../../platform/backend/events.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { checkVersion, Refusal, rowById } from '../../../platform/backend/refusal.ts';
import { contains, listOf } from '../../../platform/db/queries.ts';
import { revise, updateRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import {
  aboutUser,
  allUsers,
  checkPhoneIsFree,
  createUser,
  endSessions,
  hashPassword,
  holdersOf,
  resetPassword,
  rolesOf,
  voidCodes,
  voidInvitations,
} from '../../people/index.ts';

const allGuards = (db: Db) => allUsers(db).where('id', 'in', holdersOf(db, ['guard']));

/** Whoever manages guards must not take over, or lock out, an account that can do more. */
async function managedGuard(db: Db, id: string) {
  const guard = await rowById(allGuards(db), id, '核验人员');
  if ((await rolesOf(db, id)).length > 1)
    throw new Refusal('invalid', '该账号还有其他角色，请由平台管理员在园区人员中修改');
  return guard;
}

export const guardHandlers = [
  handle(calls.list, {
    title: '核验人员列表',
    sorts: ['name', 'status'],
    access: 'guards.manage',
    input: guardQuerySchema,
    run({ db }, { name, phone, pageNumber, pageSize }) {
      let query = allGuards(db).orderBy('id', 'desc');
      if (name) query = query.where(contains('realnameKey', name));
      if (phone) query = query.where(contains('phone', phone));
      return listOf(query, { pageNum: pageNumber, pageSize }, (user) => ({
        id: user.id,
        name: user.realname,
        phone: user.phone,
        status: user.active ? 1 : 2,
        version: user.version,
      }));
    },
  }),

  handle(calls.add, {
    title: '添加核验人员',
    access: 'guards.manage',
    input: newGuardSchema,
    prepare: hashPassword,
    async run({ db, now, log }, { name, phone }, passwordHash) {
      await checkPhoneIsFree(db, phone);
      const id = await createUser(db, now, {
        username: phone,
        realname: name,
        phone,
        passwordHash,
        roles: ['guard'],
        mustChangePassword: true,
      });
      log({ ...aboutUser(id), note: name });
      return { id };
    },
  }),

  handle(calls.edit, {
    title: '修改核验人员',
    access: 'guards.manage',
    input: guardEditSchema,
    async run(context, { id, version, name, phone }) {
      const { db, log } = context;
      const guard = await managedGuard(db, id);
      checkVersion('该核验人员', guard.version, version);
      if (phone !== guard.phone) {
        await checkPhoneIsFree(db, phone);
        await voidCodes(db, id);
        await voidInvitations(db, [id]);
      }
      await revise(db, 'users', id, {
        realname: name,
        realnameKey: matchKey(name),
        phone,
        username: guard.username === guard.phone ? phone : guard.username,
      });
      log({ ...aboutUser(id), note: name });
      if (name !== guard.realname)
        await announce(context, 'userRenamed', {
          user: { id, realname: name },
          formerName: guard.realname,
        });
    },
  }),

  handle(calls.setStatus, {
    title: '冻结或恢复核验人员',
    access: 'guards.manage',
    input: guardStatusSchema,
    async run(context, { id, status }) {
      const { db, log } = context;
      const { realname } = await managedGuard(db, id);
      const active = status === 1 ? 1 : 0;
      await updateRow(db, 'users', id, { active });
      if (!active) await endSessions(db, id);
      await announce(context, 'userAccessChanged', { user: { id, realname } });
      log({ ...aboutUser(id), action: active ? '恢复核验人员' : '冻结核验人员', note: realname });
    },
  }),

  handle(calls.resetPassword, {
    title: '重置核验人员密码',
    access: 'guards.manage',
    input: guardPasswordSchema,
    prepare: hashPassword,
    run: async (context, { id }, passwordHash) =>
      resetPassword(context, await managedGuard(context.db, id), {}, passwordHash),
  }),
];
