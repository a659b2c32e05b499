import axios from 'axios';
import { expect, test } from 'vitest';
import { migrate } from '../../platform/db/migrate.ts';
import { freshPark, sharedPark } from '../../testing/testPark.ts';

const park = sharedPark();

const post = async (path, body, token = '') =>
  (
    await fetch(park.baseUrl + path, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'X-Access-Token': token },
      body,
    })
  ).json();

/** A client whose request and answer bodies are kept as they travelled. */
async function overheard(username) {
  const exchanges = [];
  async function adapter(config) {
    const response = await axios.getAdapter('http')(config);
    exchanges.push({ sent: config.data, received: response.data });
    return response;
  }
  return { exchanges, api: park.client((await park.as(username)).token, { adapter }) };
}

test('bodies travel sealed in both directions', async () => {
  const { api, exchanges } = await overheard('finance');
  expect((await api.bills.water.list({ companyName: '犇鑫' })).total).toBe(3);
  const { sent, received } = exchanges.at(-1);
  expect(Object.keys(JSON.parse(sent)).toSorted()).toEqual([
    'endata',
    'enkey',
    'nonce',
    'sign',
    'timestamp',
  ]);
  expect(Object.keys(JSON.parse(received).data)).toEqual(['endata', 'enkey']);
  expect(sent + received).not.toContain('犇鑫');
});

test('plain, broken, altered and oversize bodies are refused in Chinese', async () => {
  const { api, exchanges } = await overheard('finance');
  await api.bills.water.list({});
  const altered = JSON.stringify({ ...JSON.parse(exchanges.at(-1).sent), nonce: 'other' });
  for (const [body, rsCause] of [
    ['{}', '请求未按约定加密'],
    ['{', '请求格式不正确'],
    [altered, '请求签名不正确'],
    [`"${'x'.repeat(2 ** 20)}"`, '请求内容过大'],
  ]) {
    expect(await post('/bill/water/list', body, api.token)).toMatchObject({ rsCode: 400, rsCause });
  }
});

test('a write takes effect once, replayed as it was or sent again under its key', async () => {
  const { api, exchanges } = await overheard('finance');
  const [bill] = (await api.bills.water.list({})).rows;
  const edit = () => api.bills.water.edit({ ...bill, usage: '1' }, { idempotencyKey: 'k' });
  const [first, second] = await Promise.all([edit(), edit()]);
  expect(second).toEqual(first);
  expect(await post('/bill/water/edit', exchanges.at(-1).sent, api.token)).toMatchObject({
    rsCode: 409,
    rsCause: '该请求已处理，请勿重复提交',
  });
  await expect(api.bills.water.delete([bill.id], { idempotencyKey: 'k' })).rejects.toMatchObject({
    kind: 'conflict',
  });
  expect(await park.rows('bills', { id: bill.id })).toMatchObject([
    { version: 2, deletedAt: null },
  ]);
});

test("a client follows the server's clock when the two drift apart", async () => {
  const api = await park.as('finance');
  const before = await api.workbench.pendingCounts();
  park.passMinutes(10);
  expect(await api.workbench.pendingCounts()).toEqual(before);
});

test('health and the API description need no session', async () => {
  expect(await (await fetch(`${park.origin}/health`)).json()).toMatchObject({
    rsCode: 0,
    data: { status: 'ok' },
  });
  const { paths } = await (await fetch(`${park.baseUrl}/openapi.json`)).json();
  expect(
    paths['/bill/water/list'].post.requestBody.content['application/json'].schema.properties,
  ).toMatchObject({ pageSize: { maximum: 200 }, companyName: { maxLength: 100 } });
  expect(paths['/bill/water/importExel'].post.parameters).toContainEqual(
    expect.objectContaining({ name: 'dryRun', in: 'query' }),
  );
});

test('a read cannot write, and a database from a newer program is refused', async () => {
  const { store } = await freshPark();
  const addMigration = (db) => db.insertInto('migrations').values({ name: '999-future' }).execute();
  await expect(store.read(addMigration)).rejects.toThrow(/read-?only/);
  await migrate(store);
  await store.write(addMigration);
  await expect(migrate(store)).rejects.toThrow('请先升级程序');
});
