import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from '../../scripts/run.js';
import { printTable, verdict } from '../server/report.ts';
import { inDemoPark, sharedClicks, waterList, type DemoPark } from './demoPark.ts';
import { startHost } from './host.ts';
import type { Contender } from './round.ts';
import { figure, measures, playRounds, type Measure } from './rounds.ts';

const TURNS = 9;
const PEERS = join(root, 'bench/browser/peers');

/** The two kits, then the floor. */
const peers = [
  ['antd 6', 'antd/index.html', '.ant-pagination-next button', '.ant-pagination-item-4 > *'],
  [
    'react-admin 5',
    'react-admin/index.html#/bills0',
    '[aria-label="Go to next page"]',
    '[aria-label="Go to page 4"]',
  ],
  ['Bare React', 'bare/index.html', 'footer >> text=下一页', 'footer >> text="4"'],
] as const;

const mostOf: Partial<Record<Measure, number>> = { weight: 200, elements: 1200 };
const ratioOf: Partial<Record<Measure, number>> = { load: 0.5, nextPage: 0.25, selectAll: 0.25 };

function judge(measure: Measure, ours: number, ratio: number): string[] {
  const [most, target] = [mostOf[measure], ratioOf[measure]];
  if (most) return [figure(measure, most), verdict(ours <= most)];
  return target ? [`${target}×`, verdict(ratio <= target)] : ['', ''];
}

async function compareOn({ origin: parkOrigin, token }: DemoPark): Promise<void> {
  const { origin, close } = await startHost(join(PEERS, 'dist'), parkOrigin);
  const contenders: Contender[] = [
    waterList({ origin, token }),
    ...peers.map(([name, path, nextPage, farPage]) => ({
      name,
      url: `${origin}/${path}`,
      token,
      clicks: { ...sharedClicks, nextPage, farPage },
    })),
  ];
  const medians = await playRounds(contenders, TURNS).finally(close);
  printTable(
    'The water list in a browser',
    ['', ...contenders.map(({ name }) => name), 'To the better kit', 'Target', 'Result'],
    (Object.keys(measures) as Measure[]).map((measure) => {
      const all = medians(measure);
      const [ours = NaN, antd = NaN, reactAdmin = NaN] = all;
      const ratio = ours / Math.min(antd, reactAdmin);
      return [
        measures[measure][0],
        ...all.map((value) => figure(measure, value)),
        `${ratio.toFixed(2)}×`,
        ...judge(measure, ours, ratio),
      ];
    }),
  );
}

/** The water list beside the same list in antd, in react-admin and in bare React. */
export async function browser(): Promise<void> {
  if (!existsSync(join(PEERS, 'node_modules')))
    run('npm', ['--prefix', PEERS, 'ci', '--silent', '--include=dev']);
  run('npm', ['--prefix', PEERS, 'run', '--silent', 'build']);
  await inDemoPark(compareOn);
}
