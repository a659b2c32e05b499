import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { createApiClient, createTransport, wholeApi, type Transport } from '@biopark/api-client';
import { DEMO_PASSWORD } from '@biopark/server/core';
import type { Sql } from './databases.ts';
import { count } from './report.ts';
import { binOf, environmentOf, seeded, settle, sqlOf, type Size } from './storedParks.ts';

export { onCopy, type Size } from './storedParks.ts';

export const SIZES = [
  { name: 'tenth', companies: 100 },
  { name: 'full', companies: 1000 },
] as const;

export type Client = ReturnType<typeof wholeApi> & Pick<Transport, 'send'> & { token: string };

export interface RunningPark {
  pid: number;
  origin: string;
  /** Such as `83,000 bills`. */
  label: string;
  bills: number;
  /** On a connection of the benchmark's own, to whichever database the park is in. */
  sql: Sql;
  /** Follows a bulk write, so that the database does not catch up during a measurement. */
  settle(): Promise<unknown>;
  as(username: string): Promise<Client>;
}

async function originOf(output: NodeJS.ReadableStream): Promise<string> {
  for await (const line of createInterface(output)) {
    const origin = /http:\/\/[^/]+/.exec(line)?.[0];
    if (origin) return origin;
  }
  throw new Error('The server did not start');
}

/** Gives work a new server on a park's folder. */
export async function serving<Result>(
  data: string,
  work: (park: RunningPark) => Promise<Result>,
  settings: Record<string, string> = {},
  checkout?: string,
): Promise<Result> {
  const command = [binOf(checkout), 'serve', '--demo', '--port', '0', '--data', data];
  const server = spawn(process.execPath, command, {
    env: { ...environmentOf(data), ...settings },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(server, 'exit');
  const sql = sqlOf(data);
  try {
    const origin = await originOf(server.stdout);
    const baseUrl = `${origin}/bio-loans/`;
    const bills =
      (await sql<{ total: number }>('select count(*) as total from bills'))[0]?.total ?? 0;
    return await work({
      pid: server.pid ?? 0,
      origin,
      label: `${count(bills)} bills`,
      bills,
      sql,
      settle: () => settle(data),
      async as(username) {
        const { login } = createApiClient({ baseUrl }).accounts;
        const { token } = await login({ username, password: DEMO_PASSWORD });
        const transport = createTransport({ baseUrl, getToken: () => token });
        return { ...wholeApi(transport), send: transport.send, token };
      },
    });
  } finally {
    server.kill();
    await ended;
  }
}

/** For work that only reads. */
export const servingSeeded = async <Result>(
  size: Size,
  work: (park: RunningPark) => Promise<Result>,
) => serving(await seeded(size), work);

export const companyNames = async ({ sql }: RunningPark): Promise<string[]> =>
  (await sql<{ name: string }>('select name from companies order by id')).map(({ name }) => name);
