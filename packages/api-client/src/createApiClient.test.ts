import { createServer } from 'node:http';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { createApiClient, tokenStorage } from './index.ts';

/** A client of a loopback server that answers as `respond` says. */
async function clientOf(respond, options = {}) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request);
    request.resume();
    const json = (body, status = 200) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    respond({ json, request, response, count: requests.length });
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return {
    requests,
    api: createApiClient({
      baseUrl: `http://127.0.0.1:${server.address().port}/`,
      envelope: false,
      ...options,
    }),
  };
}

afterEach(() => vi.unstubAllGlobals());

test.each([0, '0', 200, '200'])('rsCode %j is success', async (rsCode) => {
  const { api } = await clientOf(({ json }) => json({ rsCode, data: { settlements: 3 } }));
  expect(await api.workbench.pendingCounts()).toEqual({ settlements: 3 });
});

test.each([
  [400, 'invalid'],
  ['403', 'forbidden'],
  [404, 'notFound'],
  [409, 'conflict'],
  [429, 'tooMany'],
  [-1, 'refused'],
])('rsCode %j throws %s with the cause and the body', async (rsCode, kind) => {
  const answer = { rsCode, rsCause: '原因', data: { fieldErrors: { cost: '不对' } } };
  const onError = vi.fn();
  const { api } = await clientOf(({ json }) => json(answer), { onError });
  await expect(api.workbench.pendingCounts()).rejects.toMatchObject({
    kind,
    message: '原因',
    answer,
    fieldErrors: { cost: '不对' },
  });
  expect(onError).toHaveBeenCalledOnce();
});

test.each([
  [302, 'forbidden', '没有权限'],
  [401, 'unauthenticated', '登录已过期，请重新登录'],
  [403, 'unauthenticated', '登录已过期，请重新登录'],
  [404, 'unavailable', '服务器连接丢失'],
  [405, 'server', '服务器错误'],
  [500, 'server', '服务器错误'],
  [502, 'unavailable', '无服务'],
  [503, 'unavailable', '服务暂时不可用，请稍后重试'],
  [418, 'unknown', '未知错误'],
])('HTTP %i throws %s', async (status, kind, message) => {
  const { api } = await clientOf(({ json }) => json({}, status));
  await expect(api.workbench.pendingCounts()).rejects.toMatchObject({ kind, message, status });
});

test('a silent server times out, and an abort is not reported as a failure', async () => {
  const onError = vi.fn();
  const { api } = await clientOf(() => undefined, { timeout: 30, onError });
  await expect(api.workbench.pendingCounts({ signal: AbortSignal.abort() })).rejects.toMatchObject({
    kind: 'aborted',
  });
  expect(onError).not.toHaveBeenCalled();
  await expect(api.workbench.pendingCounts()).rejects.toMatchObject({ kind: 'timeout' });
});

test('a write sent again after a lost answer keeps its key; the next one gets a new key', async () => {
  const { api, requests } = await clientOf(({ json, request, count }) =>
    count === 1 ? request.socket.destroy() : json({ rsCode: 0 }),
  );
  await expect(api.bills.water.delete(['1'])).rejects.toMatchObject({ kind: 'network' });
  await api.bills.water.delete(['1']);
  await api.bills.water.delete(['1']);
  const [first, retry, next] = requests.map((request) => request.headers['idempotency-key']);
  expect(retry).toBe(first);
  expect(next).not.toBe(first);
});

test('a refusal or a web page is never handed over as a download', async () => {
  const { api } = await clientOf(({ json, response, count }) =>
    count === 1
      ? json({ rsCode: 403, rsCause: '没有权限执行此操作' })
      : response.writeHead(200, { 'content-type': 'text/html' }).end('<p>'),
  );
  await expect(api.bills.water.export({})).rejects.toMatchObject({ kind: 'forbidden' });
  await expect(api.bills.water.export({})).rejects.toMatchObject({ kind: 'unknown' });
});

test('the token comes from session storage first, then local storage', async () => {
  for (const name of ['sessionStorage', 'localStorage']) {
    const items = new Map();
    vi.stubGlobal(name, {
      getItem: (key) => items.get(key),
      setItem: (key, value) => items.set(key, value),
      removeItem: (key) => items.delete(key),
    });
  }
  const { api, requests } = await clientOf(({ json }) => json({ rsCode: 0 }));
  tokenStorage.set('remembered', { remember: true });
  await api.workbench.pendingCounts();
  sessionStorage.setItem('biopark.token', 'this-tab');
  await api.workbench.pendingCounts();
  tokenStorage.clear();
  await api.workbench.pendingCounts();
  expect(requests.map((request) => request.headers['x-access-token'])).toEqual([
    'remembered',
    'this-tab',
    undefined,
  ]);
  expect(requests[0].headers['content-type']).toBe('application/json;charset=utf-8');
});
