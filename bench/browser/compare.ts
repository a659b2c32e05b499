import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createApiClient } from '@biopark/api-client';
import { DEMO_PASSWORD } from '@biopark/server/core';
import { chromium } from 'playwright';
import { launchOptions } from '../../scripts/browser.js';
import { root, run } from '../../scripts/run.js';
import { percentile } from '../server/measure.ts';
import { serving } from '../server/parks.ts';
import { count, printTable, verdict } from '../server/report.ts';
import { startHost } from './host.ts';
import { playRound, type Contender, type Round } from './round.ts';

const ROUNDS = 21;
const PEERS = join(root, 'bench/browser/peers');
const selectAll = 'thead input[type=checkbox]';

/** Ours first. */
const contenders: Contender[] = [
  {
    name: 'biopark',
    path: '/bio-loans-mg/bill/water?pageSize=50',
    nextPage: '[aria-label=下一页]',
    selectAll,
  },
  { name: 'antd 6', path: '/antd/index.html', nextPage: '.ant-pagination-next button', selectAll },
  {
    name: 'react-admin 5',
    path: '/react-admin/index.html#/bills0',
    nextPage: '[aria-label="Go to next page"]',
    selectAll,
  },
];

const ratioTargets = [
  ['load', 'Cold load to the first row', 0.6],
  ['nextPage', 'Next page', 0.4],
  ['selectAll', 'Select all', 0.4],
] as const;

function report(rounds: Round[][]): void {
  const medians = (measure: keyof Round) =>
    rounds.map((own) =>
      percentile(
        own.map((round) => round[measure]),
        0.5,
      ),
    );
  const weights = medians('weight');
  const timed = ratioTargets.map(([measure, title, target]) => {
    const [ours = NaN, ...peers] = medians(measure);
    const ratio = ours / Math.min(...peers);
    return [
      title,
      ...[ours, ...peers].map((time) => `${count(time)} ms`),
      `${ratio.toFixed(2)}×`,
      `≤ ${target}×`,
      verdict(ratio <= target),
    ];
  });
  printTable(
    'The water list in a browser',
    ['', ...contenders.map(({ name }) => name), 'To the faster peer', 'Target', 'Result'],
    [
      [
        'JS and CSS until the first row',
        ...weights.map((weight) => `${count(weight)} kB`),
        '',
        '≤ 200 kB',
        verdict((weights[0] ?? NaN) <= 200),
      ],
      ...timed,
    ],
  );
}

async function compareOn(parkOrigin: string): Promise<void> {
  const host = await startHost(join(PEERS, 'dist'), parkOrigin);
  const { login } = createApiClient({ baseUrl: `${host.origin}/bio-loans/` }).accounts;
  const { token } = await login({ username: 'finance', password: DEMO_PASSWORD });
  const chrome = await chromium.launch(await launchOptions());
  const rounds = contenders.map((): Round[] => []);
  try {
    // They take turns, so that a busy moment hits them alike. The first turn only warms the server.
    for (let turn = 0; turn <= ROUNDS; turn++) {
      for (const [place, contender] of contenders.entries()) {
        const round = await playRound(chrome, host.origin, token, contender);
        if (turn > 0) rounds[place]?.push(round);
      }
    }
  } finally {
    await chrome.close();
    host.close();
  }
  report(rounds);
}

/** The water list beside the same list in antd and in react-admin. */
export async function browser(): Promise<void> {
  if (!existsSync(join(PEERS, 'node_modules')))
    run('npm', ['--prefix', PEERS, 'ci', '--silent', '--include=dev']);
  run('npm', ['--prefix', PEERS, 'run', '--silent', 'build']);
  const data = mkdtempSync(join(tmpdir(), 'biopark-bench-'));
  try {
    run(process.execPath, ['bin/biopark.js', 'seed', '--data', data]);
    // The peers do without the envelope, which is to their advantage.
    await serving(data, ({ origin }) => compareOn(origin), { BIOPARK_PLAIN_JSON: 'true' });
  } finally {
    rmSync(data, { recursive: true });
  }
}
