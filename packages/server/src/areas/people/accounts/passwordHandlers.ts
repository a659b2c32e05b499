import {
  accountCalls,
  maskMobile,
  type FieldErrors,
  type PasswordChange,
  type PasswordProof,
} from '@biopark/domain/internal';
import { passwordChangeSchema } from '@biopark/domain/internal/schemas';
import { companyById } from '../../../platform/backend/companyScope.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { invalidFields, Refusal } from '../../../platform/backend/refusal.ts';
import { updateRow } from '../../../platform/db/rows.ts';
import { recentFailures, setFailures } from './loginGuard.ts';
import { canText, textCode } from './textedCodes.ts';
import { userByLogin } from './users.ts';
import { spendCode } from './verificationCodes.ts';

async function proofFor(context: Context): Promise<PasswordProof> {
  if (!context.user.phone) return 'oldPassword';
  return (await canText(context)) ? 'sms' : 'issuedCode';
}

async function checkProof(
  context: Context,
  { verificationCode }: PasswordChange,
  knowsOld: boolean,
): Promise<FieldErrors | null> {
  const holder = context.user.id;
  if ((await proofFor(context)) === 'oldPassword') {
    const failures = await recentFailures(context, holder);
    await setFailures(context, holder, knowsOld ? 0 : failures + 1);
    return knowsOld ? null : { oldPassword: '当前密码不正确' };
  }
  const problem = verificationCode
    ? await spendCode(context, { holder, purpose: 'password' }, verificationCode)
    : '请填写6位验证码';
  return problem ? { verificationCode: problem } : null;
}

export const passwordHandlers = [
  handle(accountCalls.passwordStatus, {
    title: '是否须修改密码',
    access: 'session',
    async run(context) {
      const { db, user } = context;
      const company = user.companyId ? await companyById(db, user.companyId) : undefined;
      return {
        whetherPop: user.mustChangePassword,
        companyName: company?.name ?? null,
        username: user.username,
        maskedPhone: user.phone && maskMobile(user.phone),
        proof: await proofFor(context),
      };
    },
  }),

  handle(accountCalls.sendPasswordCode, {
    title: '发送短信验证码',
    access: 'session',
    unlogged: true,
    answersSecret: true,
    async run(context) {
      const { id, phone } = context.user;
      if (!phone) throw new Refusal('invalid', '账号未绑定手机号，请使用当前密码验证');
      return textCode(context, phone, { holder: id, purpose: 'password' });
    },
  }),

  handle(accountCalls.changePassword, {
    title: '修改密码',
    access: 'session',
    input: passwordChangeSchema,
    async prepare({ read, services: { passwords }, user }, { password, oldPassword }) {
      const present = (await read((db) => userByLogin(db, user.username)))?.passwordHash;
      return {
        unchanged: await passwords.verify(password, present),
        knowsOld: oldPassword ? await passwords.verify(oldPassword, present) : false,
        passwordHash: await passwords.hash(password),
      };
    },
    async run(context, change, { unchanged, knowsOld, passwordHash }) {
      const { db, user, now } = context;
      const fieldErrors = await checkProof(context, change, knowsOld);
      if (fieldErrors) return invalidFields(fieldErrors);
      // After the proof, or this would test guesses; thrown, so that the code is not spent.
      if (unchanged) throw invalidFields({ password: '新密码不能与当前密码相同' });

      await updateRow(db, 'users', user.id, {
        passwordHash,
        mustChangePassword: 0,
        passwordChangedAt: now.toISOString(),
      });
      await db
        .deleteFrom('sessions')
        .where('userId', '=', user.id)
        .where('tokenHash', '!=', user.tokenHash)
        .execute();
      context.log({ subject: 'user', subjectId: user.id });
      return undefined;
    },
  }),
];
