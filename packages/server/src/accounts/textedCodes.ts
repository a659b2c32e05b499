import { SMS_RESEND_SECONDS, type CodeDelivery } from '@biopark/domain';
import type { WorkContext } from '../backend/context.ts';
import { isDemo } from '../backend/parkSettings.ts';
import { Refusal } from '../backend/refusal.ts';
import { issueCode, type Binding } from './verificationCodes.ts';

const VALID_MINUTES = 5;

const occasions: Record<Binding['purpose'], string> = {
  password: '修改登录密码',
  login: '登录',
  register: '注册账号',
  recover: '找回密码',
};

export const canText = async ({ db, services }: WorkContext): Promise<boolean> =>
  services.sms !== null || isDemo(db);

/** Makes a code and texts it once the transaction has committed. */
export async function textCode(
  context: WorkContext,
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
  const code = await issueCode(context, binding, VALID_MINUTES);
  const text = `您正在${occasions[binding.purpose]}，验证码 ${code}，${VALID_MINUTES} 分钟内有效。`;
  // Demo numbers are invented and may belong to somebody, so a demo never really sends.
  if (await isDemo(context.db)) return { resendSeconds: SMS_RESEND_SECONDS, demoMessage: text };
  context.afterCommit(async () => context.services.sms?.send({ phone, code, text }));
  return { resendSeconds: SMS_RESEND_SECONDS };
}
