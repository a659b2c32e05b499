import { Refusal } from '../../platform/backend/refusal.ts';
import type { SmsSender } from '../../platform/backend/services.ts';
import type { SmsSettings } from './settings.ts';

const TIMEOUT_MS = 10_000;

/** A webhook gets the whole message, and Aliyun its `variables`, or without any its `code`. */
type Message = Parameters<SmsSender['send']>[0] & { variables?: Record<string, string> };

async function deliver(settings: SmsSettings, message: Message): Promise<void> {
  if (settings.provider === 'webhook') {
    const response = await fetch(settings.url, {
      method: 'POST',
      headers: {
        'Content-Type': 'application/json',
        ...(settings.token && { Authorization: `Bearer ${settings.token}` }),
      },
      body: JSON.stringify(message),
      // A redirect, as to a gateway's sign-in page, would turn the POST into a GET that succeeds.
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return;
  }
  const { default: RpcClient } = await import('@alicloud/pop-core');
  const { endpoint, accessKeyId, accessKeySecret, signName, templateCode } = settings;
  const client = new RpcClient({
    endpoint,
    accessKeyId,
    accessKeySecret,
    apiVersion: '2017-05-25',
  });
  const { Code } = await client.request<{ Code?: string }>(
    'SendSms',
    {
      PhoneNumbers: message.phone,
      SignName: signName,
      TemplateCode: templateCode,
      TemplateParam: JSON.stringify(message.variables ?? { code: message.code }),
    },
    { method: 'POST', timeout: TIMEOUT_MS },
  );
  // The library passes an answer without a code, which only something other than Aliyun gives.
  if (Code !== 'OK') throw Object.assign(new Error(), { code: 'UnexpectedAnswer' });
}

export function smsSender(settings: SmsSettings, warn: (message: string) => void): SmsSender {
  const through = (route: SmsSettings) => (message: Message) =>
    deliver(route, message).catch((error: Error & { code?: string }) => {
      // Aliyun's error text can repeat the request, and with it the code.
      warn(
        `SMS was not sent: ${settings.provider === 'aliyun' ? (error.code ?? error.name) : error.message}`,
      );
      if (error.code === 'isv.BUSINESS_LIMIT_CONTROL')
        throw new Refusal('tooMany', '该手机号接收验证码过于频繁，请稍后再试');
      throw new Refusal('invalid', '短信发送失败，请稍后重试或联系平台管理员');
    });
  const send = through(settings);
  const noticesThrough =
    (route: SmsSettings, template = ''): SmsSender['sendNotice'] =>
    ({ phone, variables }) => {
      const text = Object.entries(variables).reduce(
        (filled, [name, value]) => filled.replaceAll(`\${${name}}`, value),
        template,
      );
      return through(route)({ phone, code: variables.code, text, variables });
    };
  if (settings.provider === 'webhook') {
    const { noticeText } = settings;
    const sendNotice = noticeText ? noticesThrough(settings, noticeText) : undefined;
    return { send, sendInvitation: send, sendNotice };
  }

  const { invitationTemplateCode: invitation, noticeTemplateCode: notice } = settings;
  return {
    send,
    sendInvitation: invitation ? through({ ...settings, templateCode: invitation }) : undefined,
    sendNotice: notice ? noticesThrough({ ...settings, templateCode: notice }) : undefined,
  };
}
