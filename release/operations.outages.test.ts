import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { instance, owingBill, paymentOf, seededPark, waterSheet } from './testing/parks.ts';
import { throwawayPostgres } from './testing/postgres.ts';

const logged = (server) => server.logs().map(({ msg }) => msg);

test('a full disk refuses writes with its cause, keeps reads going, and needs no restart', async () => {
  const data = await seededPark();
  const server = await instance(data);
  const api = await server.as('finance');
  const uploads = readdirSync(join(data, 'uploads'));
  const payment = paymentOf({ billId: (await owingBill(api)).id, amount: '1' }, 'full');
  const writes = [
    () => api.receipts.record(payment),
    () => api.files.upload(new File(['a'.repeat(100_000)], 'a.txt')),
    () => api.bills.water.import(waterSheet('S', 100)),
    () => api.bills.water.import(waterSheet('L', 15_000)),
  ];
  // To the server and its children, a limit on the size of files is a disk that takes no more.
  const limitFiles = (bytes) =>
    execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${bytes}:`]);

  limitFiles(40_000);
  for (const write of writes) await expect(write()).rejects.toThrow('存储空间不足');
  expect((await api.bills.water.list({ endM: '2010.03' })).total).toBe(0);
  expect(readdirSync(join(data, 'uploads'))).toEqual(uploads);
  expect(logged(server)).toContain('the disk or the database is unavailable');

  limitFiles('unlimited');
  for (const write of writes) await write();
  expect((await api.bills.water.list({ endM: '2010.03' })).total).toBe(15_100);
  expect((await api.receipts.list({ keyword: 'full' })).total).toBe(1);
});

test('a lost PostgreSQL gives a clear error, and the server goes on when it is back', async () => {
  const postgres = await throwawayPostgres();
  const server = await instance(await seededPark(postgres.env), postgres.env);
  const api = await server.as('finance');
  const payment = paymentOf({ billId: (await owingBill(api)).id, amount: '1' }, 'lost');

  const underWay = Array.from({ length: 20 }, () =>
    api.receipts.record(payment, { idempotencyKey: 'k' }),
  );
  const outcomes = Promise.allSettled(underWay);
  await Promise.race(underWay);
  postgres.crash();
  const unavailable = { kind: 'unavailable', message: expect.stringContaining('数据库暂时不可用') };
  for (const { reason = unavailable } of await outcomes) expect(reason).toMatchObject(unavailable);
  await expect(api.bills.water.list({})).rejects.toMatchObject(unavailable);
  expect(await server.health()).toBe(503);

  postgres.start();
  expect(await server.health()).toBe(200);
  await api.receipts.record(payment, { idempotencyKey: 'k' });
  expect((await api.receipts.list({ keyword: 'lost' })).total).toBe(1);
  expect(logged(server)).not.toContain('request failed');
});
