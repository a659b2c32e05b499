// Times the water list and a large import through HTTP and the envelope, on the built server.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createApiClient } from '@biopark/api-client';
import * as XLSX from '@e965/xlsx';

const LIST_RUNS = 50;
const IMPORT_ROWS = 100_000;

async function milliseconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

async function median(work: () => Promise<unknown>): Promise<number> {
  const times = [];
  for (let run = 0; run < LIST_RUNS; run++) times.push(await milliseconds(work));
  return times.toSorted((a, b) => a - b)[LIST_RUNS / 2] ?? NaN;
}

function largeSheet(): File {
  const rows = Array.from({ length: IMPORT_ROWS }, (_, index) => [
    '成都犇鑫生物科技有限公司',
    `R${index}`,
    '2010.03.01-2010.03.31',
    index / 10,
    578.25,
  ]);
  const book = XLSX.utils.book_new(
    XLSX.utils.aoa_to_sheet([['企业名称', '房间号', '账期', '用量', '费用'], ...rows], {
      dense: true,
    }),
  );
  return new File(
    [XLSX.write(book, { type: 'array', bookType: 'xlsx', compression: true }) as ArrayBuffer],
    'large.xlsx',
  );
}

const data = mkdtempSync(join(tmpdir(), 'biopark-bench-'));
const env = { ...process.env, DATABASE_URL: '' };
execFileSync(
  process.execPath,
  ['bin/biopark.js', 'seed', '--companies', '1000', '--months', '120', '--data', data],
  { env },
);
const server = spawn(process.execPath, ['bin/biopark.js', 'serve', '--port', '0', '--data', data], {
  env,
  stdio: ['ignore', 'pipe', 'inherit'],
});

try {
  let origin: string | undefined;
  while (!origin) origin = /http:\/\/[^/]+/.exec(String(await once(server.stdout, 'data')))?.[0];
  const baseUrl = `${origin}/bio-loans/`;
  const { token } = await createApiClient({ baseUrl }).accounts.login({
    username: 'finance',
    password: 'Demo2026',
  });
  const { water } = createApiClient({ baseUrl, getToken: () => token }).bills;
  const sheet = largeSheet();

  console.table({
    'List of 50 with summary, no filter (median ms)': await median(() =>
      water.list({ pageSize: 50 }),
    ),
    'List of 50 with summary, by company name (median ms)': await median(() =>
      water.list({ pageSize: 50, companyName: '犇鑫' }),
    ),
    [`Import of ${IMPORT_ROWS} rows (ms)`]: await milliseconds(() => water.import(sheet)),
    [`Export of ${IMPORT_ROWS} rows (ms)`]: await milliseconds(() =>
      water.export({ endM: '2010.03' }),
    ),
  });
} finally {
  server.kill();
  await once(server, 'exit');
  rmSync(data, { recursive: true });
}
