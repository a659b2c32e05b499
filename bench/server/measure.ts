import { readFileSync } from 'node:fs';

export async function milliseconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export const percentile = (times: number[], share: number): number =>
  [...times].sort((a, b) => a - b)[Math.ceil(times.length * share) - 1] ?? NaN;

/** The median time of each work. They take turns, so that a busy moment hits them alike. */
export async function medians(
  works: (() => unknown)[],
  { warmUps, runs }: { warmUps: number; runs: number },
): Promise<number[]> {
  const series = works.map((work) => ({ work, times: [] as number[] }));
  for (let run = 0; run < warmUps + runs; run++) {
    for (const { work, times } of series) times.push(await milliseconds(work));
  }
  return series.map(({ times }) => percentile(times.slice(warmUps), 0.5));
}

function procFile(pid: number | string, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}

/** The peak resident megabytes of one process. */
export const ownPeakOf = (pid: number | string) =>
  Number(/VmHWM:\s*(\d+)/.exec(procFile(pid, 'status'))?.[1]) / 1024;

/** Gives the peak resident megabytes of a process plus its largest child's. Only Linux tells them. */
export async function peakMegabytes(pid: number, work: () => Promise<unknown>): Promise<number> {
  let child = 0;
  const watch = setInterval(() => {
    for (const id of procFile(pid, `task/${pid}/children`).match(/\d+/g) ?? [])
      child = Math.max(child, ownPeakOf(id) || 0);
  }, 20);
  await work().finally(() => clearInterval(watch));
  return ownPeakOf(pid) + child;
}
