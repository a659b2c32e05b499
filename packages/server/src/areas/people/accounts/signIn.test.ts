import { expect, test } from 'vitest';
import { freshPark } from '../../../testing/testPark.ts';

const login = (park, credentials) =>
  park.client().accounts.login({ username: 'finance', password: 'Demo2026', ...credentials });

async function solvedCaptcha(park) {
  const { checkKey } = await park.client().accounts.captcha();
  return { checkKey, captcha: (await park.rows('captchas', { id: checkKey }))[0].answer };
}

test('signs in by name or phone, and stores neither password nor token', async () => {
  const park = await freshPark();
  const api = await park.as(' Tenant1 ');
  const user = await api.accounts.currentUser();
  expect(user).toMatchObject({
    username: 'tenant1',
    companyInfo: { name: '成都犇鑫生物科技有限公司' },
    roles: [{ roleName: '企业超级管理员' }],
  });
  expect((await (await park.as(`+86 ${user.phone}`)).accounts.currentUser()).id).toBe(user.id);
  const stored = JSON.stringify(
    await Promise.all(
      ['users', 'sessions', 'auditLog', 'writeReceipts'].map((table) => park.rows(table)),
    ),
  );
  expect(stored).not.toMatch(new RegExp(`Demo2026|${api.token}`));
});

test.each(['finance', 'nobody'])(
  'the third failure for %s asks for a captcha',
  async (username) => {
    const park = await freshPark();
    for (const captchaRequired of [false, false, true]) {
      await expect(login(park, { username, password: 'wrong' })).rejects.toMatchObject({
        message: '账号或密码错误',
        details: { captchaRequired },
      });
    }
    await expect(login(park, { username })).rejects.toMatchObject({
      fieldErrors: { captcha: '请输入图形验证码' },
    });
  },
);

test('a captcha allows one try, and ten failures lock the account for a while', async () => {
  const park = await freshPark();
  let captcha;
  for (let attempt = 0; attempt < 9; attempt++) {
    captcha = await solvedCaptcha(park);
    await expect(login(park, { ...captcha, password: 'wrong' })).rejects.toThrow('账号或密码错误');
  }
  await expect(login(park, captcha)).rejects.toThrow('图形验证码不正确');
  await expect(login(park, { ...(await solvedCaptcha(park)), password: 'wrong' })).rejects.toThrow(
    '账号或密码错误',
  );
  await expect(login(park, await solvedCaptcha(park))).rejects.toMatchObject({
    kind: 'tooMany',
    message: expect.stringContaining('15 分钟'),
  });
  park.passMinutes(15);
  expect((await login(park)).token).toBeTruthy();
});

test('guesses sent at once are counted one by one', async () => {
  const park = await freshPark();
  const answers = await Promise.allSettled(
    Array.from({ length: 8 }, () => login(park, { password: 'wrong' })),
  );
  expect(answers.filter(({ reason }) => reason.message === '账号或密码错误')).toHaveLength(3);
  expect((await login(park, await solvedCaptcha(park))).token).toBeTruthy();
});

test('a session ends at log-out or after twelve hours; a remembered one lasts', async () => {
  const park = await freshPark();
  const [leaving, staying] = [await park.as('finance'), await park.as('finance')];
  const remembered = park.client((await login(park, { remember: true })).token);
  await leaving.accounts.logout();
  await expect(leaving.accounts.currentUser()).rejects.toMatchObject({
    kind: 'unauthenticated',
    status: 401,
  });
  expect((await staying.accounts.currentUser()).username).toBe('finance');
  park.passMinutes(12 * 60);
  await expect(staying.bills.water.export({})).rejects.toMatchObject({ kind: 'unauthenticated' });
  expect((await remembered.accounts.currentUser()).username).toBe('finance');
});
