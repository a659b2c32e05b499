import { fork } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  accountCalls,
  billCalls,
  companyBoardCalls,
  fileCalls,
  workbenchCalls,
} from '@biopark/domain/internal';
import { instantOf, numbersTo, padded } from './bulkSql.ts';
import type { Crowd, CrowdJob } from './crowd.ts';
import { largeSheet } from './largeSheet.ts';
import { medians, milliseconds, ownPeakOf, percentile } from './measure.ts';
import { options } from './options.ts';
import { companyNames, onCopy, serving, type RunningPark, type Size } from './parks.ts';
import { count, ms, printTable, seconds, verdict } from './report.ts';

const LOG_ROWS = 3_000_000;
const APPLICATIONS = 50_000;
const TENANT = 'tenant1';
const LIST_PAUSE_MS = 100;
const SIGN_IN_PAUSE_MS = 1000;
const MOST_MEGABYTES = 600;

interface Stall extends Crowd {
  /** Who the crowd are. @default admin */
  account?: string;
  /** Whether a second bystander keeps signing in. */
  signIns?: true;
}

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

/** Passes that one tenant asked for, one an hour from 2018 on. */
async function fillApplications({ sql }: RunningPark): Promise<void> {
  await sql(`
    ${numbersTo(APPLICATIONS)}
    insert into passes (id, pass_number, form_type, company_id, submitter_id, contacts, tel,
        search_key, valid_from, valid_until, things, state, review_state, created_at)
      select ${padded('n', 23)}, ${padded('n', 9)}, (select min(form_type) from passes), company_id, users.id,
        '访客' || (n % 997), '13800000000', '|' || ${padded('n', 9)}, '2018-01-01 08:00', '2018-01-01 18:00', '[]',
        case when n % 10 = 0 then 'rejected' else 'done' end, case when n % 10 = 0 then -1 else 1 end,
        ${instantOf('1514764800 + n * 3600')}
      from numbers join users on username = '${TENANT}'`);
}

function crowdsIn(folder: string, companies: string[]): Record<string, Stall> {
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
    '我的申请 and the overview, 8 of 50,000 applications': {
      path: [workbenchCalls.applications.path, companyBoardCalls.overview.path],
      size: 8,
      body: {},
      account: TENANT,
    },
    'A word in those applications': {
      path: workbenchCalls.applications.path,
      size: 1,
      body: { keyword: '访客99' },
      account: TENANT,
    },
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
      signIns: true,
    },
  };
}

const tallyOf = (answers: string[]) =>
  [...new Set(answers)]
    .map((answer) => `${answers.filter((other) => other === answer).length} ${answer}`)
    .join(', ');

async function measure({ as, origin, pid }: RunningPark, stall: Stall): Promise<string[]> {
  const { account = 'admin', signIns, ...crowd } = stall;
  const { token } = await as(account);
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
  async function meanwhile(call: () => Promise<unknown>, pause: number) {
    const times: number[] = [];
    while (!answers) {
      times.push(await milliseconds(call));
      await Promise.race([over, sleep(pause)]);
    }
    return times;
  }
  const signIn = async () => (await as('service')).accounts.currentUser();
  const [lists, entries] = await Promise.all([
    meanwhile(list, LIST_PAUSE_MS),
    signIns && meanwhile(signIn, SIGN_IN_PAUSE_MS),
  ]);
  const waits = entries
    ? `; a sign-in takes ${ms(percentile(entries, 0.5))}, at worst ${ms(Math.max(...entries))}`
    : '';
  const [slowest, limit, peak] = [Math.max(...lists), Math.max(3 * quiet, 100), ownPeakOf(pid)];
  return [
    `${seconds(performance.now() - start)}: ${tallyOf(answers ?? [])}${waits}`,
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
        await fillApplications(park);
        await fillLog(park);
        return { label: park.label, crowds: crowdsIn(data, await companyNames(park)) };
      });
      const rows: string[][] = [];
      for (const [name, crowd] of Object.entries(crowds)) {
        if (!new RegExp(options.case ?? '').test(name)) continue;
        const measured = (park: RunningPark) => measure(park, crowd);
        rows.push([name, ...(await serving(data, measured, { BIOPARK_PLAIN_JSON: 'true' }))]);
      }
      const header = ['During', 'It took', 'Quiet', 'Median', 'p95', 'Slowest', 'Limit', 'Memory'];
      printTable(`A bystander's list, among ${label}`, [...header, 'Target'], rows);
    });
  }
}
