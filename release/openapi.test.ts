import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import openapiTypescript, { astToString } from 'openapi-typescript';
import { expect, test } from 'vitest';
import { scratchDirectory, serve } from '../scenarios/testing/program.ts';
import { root } from '../scripts/run.js';
import { command } from './testing/outside.ts';

/** A stranger's program, which knows the server by its description alone. */
const PROGRAM = `
  import createClient from 'openapi-fetch';
  import type { components, operations, paths } from './api.js';

  const api = createClient<paths>({ baseUrl: process.argv[2] });

  const anonymous = await api.POST('/bill/water/list', { body: {} });
  const login = await api.POST('/sys/login', { body: { username: 'finance', password: 'Demo2026' } });
  if (login.data?.rsCode !== 0) throw new Error(login.data?.rsCause);
  const headers = { 'X-Access-Token': login.data.data.token };

  const list = await api.POST('/bill/water/list', { headers, body: { pageSize: 2 } });
  if (list.data?.rsCode !== 0) throw new Error(list.data?.rsCause);
  const bills: components['schemas']['Bill'][] = list.data.data.pageInfo.list;
  // @ts-expect-error The total is a number, not any.
  const total: string = list.data.data.pageInfo.total;

  const detail = await api.POST('/bill/detail', { headers, body: { id: bills[0].id } });
  if (detail.data?.rsCode !== 0) throw new Error(detail.data?.rsCause);

  const body: operations['billWaterDelete']['requestBody']['content']['application/json'] = {
    ids: bills.map(({ id }) => id),
    reason: '重复录入',
  };
  const deleted = await api.POST('/bill/water/delete', { headers, body });
  if (deleted.data?.rsCode !== 0) throw new Error(deleted.data?.rsCause);

  const refused = await api.POST('/bill/water/list', { headers, body: { pageSize: 999 } });
  if (!refused.data || refused.data.rsCode === 0) throw new Error('Too large a page was given.');

  const sheet = await api.GET('/bill/water/downloadTemplate', { headers, parseAs: 'blob' });

  console.log(JSON.stringify({
    anonymous: anonymous.error?.rsCode,
    total,
    sameCompany: detail.data.data.bill.companyName === bills[0].companyName,
    handled: deleted.data.data.done.length + deleted.data.data.skipped.length,
    faulty: Object.keys(refused.data.data?.fieldErrors ?? {}),
    sheet: (await sheet.data?.text())?.slice(0, 2),
  }));
`;

test('a client generated from /openapi.json compiles and drives the server', async () => {
  const { url } = await serve(scratchDirectory(), { env: { BIOPARK_PLAIN_JSON: 'true' } });
  const description = await (await fetch(new URL('/openapi.json', url))).json();

  const project = scratchDirectory();
  symlinkSync(join(root, 'node_modules'), join(project, 'node_modules'), 'junction');
  const compilerOptions = { strict: true, module: 'nodenext', target: 'es2022', types: ['node'] };
  for (const [name, text] of Object.entries({
    'package.json': JSON.stringify({ type: 'module' }),
    'tsconfig.json': JSON.stringify({ compilerOptions }),
    'api.ts': astToString(await openapiTypescript(description)),
    'main.ts': PROGRAM,
  }))
    writeFileSync(join(project, name), text);
  await command(project, [process.execPath, 'node_modules/typescript/bin/tsc']);

  const baseUrl = new URL(description.servers[0].url, url).href;
  expect(JSON.parse(await command(project, [process.execPath, 'main.js', baseUrl]))).toEqual({
    anonymous: 401,
    total: expect.any(Number),
    sameCompany: true,
    handled: 2,
    faulty: ['pageSize'],
    sheet: 'PK',
  });
});
