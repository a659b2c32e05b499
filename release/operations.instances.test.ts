import { addDays, parkDate } from '@biopark/domain/internal';
import { expect, test } from 'vitest';
import { scratchDirectory } from '../scenarios/testing/program.ts';
import { COMPANY, instance, owingBill, paymentOf, waterSheet } from './testing/parks.ts';
import { throwawayPostgres } from './testing/postgres.ts';
import axios from 'axios';

/** Two servers that start at the same moment on an empty database and one upload folder. */
async function twoInstances() {
  const { env } = await throwawayPostgres();
  const data = scratchDirectory();
  const servers = await Promise.all([1, 2].map(() => instance(data, env, ['--demo'])));
  /** One session, through a client for each server. */
  async function atBoth(username) {
    const { token } = await servers[0].as(username);
    return servers.map((server) => server.client(token));
  }
  return { servers, atBoth };
}

/** Sends three of the same call to each server at once, and gives how each ended. */
async function race(clients, call) {
  const calls = [...clients, ...clients, ...clients].map(call);
  return (await Promise.allSettled(calls)).map(({ reason }) => reason?.kind ?? 'won').toSorted();
}
const oneWinner = (kind) => [...Array(5).fill(kind), 'won'];

test('two instances share sessions, keys, uploads, SMS limits and replay protection', async () => {
  const { servers, atBoth } = await twoInstances();
  const [here, there] = await atBoth('finance');
  const { id } = await here.files.upload(new File(['对账单'], 'a.txt'));
  expect(await (await there.files.download(id)).text()).toBe('对账单');

  const visitors = servers.map((server) => server.client());
  const text = (api) => api.accounts.sendPhoneCode({ mobile: '19200000000', purpose: 'register' });
  expect(await race(visitors, text)).toEqual(oneWinner('tooMany'));

  // Only a server with the same private key can open the body and find its nonce spent.
  let sent;
  const adapter = (config) => axios.getAdapter('http')((sent = config));
  const payment = paymentOf({ billId: (await owingBill(here)).id, amount: '1' });
  const keyed = { idempotencyKey: 'k' };
  const receipt = await servers[0].client(here.token, { adapter }).receipts.record(payment, keyed);
  const replay = await axios({ ...sent, baseURL: servers[1].baseUrl, adapter: 'http' });
  expect(replay.data).toMatchObject({ rsCode: 409, rsCause: '该请求已处理，请勿重复提交' });
  expect(await there.receipts.record(payment, keyed)).toEqual(receipt);

  await there.accounts.logout();
  await expect(here.accounts.currentUser()).rejects.toMatchObject({ kind: 'unauthenticated' });
  expect(servers.flatMap((server) => server.logs())).toEqual([]);
});

test('a race between instances for a review, a payment or a booking has one winner', async () => {
  const { atBoth } = await twoInstances();
  const reviewers = await atBoth('service');
  const [{ id }] = (await reviewers[0].settlements.list({ auditState: 0 })).rows;
  const decide = (api) => api.settlements.decide(id, { state: -1, reason: '材料不全' });
  expect(await race(reviewers, decide)).toEqual(oneWinner('conflict'));

  const clerks = await atBoth('finance');
  const { id: billId, version, remainingAmount: amount } = await owingBill(clerks[0]);
  const pay = (api) => api.receipts.record(paymentOf({ billId, version, amount }));
  expect(await race(clerks, pay)).toEqual(oneWinner('conflict'));
  expect((await clerks[1].bills.detail(billId)).bill.remainingAmount).toBe('0.00');

  // Six different rows, so no row's lock decides this: only seeing each other's booking does.
  const [tenant] = await atBoth('tenant1');
  const [device] = (await tenant.catalogue.device.shelf({})).rows.filter(
    ({ belongCompany }) => belongCompany !== COMPANY,
  );
  const contact = { contactName: '王小明', contactNum: '028-85551234' };
  const slot = { itemId: device.id, date: addDays(parkDate(new Date()), 25), to: '11' };
  const orders = [];
  for (const from of ['8', '8:30', '9', '9:30', '10', '10:30'])
    orders.push(await tenant.catalogue.device.order({ ...contact, ...slot, from }));
  const accept = (api, index) => api.orders.decide(orders[index].id, { state: 1 });
  expect(await race(reviewers, accept)).toEqual(oneWinner('conflict'));
});

test('a large import is stored once while payments go on at the other instance', async () => {
  const [importer, payer] = await (await twoInstances()).atBoth('finance');
  const payment = paymentOf({ billId: (await owingBill(payer)).id, amount: '0.01' });
  const state = { importing: true };
  const imported = importer.bills.water
    .import(waterSheet('R', 15_000))
    .finally(() => (state.importing = false));
  const numbers = [];
  while (state.importing) {
    const receipts = await Promise.all(
      [payer, importer].map((api) => api.receipts.record(payment)),
    );
    numbers.push(...receipts.map(({ receiptNo }) => receiptNo));
  }
  expect(await imported).toMatchObject({ created: 15_000 });
  expect((await payer.bills.water.list({ endM: '2010.03' })).total).toBe(15_000);
  expect(new Set(numbers).size).toBe(numbers.length);
});
