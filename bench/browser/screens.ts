import { builtCheckout } from '../server/checkouts.ts';
import { options } from '../server/options.ts';
import { printTable } from '../server/report.ts';
import { adminScreen, inDemoPark, type DemoPark } from './demoPark.ts';
import type { Contender } from './round.ts';
import { figure, measures, playRounds, type Measure } from './rounds.ts';

const TURNS = 7;

interface Screen extends Pick<Contender, 'name' | 'shows' | 'clicks'> {
  path: string;
}

const SCREENS: Screen[] = [
  {
    name: 'Contract list',
    path: 'contractManage?pageSize=20',
    clicks: { nextPage: '[aria-label=下一页]' },
  },
  { name: 'Workbench', path: 'workbench', clicks: {} },
];

async function measureIn(parks: DemoPark[], names: string[]): Promise<void> {
  const rows: string[][] = [];
  for (const { path, ...screen } of SCREENS) {
    const contenders = parks.map((park) => ({ ...screen, ...adminScreen(park, path) }));
    const medians = await playRounds(contenders, TURNS);
    for (const measure of Object.keys(measures) as Measure[]) {
      const all = medians(measure);
      const [now = NaN, then] = all;
      if (Number.isNaN(now)) continue;
      const ratio = then ? [`${(now / then).toFixed(2)}×`] : [];
      const figures = all.map((value) => figure(measure, value));
      rows.push([screen.name, measures[measure][0], ...figures, ...ratio]);
    }
  }
  printTable('Other screens in a browser', ['Screen', '', ...names], rows);
}

/** Two screens that have no peer, beside those of an earlier commit if one is named. */
export async function screens(): Promise<void> {
  const { against } = options;
  await inDemoPark((park) =>
    against
      ? inDemoPark(
          (earlier) => measureIn([park, earlier], ['Now', against, 'Ratio']),
          builtCheckout(against),
        )
      : measureIn([park], ['Now']),
  );
}
