import { createApiClient } from '@biopark/api-client';
import { parkDate } from '@biopark/domain/internal';
import { expect } from 'vitest';
import { biopark, scratchDirectory, serve } from '../../scenarios/testing/program.ts';

export const COMPANY = '成都犇鑫生物科技有限公司';

/** The data folder of a small demo park. */
export async function seededPark(env) {
  const data = scratchDirectory();
  const seeded = await biopark(['seed', '--companies', '8', '--months', '2', '--data', data], env);
  expect(seeded).toMatchObject({ code: 0, stderr: '' });
  return data;
}

/** The built server on a park, with clients for it and the lines that it has logged. */
export async function instance(data, env, flags = ['--demo']) {
  const logs = [];
  const server = await serve(data, { flags, env, onLog: (line) => logs.push(line) });
  const baseUrl = new URL('/bio-loans/', server.url).href;
  const client = (token, options) =>
    Object.assign(createApiClient({ baseUrl, getToken: () => token, ...options }), { token });
  return {
    ...server,
    baseUrl,
    client,
    logs: () => logs.map((line) => JSON.parse(line)),
    health: async () => (await fetch(`${baseUrl}health`)).status,
    as: async (username) =>
      client((await client().accounts.login({ username, password: 'Demo2026' })).token),
  };
}

/** A sheet of paid water bills in rooms of its own. From 15,000 rows it is a large one. */
export function waterSheet(name, rows) {
  const lines = Array.from({ length: rows }, (_, room) =>
    [COMPANY, `${name}-${room}`, '2010.03.01-2010.03.31', '12.50', '已支付'].join('\t'),
  );
  const text = ['企业名称\t房间号\t账期\t费用\t缴费状态', ...lines].join('\n');
  return new File([text], `${name}.xls`, { lastModified: 0 });
}

export const owingBill = async (finance) =>
  (await finance.bills.wattage.list({ state: '未支付' })).rows[0];

export const paymentOf = (line, reference) => ({
  kind: 'payment',
  paidOn: parkDate(new Date()),
  method: '银行转账',
  reference,
  lines: [line],
});
