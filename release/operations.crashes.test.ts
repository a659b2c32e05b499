import { join } from 'node:path';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { instance, owingBill, paymentOf, seededPark, waterSheet } from './testing/parks.ts';

const KILLS = 20;
const SMALL = 400;
const LARGE = 15_000;

/** Each finds what a half-done import or payment would leave. */
const TRACES = [
  `select id from imports where file_name like 'K%'
    and created <> (select count(*) from bills where import_id = imports.id)`,
  `select id from bills where period_start = '2010-03-01' and paid <> cost`,
  `select id from bills where paid <>
    (select coalesce(sum(amount), 0) from payments where bill_id = bills.id and reversed_at is null)`,
  `select id from receipts where reference like 'K%' and (
    amount <> (select coalesce(sum(amount), 0) from payments where receipt_id = receipts.id)
    or not exists (select 1 from audit_log where subject = 'receipt' and subject_id = receipts.id))`,
  `select * from pragma_foreign_key_check`,
  `select * from pragma_integrity_check where integrity_check <> 'ok'`,
];

/** Calls again and again until the server is gone, and gives the name of the call that was cut off. */
async function untilCutOff(prefix, call, acknowledged) {
  for (let turn = 0; ; turn++) {
    const name = `${prefix}.${turn}`;
    const failure = await call(name).then(
      () => void acknowledged.push(name),
      (error) => error,
    );
    if (!failure) continue;
    expect(failure.kind, failure.message).toBe('network');
    return name;
  }
}

test('20 kills during imports and payments lose nothing acknowledged and leave nothing half done', async () => {
  const data = await seededPark();
  let server = await instance(data);
  let api = await server.as('finance');
  const { id: billId } = await owingBill(api);
  const [paid, imported] = [[], []];
  const pay = (name) =>
    api.receipts.record(paymentOf({ billId, amount: '0.01' }, name), { idempotencyKey: name });

  for (let round = 0; round < KILLS; round++) {
    // Every fourth sheet is large, and is cut off further on each time. The other rounds end at a
    // moment that moves through a small import's parsing, storing and answer.
    const large = round % 4 === 3;
    const { stop } = server;
    const onWork = (fraction) => large && fraction >= 0.55 + round / 60 && stop('SIGKILL');
    async function importSheet(name) {
      const start = performance.now();
      await api.bills.water.import(waterSheet(name, large ? LARGE : SMALL), {
        onWork,
        allowSimilar: true,
      });
      if (!large) setTimeout(stop, (performance.now() - start) * (0.5 + round / 36), 'SIGKILL');
    }
    const [unsettled] = await Promise.all([
      untilCutOff(`K${round}`, pay, paid),
      untilCutOff(`K${round}`, importSheet, imported),
    ]);
    expect(await stop()).toEqual([null, 'SIGKILL']);

    server = await instance(data);
    api = server.client(api.token);
    // Stored or not, the payment that was cut off counts once when it is sent again.
    await pay(unsettled);
    paid.push(unsettled);
  }
  await server.stop();

  const database = new Database(join(data, 'park.db'));
  const column = (query) => database.prepare(query).pluck().all();
  for (const trace of TRACES) expect(column(trace), trace).toEqual([]);
  expect(column(`select reference from receipts where reference like 'K%'`).toSorted()).toEqual(
    paid.toSorted(),
  );
  expect(imported.length).toBeGreaterThanOrEqual(15);
  expect(column('select file_name from imports')).toEqual(
    expect.arrayContaining(imported.map((name) => `${name}.xls`)),
  );
  database.close();
}, 480_000);

test('a server that is told to stop finishes its import, takes no new call, and exits cleanly', async () => {
  const data = await seededPark();
  const server = await instance(data, { BIOPARK_LOG: 'info' });
  const api = await server.as('finance');
  const progress = [];
  const imported = api.bills.water.import(waterSheet('R', LARGE), {
    onWork: (fraction) => progress.push(fraction),
  });
  await expect.poll(() => progress.length, { timeout: 60_000 }).toBeGreaterThan(0);
  expect((await api.bills.water.list({ endM: '2010.03' })).total).toBeOneOf([0, LARGE]);

  const ended = server.stop('SIGTERM');
  await expect.poll(server.logs).toContainEqual(expect.objectContaining({ msg: 'stopping' }));
  await expect(api.bills.water.list({})).rejects.toMatchObject({
    kind: expect.toBeOneOf(['network', 'unavailable']),
  });
  expect(await imported).toMatchObject({ created: LARGE });
  expect(await ended).toEqual([0, null]);
  expect(progress[0]).toBeLessThan(1);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
});
