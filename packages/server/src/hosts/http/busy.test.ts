import { readdirSync } from 'node:fs';
import { request } from 'node:http';
import { fileCalls, TOKEN_HEADER } from '@biopark/domain/internal';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { takingTurns } from '../../platform/backend/turns.ts';
import { scratchLocation } from '../../testing/locations.ts';
import { sharedPark } from '../../testing/testPark.ts';

const park = sharedPark({ companies: 3, months: 1 });

function latch() {
  let open;
  return Object.assign(new Promise((resolve) => (open = resolve)), { open });
}

/** Holds each export, with its transaction open, until `released` opens. Gives how each then ended. */
function holdExports(released) {
  const endings = [];
  const { write } = park.services.sheets;
  const spy = vi.spyOn(park.services.sheets, 'write').mockImplementation(async (...sheets) => {
    await released;
    const written = write(...sheets);
    endings.push(
      await written.then(
        () => 'written',
        ({ message }) => message,
      ),
    );
    return written;
  });
  onTestFinished(() => {
    released.open();
    spy.mockRestore();
  });
  return { begun: () => spy.mock.calls.length, endings };
}

test('work waits its turn, also after a failure, and is refused once too much waits', async () => {
  const [inTurn, first] = [takingTurns(1, 2), latch()];
  const failing = inTurn(() => first.then(() => Promise.reject(new Error('fault'))));
  const waiting = [1, 2].map((number) => inTurn(async () => number));
  await expect(inTurn(async () => 3)).rejects.toThrow('服务器正忙');
  first.open();
  await expect(failing).rejects.toThrow('fault');
  expect(await Promise.all(waiting)).toEqual([1, 2]);
});

test('a slow read leaves the process free, and reports its faults', async () => {
  const counting = sql`with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < 3000000) select count(*) as total from numbers`;
  const order = [];
  const slow = park.store.read(
    async (db) => {
      setImmediate(() => order.push('other work'));
      const { rows } = await counting.execute(db);
      order.push(rows[0].total);
    },
    { slow: true },
  );
  await slow;
  expect(order).toEqual(['other work', 3_000_000]);
  const faulty = (db) => sql`select * from nowhere`.execute(db);
  await expect(park.store.read(faulty, { slow: true })).rejects.toThrow('nowhere');
});

test('exports run two at a time beside lists, slow screens and the health check, and too many are refused', async () => {
  const admin = await park.as('admin');
  const released = latch();
  const { begun } = holdExports(released);
  const refusals = [];
  const exports = Array.from({ length: 24 }, () =>
    admin.bills.water.export({}).catch(({ message }) => void refusals.push(message)),
  );
  await expect.poll(() => refusals).toEqual(Array(2).fill('服务器正忙，请稍后再试'));
  await expect.poll(begun).toBe(2);
  expect((await admin.bills.water.list({})).total).toBeGreaterThan(0);
  expect((await admin.workbench.log({})).total).toBeGreaterThan(0);
  expect((await fetch(`${park.origin}/health`)).status).toBe(200);
  released.open();
  expect((await Promise.all(exports)).filter(Boolean)).toHaveLength(22);
});

test('searches of the whole log run one at a time, and leave readers for exports and slow screens', async () => {
  const admin = await park.as('admin');
  const released = latch();
  const { begun } = holdExports(released);
  const exports = [1, 2].map(() => admin.bills.water.export({}));
  await expect.poll(begun).toBe(2);

  let [holding, searching] = [true, 0];
  const { read } = park.store;
  const spy = vi.spyOn(park.store, 'read').mockImplementation((work, options) =>
    read(async (db) => {
      if (options?.slow && holding && ++searching) await released;
      return work(db);
    }, options),
  );
  onTestFinished(() => spy.mockRestore());
  const refusals = [];
  const searches = Array.from({ length: 13 }, () =>
    admin.workbench.log({ keyword: '登录' }).catch(({ message }) => void refusals.push(message)),
  );
  await expect.poll(() => refusals).toEqual(Array(2).fill('服务器正忙，请稍后再试'));
  await expect.poll(() => searching).toBe(1);

  holding = false;
  const ofDay = await admin.workbench.log({ keyword: '登录', date: '2026-03-18' });
  expect(ofDay.total).toBeGreaterThan(0);
  expect((await (await park.as('tenant1')).workbench.applications({})).total).toBeGreaterThan(0);
  released.open();
  expect((await Promise.all(searches)).filter(Boolean)).toHaveLength(11);
  await Promise.all(exports);
});

test('a session’s slow screens are read one after another, and hold up no other session', async () => {
  const [one, other] = [await park.as('tenant1'), await park.as('tenant1')];
  const released = latch();
  let begun = 0;
  const { read } = park.store;
  const spy = vi.spyOn(park.store, 'read').mockImplementation((work, options) =>
    read(async (db) => {
      if (options?.slow && ++begun === 1) await released;
      return work(db);
    }, options),
  );
  onTestFinished(() => {
    released.open();
    spy.mockRestore();
  });
  const pages = Array.from({ length: 8 }, () => one.workbench.applications({}));
  await expect.poll(() => begun).toBe(1);
  const { total } = await other.workbench.applications({});
  expect(begun).toBe(2);
  released.open();
  expect((await Promise.all(pages)).map((page) => page.total)).toEqual(Array(8).fill(total));
});

test('an export ends when its caller hangs up', async () => {
  const { bills } = await park.as('finance');
  const released = latch();
  const { begun, endings } = holdExports(released);
  const caller = new AbortController();
  const abandoned = bills.water.export({}, { signal: caller.signal }).catch(() => 'gone');
  await expect.poll(begun).toBe(1);
  const aborted = vi.spyOn(AbortController.prototype, 'abort');
  onTestFinished(() => aborted.mockRestore());
  caller.abort();
  expect(await abandoned).toBe('gone');
  await expect
    .poll(() => aborted.mock.calls.some(([why]) => why?.message === '请求已取消'))
    .toBe(true);
  released.open();
  await expect.poll(() => endings).toEqual(['请求已取消']);
});

test('a sign-in that lacks its captcha costs no hash', async () => {
  const { login } = park.client().accounts;
  const attempt = () => login({ username: 'nobody', password: 'Wrong2026' });
  const verify = vi.spyOn(park.services.passwords, 'verify');
  onTestFinished(() => verify.mockRestore());
  for (let turn = 0; turn < 3; turn++) await expect(attempt()).rejects.toThrow('账号或密码错误');
  await expect(attempt()).rejects.toThrow('请输入图形验证码');
  expect(verify).toHaveBeenCalledTimes(3);
});

test('many uploads at once are all stored whole, and none stays behind, not even a refused one', async () => {
  const { files } = await park.as('tenant1');
  const { directory } = await scratchLocation({ sqlite: true });
  vi.stubEnv('TMPDIR', directory);
  onTestFinished(() => vi.unstubAllEnvs());
  const texts = Array.from({ length: 12 }, (_, index) => `第 ${index} 份`.repeat(5000));
  const stored = await Promise.all(texts.map((text) => files.upload(new File([text], 'a.txt'))));
  const read = stored.map(async ({ id }) =>
    Buffer.from(await park.services.files.get(id)).toString(),
  );
  expect(await Promise.all(read)).toEqual(texts);
  await expect(files.upload(new File(['不是图片'], 'a.png'))).rejects.toThrow('与扩展名不符');
  await expect.poll(() => readdirSync(directory)).toEqual([]);
});

test('senders who stall hold up no other upload, and leave nothing behind when they hang up', async () => {
  const { files, token } = await park.as('tenant1');
  const { directory } = await scratchLocation({ sqlite: true });
  vi.stubEnv('TMPDIR', directory);
  onTestFinished(() => vi.unstubAllEnvs());
  function begin(onSent) {
    const sender = request(park.baseUrl + fileCalls.upload.path, {
      method: 'POST',
      headers: { [TOKEN_HEADER]: token, 'Content-Type': 'multipart/form-data; boundary=b' },
    }).on('error', () => undefined);
    const start = '--b\r\nContent-Disposition: form-data; name="file"; filename="a.txt"\r\n\r\n';
    sender.write(start + '半份'.repeat(100), () => onSent?.(sender));
    return sender;
  }
  const stalled = Array.from({ length: 6 }, () => begin());
  await expect.poll(() => readdirSync(directory)).toHaveLength(6);
  await new Promise((resolve) => begin((sender) => resolve(sender.destroy())));
  expect(await files.upload(new File(['整份'], 'a.txt'))).toHaveProperty('id');
  for (const sender of stalled) sender.destroy();
  await expect.poll(() => readdirSync(directory)).toEqual([]);
});
