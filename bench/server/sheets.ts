import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { root } from '../../scripts/run.js';
import { largeSheet, LAST_MONTH, SHEET_ROWS } from './largeSheet.ts';
import { milliseconds, peakMegabytes, percentile } from './measure.ts';
import { companyNames, onCopy, serving, type RunningPark, type Size } from './parks.ts';
import { count, memory, ms, printTable, seconds, times, verdict } from './report.ts';

const LIST_PAUSE_MS = 250;

/** In a new process, as the import's own parsing is. Loading the library is not counted. */
function libraryTime(input: Uint8Array): number {
  const program = `
    const { read } = require('@e965/xlsx');
    const file = fs.readFileSync(0);
    const start = performance.now();
    read(file, { dense: true });
    process.stdout.write(String(performance.now() - start));`;
  return Number(execFileSync(process.execPath, ['-e', program], { cwd: root, input }));
}

async function importRows(park: RunningPark): Promise<string[][]> {
  const { as, label, pid } = park;
  const bytes = largeSheet(await companyNames(park));
  const library = percentile(
    [1, 2, 3].map(() => libraryTime(bytes)),
    0.5,
  );
  const { water } = (await as('finance')).bills;

  const lists: number[] = [];
  const progress = new Set<number>();
  let time = 0;
  const peak = await peakMegabytes(pid, async () => {
    const imported = milliseconds(async () => {
      const file = new File([bytes], 'large.xlsx');
      const { created } = await water.import(file, { onWork: (done) => progress.add(done) });
      if (created !== SHEET_ROWS) throw new Error(`Only ${created} rows were imported`);
    });
    while (!time) {
      lists.push(await milliseconds(() => water.list({ pageSize: 50 })));
      time = await Promise.race([imported, sleep(LIST_PAUSE_MS, 0)]);
    }
  });
  await park.settle();
  const slowest = Math.max(...lists);
  return [
    [
      'Import',
      `${seconds(time)}, ${times(time / library)} the library's ${seconds(library)}`,
      '3×',
      verdict(time <= 3 * library),
    ],
    ['Its peak memory', ...memory(peak, 1000)],
    ['Its progress', `${progress.size} reports`, 'Shown', verdict(progress.size > 1)],
    [
      'Lists meanwhile',
      `${lists.length}, the slowest in ${ms(slowest)}`,
      'Within 1 s',
      verdict(slowest < 1000),
    ],
  ].map((row) => [label, ...row]);
}

async function exportRow({ as, pid }: RunningPark): Promise<string[]> {
  const { water } = (await as('finance')).bills;
  let time = NaN;
  const peak = await peakMegabytes(pid, async () => {
    time = await milliseconds(() => water.export({ endM: LAST_MONTH }));
  });
  return [`Peak memory of the export, which took ${seconds(time)}`, ...memory(peak, 300)];
}

/** Imports 100,000 rows over HTTP, and exports them from a server that has done nothing else. */
export async function sheets(sizes: Size[]): Promise<void> {
  const rows: string[][] = [];
  for (const size of sizes) {
    await onCopy(size, async (data) => {
      const imported = await serving(data, importRows);
      rows.push(...imported, [imported[0]?.[0] ?? '', ...(await serving(data, exportRow))]);
    });
  }
  printTable(`${count(SHEET_ROWS)} rows`, ['Park', 'Measure', 'Result', 'Limit', 'Target'], rows);
}
