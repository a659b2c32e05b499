import { accountCalls, matchKey, namedRole, roles } from '@biopark/domain/internal';
import { credentialsSchema } from '@biopark/domain/internal/schemas';
import { companyById } from '../../../platform/backend/companyScope.ts';
import { digest } from '../../../platform/backend/digest.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { modulesOffIn, parkProfileOf } from '../../../platform/backend/parkProfile.ts';
import { isDemo } from '../../../platform/backend/parkSettings.ts';
import { Refusal } from '../../../platform/backend/refusal.ts';
import { regionsOf, retiredRegionsOf } from '../../../platform/directory/regions.ts';
import { captchaRefusal, createCaptcha, solvesCaptcha } from './captcha.ts';
import { DEMO_PASSWORD, demoAccounts } from './demoAccounts.ts';
import { FAILURES_BEFORE_CAPTCHA, recentFailures, setFailures } from './loginGuard.ts';
import { openSession } from './sessions.ts';
import { canText } from './textedCodes.ts';
import { userByLogin } from './users.ts';

/** Unknown names are counted too, so that the answers do not tell which accounts exist. */
const accountOf = (user: { id: string } | undefined, username: string) =>
  user?.id ?? digest(matchKey(username));

const login = handle(accountCalls.login, {
  title: '登录',
  access: 'public',
  input: credentialsSchema,
  async prepare({ read, services }, { username, password, ...answer }) {
    // Hashing is dear, so a locked account and a wrong captcha get none.
    const { hash, admitted } = await read(async (db) => {
      const reader = { db, now: services.now() };
      const user = await userByLogin(db, username);
      const failures = await recentFailures(reader, accountOf(user, username));
      return {
        hash: user?.passwordHash,
        admitted: failures < FAILURES_BEFORE_CAPTCHA || (await solvesCaptcha(reader, answer)),
      };
    });
    const matches = admitted && (await services.passwords.verify(password, hash));
    return { matchedHash: matches ? hash : null };
  },
  async run(context, { username, captcha, checkKey, remember }, { matchedHash }) {
    const user = await userByLogin(context.db, username);
    const account = accountOf(user, username);
    const failures = await recentFailures(context, account);
    const about = user && ({ subject: 'user', subjectId: user.id } as const);

    if (failures >= FAILURES_BEFORE_CAPTCHA) {
      const refusal = await captchaRefusal(context, { captcha, checkKey });
      if (refusal) {
        context.log({ ...about, action: '登录失败', note: '图形验证码未通过' });
        return refusal;
      }
    }
    if (!user || user.passwordHash !== matchedHash) {
      await setFailures(context, account, failures + 1);
      context.log({ ...about, action: '登录失败' });
      return new Refusal('invalid', '账号或密码错误', {
        captchaRequired: failures + 1 >= FAILURES_BEFORE_CAPTCHA,
      });
    }
    if (!user.active) {
      context.log({ ...about, action: '登录失败', note: '账号已停用' });
      return new Refusal('forbidden', '账号已停用，请联系管理员');
    }

    await setFailures(context, account, 0);
    context.log({ ...about, author: user });
    return { token: await openSession(context, user.id, remember ?? false) };
  },
});

export const sessionHandlers = [
  login,

  handle(accountCalls.captcha, {
    title: '获取图形验证码',
    access: 'public',
    unlogged: true,
    run: createCaptcha,
  }),

  handle(accountCalls.parkInfo, {
    title: '园区信息',
    access: 'public',
    async run(context) {
      const accounts = demoAccounts.map(({ username, role }) => ({
        username,
        roleName: roles[role].label,
      }));
      return {
        profile: await parkProfileOf(context.db),
        sms: await canText(context),
        regions: await regionsOf(context.db),
        retiredRegions: await retiredRegionsOf(context.db),
        demo: (await isDemo(context.db)) ? { password: DEMO_PASSWORD, accounts } : null,
      };
    },
  }),

  handle(accountCalls.logout, {
    title: '退出登录',
    access: 'session',
    async run({ db, user }) {
      await db.deleteFrom('sessions').where('tokenHash', '=', user.tokenHash).execute();
    },
  }),

  handle(accountCalls.currentUser, {
    title: '当前用户',
    access: 'session',
    async run({ db, user }) {
      const { id, username, realname, phone, permissions, companyId } = user;
      const modulesOff = await modulesOffIn(db);
      return {
        currentUser: {
          id,
          username,
          realname,
          phone,
          permissions,
          companyInfo: (companyId && (await companyById(db, companyId))) || null,
          companyUser: companyId ? { userId: id } : null,
          movedOutOn: user.movedOutOn,
          ...(modulesOff.length > 0 && { modulesOff }),
          roles: user.roles.map(namedRole),
          whetherPop: user.mustChangePassword,
        },
      };
    },
  }),
];
