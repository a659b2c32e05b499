import { companyUserCalls, isMobile, maskMobile, normalizeMobile } from '@biopark/domain/internal';
import { oneTimeCodeRequestSchema } from '@biopark/domain/internal/schemas';
import { handle } from '../../../platform/backend/handler.ts';
import { invalidFields } from '../../../platform/backend/refusal.ts';
import { aboutUser } from './userChanges.ts';
import { userByLogin } from './users.ts';
import { issueCode } from './verificationCodes.ts';

const validMinutes = 30;

/** Stands in for a text message, where the phone is lost or the park has no sender. */
export const issueCodeHandler = handle(companyUserCalls.issueCode, {
  title: '生成一次性验证码',
  access: 'users.manage',
  answersSecret: true,
  input: oneTimeCodeRequestSchema,
  async run(context, { username }) {
    const user = await userByLogin(context.db, username);
    if (user) {
      context.log({ ...aboutUser(user.id), note: user.realname });
      const code = await issueCode(context, { holder: user.id, purpose: 'password' }, validMinutes);
      return { code, validMinutes, realname: user.realname };
    }
    if (!isMobile(username)) throw invalidFields({ username: '账号不存在，请核对手机号或用户名' });
    const holder = normalizeMobile(username);
    context.log({ note: `供 ${maskMobile(holder)} 注册` });
    const code = await issueCode(context, { holder, purpose: 'register' }, validMinutes);
    return { code, validMinutes, realname: null };
  },
});
