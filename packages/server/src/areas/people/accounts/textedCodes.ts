import { SMS_RESEND_SECONDS, type CodeDelivery } from '@biopark/domain/internal';
import type { CallContext, WorkContext } from '../../../platform/backend/context.ts';
import { isDemo } from '../../../platform/backend/parkSettings.ts';
import { Refusal } from '../../../platform/backend/refusal.ts';
import { reserveText } from './textLimits.ts';
import { aboutUser } from './userChanges.ts';
import { draftCode, type Binding } from './verificationCodes.ts';

const VALID_MINUTES = 5;

const occasions: Record<Binding['purpose'], string> = {
  password: '修改登录密码',
  login: '登录',
  register: '注册账号',
  recover: '找回密码',
};

export const canText = async ({ db, services }: WorkContext): Promise<boolean> =>
  services.sms !== null || isDemo(db);

/**
 * Makes a code and texts it once the transaction has committed. It replaces the one before only
 * when it has gone out, so a failed send changes nothing.
 */
export async function textCode(
  context: CallContext,
  phone: string,
  binding: Binding,
): Promise<CodeDelivery> {
  if (!(await canText(context)))
    throw new Refusal(
      'invalid',
      binding.purpose === 'login'
        ? '园区未开通短信服务，请使用密码登录'
        : '园区未开通短信服务，请向平台管理员索取一次性验证码',
    );
  const { holder, purpose } = binding;
  const signedIn = purpose === 'password';
  const { code, keep } = await draftCode(context, binding, VALID_MINUTES);
  const id = await reserveText(context, {
    phone,
    purpose,
    network: signedIn ? null : context.network,
  });
  const text = `您正在${occasions[purpose]}，验证码 ${code}，${VALID_MINUTES} 分钟内有效。`;
  const demo = await isDemo(context.db);

  context.afterCommit(async () => {
    try {
      // Demo numbers are invented and may belong to somebody, so a demo never really sends.
      if (!demo) await context.services.sms?.send({ phone, code, text });
    } catch (error) {
      await context.writeAfterwards(({ db }) =>
        db.deleteFrom('sentTexts').where('id', '=', id).execute(),
      );
      throw error;
    }
    await context.writeAfterwards(async ({ db, log }) => {
      await keep(db);
      if (signedIn) log(aboutUser(holder));
    });
  });
  return { resendSeconds: SMS_RESEND_SECONDS, ...(demo && { demoMessage: text }) };
}
