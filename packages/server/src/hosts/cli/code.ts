import { userByLogin } from '../../areas/people/accounts/users.ts';
import { issueCode } from '../../areas/people/accounts/verificationCodes.ts';
import { found } from '../../platform/backend/refusal.ts';
import { transact } from '../../platform/backend/transact.ts';
import { COMMAND_LINE, withPark } from './withPark.ts';

const VALID_MINUTES = 30;

export async function printCode(account: string, { data }: { data: string }): Promise<void> {
  const code = await withPark(data, ({ store, services }) =>
    transact(
      store,
      services,
      { path: 'code', title: '生成一次性验证码', author: COMMAND_LINE, writes: true },
      async (context) => {
        const user = found(await userByLogin(context.db, account), `账号“${account}”`);
        context.log({ subject: 'user', subjectId: user.id });
        return issueCode(context, { holder: user.id, purpose: 'password' }, VALID_MINUTES);
      },
    ),
  );
  console.log(`一次性验证码：${code}（${VALID_MINUTES} 分钟内有效）`);
}
