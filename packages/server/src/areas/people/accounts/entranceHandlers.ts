import {
  countCharacters,
  entranceCalls as calls,
  matchKey,
  memberRoleCodes,
  normalizeMobile,
} from '@biopark/domain/internal';
import {
  companyLookupSchema,
  passwordRecoverySchema,
  phoneCodeRequestSchema,
  phoneCredentialsSchema,
  selfRegistrationSchema,
} from '@biopark/domain/internal/schemas';
import { inMinutes, type WorkContext } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { invalidFields, Refusal } from '../../../platform/backend/refusal.ts';
import { companyNamed } from '../../../platform/directory/companyNamed.ts';
import { fileRegistration } from './registrations.ts';
import { openSession } from './sessions.ts';
import { textCode } from './textedCodes.ts';
import { visitorRefusal } from './textLimits.ts';
import { aboutUser, checkedRoles, hashPassword, replacePassword } from './userChanges.ts';
import type { UserRow } from './userRows.ts';
import { createUser, userByLogin } from './users.ts';
import { spendCode, type Binding } from './verificationCodes.ts';

// Until a code has proved who holds a phone, every answer here is the same whether or not the
// phone has an account. So every number is texted, and all wrong codes get one message.

const MIN_SEARCH_LENGTH = 2;
const MAX_MATCHES = 20;

const proves = async (context: WorkContext, binding: Binding, code: string) =>
  (await spendCode(context, binding, code)) === null;

const wrongCode = () => invalidFields({ verificationCode: '验证码不正确或已失效' });

function activeUser(user: UserRow | undefined): UserRow {
  if (!user) throw new Refusal('invalid', '该手机号尚未注册，请先注册');
  if (!user.active) throw new Refusal('forbidden', '账号已停用，请联系管理员');
  return user;
}

export const entranceHandlers = [
  handle(calls.sendCode, {
    title: '获取短信验证码',
    access: 'public',
    input: phoneCodeRequestSchema,
    unlogged: true,
    async run(context, { mobile, purpose, ...captcha }) {
      const { db, now } = context;
      await db
        .deleteFrom('verificationCodes')
        .where('sentAt', '<', inMinutes(now, -24 * 60))
        .execute();
      const refusal = await visitorRefusal(context, captcha);
      return refusal ?? textCode(context, mobile, { holder: mobile, purpose });
    },
  }),

  handle(calls.phoneLogin, {
    title: '短信验证码登录',
    access: 'public',
    input: phoneCredentialsSchema,
    async run(context, { phone, verificationCode, remember }) {
      if (!(await proves(context, { holder: phone, purpose: 'login' }, verificationCode)))
        return wrongCode();
      const user = activeUser(await userByLogin(context.db, phone));
      if (!user.passwordHash)
        throw new Refusal('invalid', '账号尚未激活，请打开邀请链接，或通过“忘记密码”设置密码');
      context.log({ ...aboutUser(user.id), author: user });
      return { token: await openSession(context, user.id, remember ?? false) };
    },
  }),

  handle(calls.register, {
    title: '注册账号',
    access: 'public',
    input: selfRegistrationSchema,
    prepare: hashPassword,
    async run(context, { phone, verificationCode, realname, companyId, roleId }, passwordHash) {
      const { db, now } = context;
      if (!(await proves(context, { holder: phone, purpose: 'register' }, verificationCode)))
        return wrongCode();
      if (await userByLogin(db, phone))
        throw invalidFields({ phone: '该手机号已注册，请直接登录或找回密码' });
      const account = { username: phone, realname, phone, passwordHash };
      const id = await createUser(db, now, { ...account, roles: ['unattached'] });
      const author = { id, realname };
      context.log({ ...aboutUser(id), author });
      if (companyId) {
        const roles = checkedRoles(roleId ?? 'member', memberRoleCodes(), 1);
        await fileRegistration(context, author, companyId, roles);
      }
      return { token: await openSession(context, id, false) };
    },
  }),

  handle(calls.recoverPassword, {
    title: '找回密码',
    access: 'public',
    input: passwordRecoverySchema,
    prepare: hashPassword,
    async run(context, { username, verificationCode }, passwordHash) {
      const known = await userByLogin(context.db, username);
      const texted = { holder: normalizeMobile(username), purpose: 'recover' } as const;
      const proved =
        (await proves(context, texted, verificationCode)) ||
        (known &&
          (await proves(context, { holder: known.id, purpose: 'password' }, verificationCode)));
      if (!proved) return wrongCode();
      const user = activeUser(known);
      await replacePassword(context, user.id, { passwordHash, mustChangePassword: 0 });
      context.log({ ...aboutUser(user.id), author: user });
      return undefined;
    },
  }),

  handle(calls.findCompanies, {
    title: '查找要加入的企业',
    access: 'public',
    input: companyLookupSchema,
    run: async ({ db }, { name = '' }) =>
      countCharacters(matchKey(name)) < MIN_SEARCH_LENGTH
        ? []
        : db
            .selectFrom('companies')
            .select(['id', 'name'])
            .where('settled', '=', 1)
            .where(companyNamed('companies.id', name))
            .orderBy('id')
            .limit(MAX_MATCHES)
            .execute(),
  }),
];
