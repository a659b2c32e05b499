import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { entranceCalls } from '@biopark/domain/internal';
import { expect, test } from 'vitest';
import { sharedPark } from '../../testing/testPark.ts';

const park = sharedPark({ companies: 3, months: 1, env: { BIOPARK_PLAIN_JSON: 'true' } });

const post = async (path, body, headers) =>
  (await fetch(park.baseUrl + path, { method: 'POST', body, headers })).json();

const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);

test.each([
  ['nests too deep', nested(100_000), '请求内容嵌套过深'],
  ['holds too many values', JSON.stringify(Array(20_000).fill(0)), '请求内容过大'],
  ['nests only as deep as allowed', nested(15), expect.stringContaining('格式不正确')],
])('a body that %s is refused with its cause', async (_, value, rsCause) => {
  const headers = { 'content-type': 'application/json' };
  expect(await post('/sys/login', `{"username":${value}}`, headers)).toMatchObject({
    rsCode: 400,
    rsCause,
  });
});

test('a sealed body has the same limit', async () => {
  await expect(park.client().accounts.login({ username: JSON.parse(nested(16)) })).rejects.toThrow(
    '请求内容嵌套过深',
  );
});

test.each([
  ['finance', '上传文件大小不能超过100MB!'],
  ['guard', '没有权限执行此操作'],
])('an oversize sheet from %s is refused before it is sent', async (username, rsCause) => {
  const upload = request(`${park.baseUrl}/bill/water/importExel`, {
    method: 'POST',
    headers: {
      'X-Access-Token': (await park.as(username)).token,
      'content-type': 'multipart/form-data; boundary=b',
      'content-length': 101 * 2 ** 20,
    },
  });
  upload.flushHeaders();
  const [response] = await once(upload, 'response');
  expect(await json(response)).toMatchObject({ rsCause });
  upload.destroy();
});

async function refusalsAmong(count, call) {
  const causes = [];
  for (let turn = 0; turn < count; turn++) causes.push(await call());
  return causes.filter((cause) => cause === '操作过于频繁，请稍后再试').length;
}

test('an address has 300 public writes a minute', async () => {
  const recover = async () => (await post(entranceCalls.recoverPassword.path)).rsCause;
  expect(await refusalsAmong(302, recover)).toBe(2);
});

test("a session has 120 attachments a minute, whatever others' do", async () => {
  const [first, second] = [await park.as('tenant1'), await park.as('tenant2')];
  const sendEmpty = () => first.files.upload(new File([], 'a.txt')).catch((error) => error.message);
  expect(await refusalsAmong(121, sendEmpty)).toBe(1);
  expect(await second.files.upload(new File(['a'], 'a.txt'))).toHaveProperty('id');
});

test('markup under an allowed name is never served as a page', async () => {
  const api = await park.as('tenant1');
  const { id } = await api.files.upload(
    new File(['<html>表</html>'], 'a.xls', { type: 'text/html' }),
  );
  const { headers } = await fetch(`${park.baseUrl}/form/view/${id}`, {
    headers: { 'X-Access-Token': api.token },
  });
  expect(Object.fromEntries(headers)).toMatchObject({
    'content-type': 'application/vnd.ms-excel',
    'content-disposition': expect.stringMatching(/^attachment/),
    'content-security-policy': expect.stringContaining('sandbox'),
    'x-content-type-options': 'nosniff',
  });
});
