import { fork } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { accountCalls, billCalls, fileCalls, workbenchCalls } from '@biopark/domain/internal';
import { instantOf, numbersTo, padded } from './bulkSql.ts';
import type { Crowd, CrowdJob } from './crowd.ts';
import { largeSheet } from './largeSheet.ts';
import { medians, milliseconds, ownPeakOf, percentile } from './measure.ts';
import { companyNames, onCopy, serving, type RunningPark, type Size } from './parks.ts';
import { count, ms, printTable, seconds, verdict } from './report.ts';

const LOG_ROWS = 3_000_000;
const LIST_PAUSE_MS = 100;
const MOST_MEGABYTES = 600;

/** A thousand entries a day about the seeded bills, from 2018 on. */
async function fillLog({ sql, settle, bills }: RunningPark): Promise<void> {
  await sql(`
    ${numbersTo(LOG_ROWS)},
      places as (select id, row_number() over (order by id) - 1 as place from bills)
    insert into audit_log (id, at, actor_name, path, action, subject, subject_id, note)
      select ${padded('n', 23)}, ${instantOf('1514764800 + n * 86')},
        '陈思颖', '/bill/water/push', '推送账单', 'bill', places.id, '待缴 ' || n || ' 元'
      from numbers join places on place = n / 100 % ${bills}`);
  await settle();
}

function crowdsIn(folder: string, companies: string[]): Record<string, Crowd> {
  function file(name: string, bytes: Uint8Array) {
    writeFileSync(join(folder, name), bytes);
    return { path: join(folder, name), name };
  }
  const filler = (start: string, megabytes: number) =>
    Buffer.concat([Buffer.from(start), randomBytes(megabytes * 2 ** 20)]);
  const water = billCalls('water');
  const log = workbenchCalls.log.path;
  return {
    '40 sign-ins': {
      path: accountCalls.login.path,
      size: 40,
      body: { username: 'nobody#', password: 'Wrong2026' },
    },
    '4 exports': { path: water.export.path, size: 4 },
    '4 abandoned exports': { path: water.export.path, size: 4, patience: 300 },
    'A word in the log': { path: log, size: 1, body: { keyword: '不存在的词' } },
    'A day of the log': { path: log, size: 1, body: { date: '2020-06-15' } },
    '10 sheets of 95 MB': {
      path: `${water.import.path}?dryRun=true`,
      size: 10,
      upload: file('junk.xlsx', filler('PK\u0003\u0004', 95)),
    },
    '100 attachments of 9 MB': {
      path: fileCalls.upload.path,
      size: 100,
      upload: file('scan.pdf', filler('%PDF-1.7\n', 9)),
    },
    'An import of 100,000 rows': {
      path: water.import.path,
      size: 1,
      upload: file('large.xlsx', largeSheet(companies)),
    },
  };
}

const tallyOf = (answers: string[]) =>
  [...new Set(answers)]
    .map((answer) => `${answers.filter((other) => other === answer).length} ${answer}`)
    .join(', ');

async function measure({ as, origin, pid }: RunningPark, crowd: Crowd): Promise<string[]> {
  const { token } = await as('admin');
  const { water } = (await as('finance')).bills;
  const list = () => water.list({ pageSize: 50 });
  const child = fork(new URL('./crowd.ts', import.meta.url));
  await once(child, 'message');
  const [quiet = NaN] = await medians([list], { warmUps: 10, runs: 15 });

  let answers: string[] | undefined;
  const start = performance.now();
  child.send({ ...crowd, token, baseUrl: `${origin}/bio-loans` } satisfies CrowdJob);
  const over = Promise.race([
    once(child, 'message').then(([sent]) => void (answers = sent as string[])),
    once(child, 'exit').then(([code]) => code && Promise.reject(new Error('The crowd failed'))),
  ]);
  const lists: number[] = [];
  while (!answers) {
    lists.push(await milliseconds(list));
    await Promise.race([over, sleep(LIST_PAUSE_MS)]);
  }
  const [slowest, limit, peak] = [Math.max(...lists), Math.max(3 * quiet, 100), ownPeakOf(pid)];
  return [
    `${seconds(performance.now() - start)}: ${tallyOf(answers)}`,
    ...[quiet, percentile(lists, 0.5), percentile(lists, 0.95), slowest, limit].map(ms),
    `${count(peak)} MB`,
    verdict(slowest <= limit && peak < MOST_MEGABYTES),
  ];
}

/** A bystander's list while others do what is hardest on the server, each time on a new one. */
export async function stalls(sizes: Size[]): Promise<void> {
  for (const size of sizes) {
    await onCopy(size, async (data) => {
      const { label, crowds } = await serving(data, async (park) => {
        await fillLog(park);
        return { label: park.label, crowds: crowdsIn(data, await companyNames(park)) };
      });
      const rows: string[][] = [];
      for (const [name, crowd] of Object.entries(crowds)) {
        const measured = (park: RunningPark) => measure(park, crowd);
        rows.push([name, ...(await serving(data, measured, { BIOPARK_PLAIN_JSON: 'true' }))]);
      }
      const header = ['During', 'It took', 'Quiet', 'Median', 'p95', 'Slowest', 'Limit', 'Memory'];
      printTable(`A bystander's list, among ${label}`, [...header, 'Target'], rows);
    });
  }
}
