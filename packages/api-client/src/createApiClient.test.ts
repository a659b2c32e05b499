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

test('a write that follows another one is not sent as the plain retry of a lost one', async () => {
  const { api, requests } = await clientOf(({ json, request, count }) =>
    count === 1 ? request.socket.destroy() : json({ rsCode: 0 }),
  );
  const setActive = (active) => api.staff.setActive({ userId: '1', active });
  await expect(setActive(false)).rejects.toMatchObject({ kind: 'network' });
  await setActive(true);
  await setActive(false);
  expect(new Set(requests.map(({ headers }) => headers['idempotency-key'])).size).toBe(3);
});

test('a retry that meets an expired session keeps its key for the next one', async () => {
  const { api, requests } = await clientOf(({ json, request, count }) =>
    count === 1 ? request.socket.destroy() : json({ rsCode: 0 }, count === 2 ? 401 : 200),
  );
  for (let round = 0; round < 3; round++) await api.bills.water.delete(['1']).catch(() => null);
  expect(new Set(requests.map(({ headers }) => headers['idempotency-key'])).size).toBe(1);
});

/** A client on a clock of the test's own. Like a browser's, its network times the whole request. */
function slowLink(steps) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const adapter = (config) =>
    new Promise((resolve, reject) => {
      config.signal?.addEventListener('abort', () => reject(new Error('aborted')));
      if (config.timeout) setTimeout(() => reject(new Error('too slow')), config.timeout);
      for (const [seconds, progress] of steps)
        setTimeout(
          () =>
            progress === 'answer'
              ? resolve({ status: 200, headers: {}, data: { rsCode: 0, data: ['id'] }, config })
              : config.onUploadProgress({ progress }),
          seconds * 1000,
        );
    });
  const api = createApiClient({ baseUrl: '/', adapter, envelope: false });
  return async (call) => {
    const outcome = call(api, new File(['…'], '水费.xlsx')).then(
      () => 'done',
      ({ kind }) => kind,
    );
    await vi.advanceTimersByTimeAsync(3_600_000);
    return outcome;
  };
}

const attach = (api, file) => api.files.upload(file);
const importSheet = (api, file) => api.bills.water.import(file);
const crawling = Array.from({ length: 40 }, (_, step) => [25 * (step + 1), (step + 1) / 40]);

test.each([
  ['an attachment that crawls', attach, [...crawling, [1010, 'answer']], 'done'],
  ['an import that crawls', importSheet, [...crawling, [1010, 'answer']], 'done'],
  [
    'an import on which the server works',
    importSheet,
    [
      [1, 1],
      [500, 'answer'],
    ],
    'done',
  ],
  [
    'an attachment that stalls',
    attach,
    [
      [1, 0.5],
      [32, 'answer'],
    ],
    'timeout',
  ],
  [
    'an import that stalls',
    importSheet,
    [
      [1, 0.5],
      [32, 'answer'],
    ],
    'timeout',
  ],
  ['an import that is never answered', importSheet, [[1, 1]], 'timeout'],
])('an upload times out only without progress: %s', async (_case, call, steps, outcome) => {
  expect(await slowLink(steps)(call)).toBe(outcome);
});

test('an upload can be cancelled', async () => {
  const cancel = new AbortController();
  const { api } = await clientOf(() => cancel.abort());
  await expect(
    api.files.upload(new File(['…'], '说明.txt'), { signal: cancel.signal }),
  ).rejects.toMatchObject({ kind: 'aborted' });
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
  const { api, requests } = await clientOf(({ json }) => json({ rsCode: 0, data: {} }));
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

const forbidden = () => {
  throw new DOMException('Access is denied', 'SecurityError');
};

test.each([
  ['undefined', undefined],
  ['an empty object', {}],
  ['forbidden', { getItem: forbidden, setItem: forbidden, removeItem: forbidden }],
])('calls and sign-ins work where storage is %s', async (_case, storage) => {
  for (const name of ['sessionStorage', 'localStorage']) vi.stubGlobal(name, storage);
  const { api, requests } = await clientOf(({ json }) => json({ rsCode: 0, data: {} }));
  await api.accounts.parkInfo();
  tokenStorage.set('kept', { remember: true });
  await api.accounts.parkInfo();
  tokenStorage.clear();
  await api.accounts.parkInfo();
  expect(requests.map(({ headers }) => headers['x-access-token'])).toEqual([
    undefined,
    'kept',
    undefined,
  ]);
});
