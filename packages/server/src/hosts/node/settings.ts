import { OperatorError } from '../../platform/backend/refusal.ts';

export type SmsSettings =
  | { provider: 'webhook'; url: string; token: string | undefined; noticeText?: string }
  | {
      provider: 'aliyun';
      endpoint: string;
      accessKeyId: string;
      accessKeySecret: string;
      signName: string;
      templateCode: string;
      invitationTemplateCode: string | undefined;
      noticeTemplateCode?: string;
    };

const LOG_LEVELS = ['info', 'warn', 'error'] as const;

export interface Settings {
  /** `info` adds a line for each request. */
  logLevel: (typeof LOG_LEVELS)[number];
  databaseUrl: string | undefined;
  /** Both bases start with a slash and have none at the end. */
  appBase: string;
  apiBase: string;
  /** Whether a JSON POST may come without the envelope. */
  allowPlainJson: boolean;
  trustProxy: boolean;
  /** The portals on other origins whose pages may call the API. */
  allowedOrigins: string[];
  /** The origin at which users reach the park, for links in invitations. */
  publicOrigin: string | undefined;
  sms: SmsSettings | null;
}

type Environment = Record<string, string | undefined>;

function basePath(env: Environment, name: string, fallback: string): string {
  const path = env[name] || fallback;
  if (!/^(\/[\w.-]+)+\/?$/.test(path))
    throw new OperatorError(`${name} 须是以 / 开头的路径，如 ${fallback}`);
  return path.replace(/\/$/, '');
}

function allowedOrigins({ BIOPARK_ALLOWED_ORIGINS: list = '' }: Environment): string[] {
  return list
    .split(',')
    .map((entry) => entry.trim())
    .filter(Boolean)
    .map((entry) => {
      if (!/^https?:\/\/[^/?#@*]+\/?$/i.test(entry) || !URL.canParse(entry))
        throw new OperatorError(
          `BIOPARK_ALLOWED_ORIGINS 中的“${entry}”不是来源，请写成 https://portal.example 这样的格式`,
        );
      // As a browser sends it: lower case, and without a default port.
      return new URL(entry).origin;
    });
}

function logLevel({ BIOPARK_LOG: wanted }: Environment): Settings['logLevel'] {
  const level = LOG_LEVELS.find((known) => known === (wanted || 'warn'));
  if (!level) throw new OperatorError(`BIOPARK_LOG 须是 ${LOG_LEVELS.join('、')} 之一`);
  return level;
}

/** The message leaves the value out, since it may hold a secret. */
function webAddress(name: string, value: string): string {
  const url = URL.canParse(value) ? new URL(value) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
    throw new OperatorError(
      `${name} 须是以 https:// 或 http:// 开头的完整地址，且不含用户名和密码`,
    );
  return url.href;
}

function smsSettings(env: Environment): SmsSettings | null {
  const needed = (name: string) => {
    const value = env[name];
    if (!value) throw new OperatorError(`短信设置不完整：缺少 ${name}`);
    return value;
  };
  if (env.BIOPARK_SMS_WEBHOOK) {
    const url = webAddress('BIOPARK_SMS_WEBHOOK', env.BIOPARK_SMS_WEBHOOK);
    const noticeText = env.BIOPARK_SMS_NOTICE_TEMPLATE || undefined;
    return { provider: 'webhook', url, token: env.BIOPARK_SMS_TOKEN, noticeText };
  }
  if (!Object.keys(env).some((name) => name.startsWith('BIOPARK_ALIYUN_') && env[name]))
    return null;
  return {
    provider: 'aliyun',
    endpoint: webAddress(
      'BIOPARK_ALIYUN_ENDPOINT',
      env.BIOPARK_ALIYUN_ENDPOINT || 'https://dysmsapi.aliyuncs.com',
    ),
    accessKeyId: needed('BIOPARK_ALIYUN_KEY_ID'),
    accessKeySecret: needed('BIOPARK_ALIYUN_KEY_SECRET'),
    signName: needed('BIOPARK_ALIYUN_SIGN_NAME'),
    templateCode: needed('BIOPARK_ALIYUN_TEMPLATE'),
    invitationTemplateCode: env.BIOPARK_ALIYUN_INVITE_TEMPLATE || undefined,
    noticeTemplateCode: env.BIOPARK_ALIYUN_NOTICE_TEMPLATE || undefined,
  };
}

export const readSettings = (env: Environment): Settings => ({
  databaseUrl: env.DATABASE_URL || undefined,
  appBase: basePath(env, 'BIOPARK_APP_BASE', '/bio-loans-mg/'),
  apiBase: basePath(env, 'BIOPARK_API_BASE', '/bio-loans/'),
  allowPlainJson: env.BIOPARK_PLAIN_JSON === 'true',
  trustProxy: env.BIOPARK_TRUST_PROXY === 'true',
  allowedOrigins: allowedOrigins(env),
  logLevel: logLevel(env),
  publicOrigin: env.BIOPARK_PUBLIC_URL
    ? new URL(webAddress('BIOPARK_PUBLIC_URL', env.BIOPARK_PUBLIC_URL)).origin
    : undefined,
  sms: smsSettings(env),
});
