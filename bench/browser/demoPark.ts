import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run } from '../../scripts/run.js';
import { serving } from '../server/parks.ts';
import { binOf } from '../server/storedParks.ts';
import type { Contender } from './round.ts';

export interface DemoPark {
  origin: string;
  token: string;
}

/** Serves the demo park with this checkout's program or another's, and signs its finance clerk in. */
export async function inDemoPark(work: (park: DemoPark) => Promise<void>, checkout?: string) {
  const data = mkdtempSync(join(tmpdir(), 'biopark-bench-'));
  try {
    run(process.execPath, [binOf(checkout), 'seed', '--data', data]);
    await serving(
      data,
      async ({ origin, as }) => work({ origin, token: (await as('finance')).token }),
      // The peers do without the envelope, which is to their advantage.
      { BIOPARK_PLAIN_JSON: 'true' },
      checkout,
    );
  } finally {
    rmSync(data, { recursive: true });
  }
}

/** What is the same in every contender's water list. */
export const sharedClicks = {
  sort: 'thead >> text=费用（元）',
  selectAll: 'thead input[type=checkbox]',
  edit: 'tbody button:enabled:has-text("编辑")',
};

export const adminScreen = ({ origin, token }: DemoPark, path: string) => ({
  url: `${origin}/bio-loans-mg/${path}`,
  token,
});

export const waterList = (park: DemoPark): Contender => ({
  name: 'biopark',
  ...adminScreen(park, 'bill/water?pageSize=50'),
  clicks: { ...sharedClicks, nextPage: '[aria-label=下一页]', farPage: '[aria-label="第 4 页"]' },
});
