import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { fromFen, toFen } from '@biopark/domain/internal';
import { expect, test } from 'vitest';
import { biopark, scratchDirectory } from '../scenarios/testing/program.ts';
import { instance, owingBill, paymentOf, seededPark } from './testing/parks.ts';
import { throwawayPostgres } from './testing/postgres.ts';

test('a backup taken amid payments restores into SQLite, into PostgreSQL, and back from there', async () => {
  const data = await seededPark();
  const api = await (await instance(data)).as('finance');
  const upload = await api.files.upload(new File(['对账单'], '三月（A区）.txt'));
  const bill = await owingBill(api);
  const pay = (client) =>
    client.receipts.record(paymentOf({ billId: bill.id, amount: '0.01' }, `amid-${randomUUID()}`));
  const [fromSqlite, fromPostgres] = [1, 2].map(() => join(scratchDirectory(), 'park.backup'));

  await pay(api);
  const state = { copying: true };
  const backup = biopark(['backup', fromSqlite, '--data', data]).finally(
    () => (state.copying = false),
  );
  while (state.copying) await pay(api);
  expect(await backup).toMatchObject({ code: 0, stdout: expect.stringContaining('已备份') });

  /** Restores and serves a backup, and gives the number of those payments that it holds. */
  async function restored(path, folder, env) {
    expect(await biopark(['restore', path, '--data', folder], env)).toMatchObject({ code: 0 });
    const client = (await instance(folder, env)).client(api.token);
    const file = await client.files.download(upload.id);
    expect([file.name, await file.text()]).toEqual(['三月（A区）.txt', '对账单']);
    const { total } = await client.receipts.list({ keyword: 'amid' });
    expect((await client.bills.detail(bill.id)).bill.payedAmount).toBe(
      fromFen(toFen(bill.payedAmount) + total),
    );
    await pay(client);
    expect(await biopark(['restore', path, '--data', folder], env)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('园区已有数据'),
    });
    return total;
  }

  const payments = await restored(fromSqlite, scratchDirectory());
  expect(payments).toBeGreaterThan(0);
  const [{ env }, folder] = [await throwawayPostgres(), scratchDirectory()];
  expect(await restored(fromSqlite, folder, env)).toBe(payments);
  expect(await biopark(['backup', fromPostgres, '--data', folder], env)).toMatchObject({ code: 0 });
  expect(await restored(fromPostgres, scratchDirectory())).toBe(payments + 1);
});
