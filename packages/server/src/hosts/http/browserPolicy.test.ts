import { CALLER_STAMP_HEADER } from '@biopark/domain/internal';
import { expect, test } from 'vitest';
import { freshPark, sharedPark } from '../../testing/testPark.ts';
import { readSettings } from '../node/settings.ts';

const PORTAL = 'https://portal.example';
const small = { companies: 3, months: 1 };
const park = sharedPark({
  ...small,
  env: { BIOPARK_ALLOWED_ORIGINS: 'HTTPS://Portal.example:443/, http://localhost:5173' },
});

async function headersOf(url, origin, { headers, ...init } = {}) {
  const response = await fetch(url, { ...init, headers: { origin, ...headers } });
  await response.arrayBuffer();
  return Object.fromEntries(response.headers);
}

const preflight = ({ baseUrl }, origin) =>
  headersOf(`${baseUrl}/bill/water/list`, origin, {
    method: 'OPTIONS',
    headers: { 'access-control-request-method': 'POST' },
  });

test('a listed portal may send the token and the key, and read a file name', async () => {
  expect(await preflight(park, PORTAL)).toMatchObject({
    'access-control-allow-origin': PORTAL,
    'access-control-allow-headers': 'Content-Type, X-Access-Token, Idempotency-Key',
    vary: 'Origin',
  });
  const { token } = await park.as('finance');
  const url = `${park.baseUrl}/bill/water/exportExel`;
  expect(await headersOf(url, PORTAL, { headers: { 'X-Access-Token': token } })).toMatchObject({
    'access-control-allow-origin': PORTAL,
    'access-control-expose-headers': `Content-Disposition, ${CALLER_STAMP_HEADER}`,
    'content-disposition': expect.stringContaining('.xlsx'),
    'cross-origin-resource-policy': 'cross-origin',
  });
  // It must be able to read that its session has ended, too.
  expect(await headersOf(url, PORTAL)).toHaveProperty('access-control-allow-origin', PORTAL);
});

test('no other origin is allowed, and by default none is', async () => {
  expect(await preflight(park, `${PORTAL}.test`)).not.toHaveProperty('access-control-allow-origin');
  const closed = await preflight(await freshPark(small), PORTAL);
  expect(closed).not.toHaveProperty('access-control-allow-origin');
  expect(closed['cross-origin-resource-policy']).toBe('same-origin');
});

test('a page may run only our own scripts', async () => {
  const headers = await headersOf(`${park.origin}/health`, PORTAL);
  expect(headers['content-security-policy'].split(';')).toEqual(
    expect.arrayContaining(["default-src 'self'", "script-src 'self'", "frame-ancestors 'self'"]),
  );
  expect(headers['x-content-type-options']).toBe('nosniff');
});

test.each(['*', 'portal.example', `${PORTAL}/app`, 'https://*.example', 'http://a:b'])(
  '%s is refused as an origin at start',
  (entry) => {
    expect(() => readSettings({ BIOPARK_ALLOWED_ORIGINS: entry })).toThrow('不是来源');
  },
);
