import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { roles } from '@biopark/domain/internal';
import { DEMO_PASSWORD, demoAccounts } from '../../areas/people/accounts/demoAccounts.ts';
import { createUser } from '../../areas/people/accounts/users.ts';
import { seedDemo } from '../../demo/seedDemo.ts';
import { isDemo, isEmptyPark } from '../../platform/backend/parkSettings.ts';
import { OperatorError } from '../../platform/backend/refusal.ts';
import { randomDigits, randomHex } from '../../platform/db/ids.ts';
import { createApp } from '../http/createApp.ts';
import type { Park } from '../node/openPark.ts';
import { readSettings } from '../node/settings.ts';
import { loadSheetWriter } from '../node/writeSheetStream.ts';
import { withPark } from './withPark.ts';

interface Options {
  data: string;
  port: number;
  host: string;
  demo?: boolean;
}

/** Running from source, Vite serves the app instead. */
const adminDirectory = import.meta.url.endsWith('.ts')
  ? undefined
  : fileURLToPath(import.meta.url).replace(/server[/\\]dist[/\\].*$/, 'admin/dist');

/** Makes the first administrator of an empty park, and gives the one-time password. */
async function createAdministrator({ store, services }: Park): Promise<string | undefined> {
  const password = `P${randomHex(6)}${randomDigits(3)}`;
  const passwordHash = await services.passwords.hash(password);
  return store.write(async (db) => {
    if (!(await isEmptyPark(db))) return undefined;
    await createUser(db, services.now(), {
      username: 'admin',
      realname: '平台管理员',
      phone: null,
      passwordHash,
      roles: ['platformAdmin'],
      mustChangePassword: true,
    });
    return password;
  });
}

/** Readies an empty park, and gives what to tell the operator about signing in. */
async function prepare(park: Park, demo: boolean): Promise<string[]> {
  const { store, services } = park;
  if (await store.read(isEmptyPark)) {
    if (demo)
      await seedDemo(store, services).catch(async (error: unknown) => {
        // Another instance that started with this one may have been first.
        if (await store.read(isEmptyPark)) throw error;
      });
    const password = demo ? undefined : await createAdministrator(park);
    if (password)
      return [`管理员账号：admin`, `一次性密码：${password}（只显示这一次，首次登录须修改）`];
  }
  if (!(await store.read(isDemo))) return demo ? ['园区已有正式数据，--demo 不起作用。'] : [];
  return [
    `演示账号（密码 ${DEMO_PASSWORD}）：`,
    ...demoAccounts.map(({ username, role }) => `  ${username.padEnd(10)} ${roles[role].label}`),
  ];
}

/** How long the requests under way may take after a signal. What is cut off then is undone. */
const DRAIN_MS = 30_000;

/** `npm start` passes on a signal that the terminal has sent already, so a second one changes nothing. */
const stopSignal = () =>
  new Promise<string>((resolve) => {
    process.on('SIGINT', resolve);
    process.on('SIGTERM', resolve);
  });

export const serve = ({ data, port, host, demo = false }: Options): Promise<void> =>
  withPark(data, async (park) => {
    // With memory to spare, V8 lets a long export's garbage grow to several times the live heap.
    setFlagsFromString('--heap-growing-percent=50');
    const settings = readSettings(process.env);
    if (!demo && (await park.store.read(isDemo)))
      throw new OperatorError(
        `“${data}”中是演示园区：账号的密码是公开的，短信验证码会显示给任何人，不能当作正式园区运行。\n` +
          '要启用正式园区，请另选一个空目录（用 PostgreSQL 时另建一个空数据库）：biopark serve --data <新目录>\n' +
          '要继续试用，请加上 --demo',
      );
    const app = await createApp(park, settings, { adminDirectory, chores: true });
    // Left to the first export, loading it would hold up every call under way.
    await loadSheetWriter();
    await app.listen({ port, host }).catch((error: NodeJS.ErrnoException) => {
      throw new OperatorError(
        error.code === 'EADDRINUSE'
          ? `端口 ${port} 已被占用，请用 --port 另选一个`
          : `无法监听 ${host}:${port}：${error.message}`,
      );
    });
    // Only now, so that a start that fails has not spent the one-time password.
    const lines = await prepare(park, demo).catch(async (error: unknown) => {
      await app.close();
      throw error;
    });
    for (const line of lines) console.log(line);
    const stopped = stopSignal();
    console.log(
      `biopark 已启动：http://${host.includes(':') ? `[${host}]` : host}:${(app.server.address() as AddressInfo).port}${settings.appBase}/`,
    );
    app.log.info({ signal: await stopped }, 'stopping');
    setTimeout(() => {
      app.log.error('stopped before every request was answered');
      process.exit(1);
    }, DRAIN_MS).unref();
    await app.close();
  });
