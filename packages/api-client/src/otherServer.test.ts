import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ApiError, createApiClient, standardEnvelope } from './index.ts';

// Another server's algorithm: AES-256-CBC in hex, under a secret that both sides hold.
const secret = randomBytes(32);

function seal(value) {
  const iv = randomBytes(16);
  const cipher = createCipheriv('aes-256-cbc', secret, iv);
  const endata = cipher.update(JSON.stringify(value), 'utf8', 'hex') + cipher.final('hex');
  return { endata, enkey: iv.toString('hex') };
}

function open(data) {
  if (!data?.endata) return data;
  const cipher = createDecipheriv('aes-256-cbc', secret, Buffer.from(data.enkey, 'hex'));
  return JSON.parse(cipher.update(data.endata, 'hex', 'utf8') + cipher.final('utf8'));
}

const theirs = {
  needsServerKey: false,
  wrap: async (body, { timestamp }) => ({ body: seal({ ...body, timestamp }) }),
  open: async (data) => open(data),
};

/** A loopback server that seals every answer, says rsCode '200', and gives out only the `keys`. */
async function standIn(answer, { envelope = theirs, keys = [] } = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { method, url } = request;
    const body = await text(request);
    requests.push({
      method,
      url,
      input: body.startsWith('{') ? open(JSON.parse(body)) : undefined,
    });
    const data = url === '/sys/publicKey' ? keys.shift() : seal(answer);
    response
      .writeHead(data ? 200 : 404, { 'content-type': 'application/json' })
      .end(JSON.stringify({ rsCode: '200', rsCause: '成功', data }));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const onError = vi.fn();
  const baseUrl = `http://127.0.0.1:${server.address().port}/`;
  return { requests, onError, api: createApiClient({ baseUrl, envelope, onError }) };
}

const bills = { pageInfo: { list: [{ id: '1' }], total: 1 } };
const file = new File(['…'], '说明.txt');

test('an asynchronous envelope with other algorithms asks for no key', async () => {
  const { api, requests } = await standIn(bills);
  expect(await api.bills.water.list({ pageSize: 5 })).toMatchObject({
    rows: [{ id: '1' }],
    total: 1,
  });
  expect(requests).toEqual([
    {
      method: 'POST',
      url: '/bill/water/list',
      input: { pageSize: 5, timestamp: expect.any(Number) },
    },
  ]);
});

test('it opens the answers to a GET and an upload', async () => {
  const { api, requests } = await standIn({ checkKey: 'k' });
  expect(await api.accounts.captcha()).toEqual({ checkKey: 'k' });
  expect(requests[0].method).toBe('GET');
  expect(await (await standIn(['7'])).api.files.upload(file)).toMatchObject({ id: '7' });
});

test('an envelope with only `wrap` does without a key that it never reads', async () => {
  const envelope = { wrap: (body) => ({ body: seal(body), unwrap: open }) };
  const { api, requests, onError } = await standIn(bills, { envelope });
  for (const pageNum of [1, 2]) expect((await api.bills.water.list({ pageNum })).total).toBe(1);
  expect(requests.filter(({ method }) => method === 'GET')).toHaveLength(1);
  expect(onError).not.toHaveBeenCalled();
});

test('one that reads the key fails without it, then gets it with the time of the server', async () => {
  const envelope = { wrap: (_body, server) => ({ body: seal({ ...server }), unwrap: open }) };
  const keys = [undefined, { publicKey: 'theirs', serverTime: 0 }];
  const { api, requests } = await standIn(bills, { envelope, keys });
  await expect(api.bills.water.list({})).rejects.toMatchObject({ kind: 'unavailable' });
  await api.bills.water.list({});
  expect(requests.at(-1).input.publicKey).toBe('theirs');
  expect(requests.at(-1).input.timestamp).toBeLessThan(60_000);
});

const fail = () => Promise.reject(new TypeError('broken'));

test.each([
  ['cannot wrap', { ...theirs, wrap: fail }],
  ['cannot open', { ...theirs, open: fail }],
  ['is the standard one and gets no usable key', standardEnvelope],
])('an envelope that %s gives an ApiError', async (_case, envelope) => {
  const { api, onError } = await standIn(bills, { envelope, keys: [{}] });
  await expect(api.bills.water.list({})).rejects.toBeInstanceOf(ApiError);
  expect(onError).toHaveBeenCalledOnce();
});

test.each([
  ['a list that is null', (api) => api.companies.list({}), null],
  ['a list without rows', (api) => api.companies.list({}), { total: 1 }],
  ['a list without a total', (api) => api.companies.list({}), { list: [] }],
  ['a row that is null', (api) => api.contracts.list({}), { list: [null], total: 1 }],
  ['a row without its fields', (api) => api.settlements.list({}), { list: [{}], total: 1 }],
  ['bills without a page', (api) => api.bills.water.list({}), { list: [], total: 0 }],
  ['a page of bills without rows', (api) => api.bills.mine({}), { pageInfo: { total: 0 } }],
  ['loans without rows', (api) => api.loans.list({}), { total: 0 }],
  ['a record that is null', (api) => api.bills.detail('1'), null],
  ['a record that is a text', (api) => api.contracts.detail('1'), '成功'],
  ['a record where a list is due', (api) => api.providers.mine(), {}],
  ['no user', (api) => api.accounts.currentUser(), {}],
  ['no session', (api) => api.accounts.login({ username: 'a', password: 'b' }), null],
  ['no outcome of a batch', (api) => api.bills.water.push(['1']), null],
  ['no report of an import', (api) => api.bills.water.import(file), null],
  ['no id of an upload', (api) => api.files.upload(file), {}],
])('%s is an ApiError, reported once', async (_case, call, answer) => {
  const { api, onError } = await standIn(answer);
  const error = await call(api).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ApiError);
  expect(error).toMatchObject({ kind: 'unknown', message: '无法识别服务器的响应' });
  expect(onError.mock.calls).toEqual([[error]]);
});

test('null is an answer to a write, and to a read that may find nothing', async () => {
  const { api } = await standIn(null);
  expect(await api.bills.markRead('1')).toBeNull();
  expect(await api.loans.prefill({})).toBeNull();
});
