import { expect, test } from 'vitest';
import { handlers } from './areaList.ts';
import { everyone, VISITOR } from './testing/callers.ts';
import { sharedPark } from './testing/testPark.ts';

/** Who may make which calls, written out in each area apart from the code that decides it. */
const table = Object.values(
  import.meta.glob('./**/testing/permitted.ts', { eager: true, import: 'permitted' }),
).flat();

const park = sharedPark({ env: { BIOPARK_PLAIN_JSON: 'true' } });

async function isAdmitted({ path, transport }, token) {
  const post = transport === 'json' || transport === 'upload';
  const response = await fetch(park.baseUrl + path.replace(/\{\w+\}/, 'x'), {
    method: post ? 'POST' : 'GET',
    headers: token ? { 'X-Access-Token': token } : {},
  });
  expect(response.status, path).toBeLessThan(404);
  const body = await response.text();
  return !/^\{"rsCode":40[13],/.test(body);
}

test.each([VISITOR, ...everyone])(
  '%s may make exactly the calls that the table allows',
  async (username) => {
    const token = username === VISITOR ? undefined : (await park.as(username)).token;
    const logoutLast = handlers.toSorted(
      (a, b) => (a.call.path === '/sys/logout') - (b.call.path === '/sys/logout'),
    );
    const [actual, allowed] = [{}, {}];
    for (const { call } of logoutLast) {
      actual[call.path] = await isAdmitted(call, token);
      allowed[call.path] = table
        .find(([pattern]) => pattern.test(call.path))?.[1]
        .includes(username);
    }
    expect(actual).toEqual(allowed);
  },
);
