import { BILL_FAMILIES, parkDate } from '@biopark/domain/internal';
import { basename } from 'node:path';
import { builtCheckout } from './checkouts.ts';
import { milliseconds, percentile } from './measure.ts';
import { options } from './options.ts';
import { onCopy, serving, type Client, type RunningPark, type Size } from './parks.ts';
import { count, ms, printTable, verdict } from './report.ts';

const USERS = 50;
/** A minute in all, in turns, so that a busy moment hits two servers alike. */
const TURNS = 6;
const TURN_MS = 10_000;
const WARM_UP_MS = 5000;
const LEAST_RATIO = 2;

type Step = () => Promise<unknown>;

async function clerk(api: Client, seat: number): Promise<Step[]> {
  const family = api.bills[BILL_FAMILIES[seat % BILL_FAMILIES.length] ?? 'water'];
  const [bill] = (await api.bills.water.list({ state: '未支付', pageNum: seat + 1, pageSize: 1 }))
    .rows;
  if (!bill) throw new Error('The park has too few unpaid bills');
  const lines = [{ billId: bill.id, amount: '0.01' }];
  return [
    () => api.workbench.pendingCounts(),
    () => family.list({ pageSize: 50 }),
    () => family.list({ companyName: bill.companyName }),
    () => api.bills.detail(bill.id),
    () =>
      api.receipts.record({
        kind: 'payment',
        paidOn: parkDate(new Date()),
        method: '银行转账',
        lines,
      }),
    () => api.receipts.list({}),
  ];
}

const reviewer = async (api: Client): Promise<Step[]> => [
  () => api.workbench.pendingCounts(),
  () => api.settlements.list({ auditState: 0 }),
  () => api.companies.list({}),
  () => api.visits.list({ checkState: 1 }),
];

const tenant = async (api: Client): Promise<Step[]> => [
  () => api.workbench.pendingCounts(),
  () => api.bills.mine({}),
  () => api.workbench.applications({}),
];

/** Each five users. Every one has a session of its own. */
const SEATS = [
  { account: 'finance', stepsOf: clerk },
  { account: 'finance', stepsOf: clerk },
  { account: 'service', stepsOf: reviewer },
  { account: 'tenant1', stepsOf: tenant },
  { account: 'tenant2', stepsOf: tenant },
];

async function usersOf({ as }: RunningPark): Promise<Step[][]> {
  const users: Step[][] = [];
  while (users.length < USERS) {
    for (const { account, stepsOf } of SEATS)
      users.push(await stepsOf(await as(account), users.length));
  }
  return users;
}

/** Gives the time of each call. */
async function turn(users: Step[][], duration: number, errors: unknown[]): Promise<number[]> {
  const times: number[] = [];
  const end = performance.now() + duration;
  async function work(steps: Step[], seat: number) {
    for (let at = seat; performance.now() < end; at++) {
      const step = steps[at % steps.length];
      times.push(await milliseconds(() => step?.().catch((error) => errors.push(error))));
    }
  }
  await Promise.all(users.map(work));
  return times;
}

/** The first server is this checkout's, and a second is the one that it is set against. */
async function measure(parks: RunningPark[]): Promise<string[][]> {
  const runs = [];
  for (const park of parks) {
    const run = { park, users: await usersOf(park), times: [] as number[], errors: [] };
    await turn(run.users, WARM_UP_MS, run.errors);
    runs.push(run);
  }
  for (let round = 0; round < TURNS; round++)
    for (const { users, times, errors } of runs)
      times.push(...(await turn(users, TURN_MS, errors)));

  const earlier = runs[1]?.times.length;
  return runs.map(({ park, times, errors }, place) => {
    if (errors.length > 0) console.error(errors[0]);
    const ratio = earlier && times.length / earlier;
    const met = errors.length === 0 && (ratio ?? 0) >= LEAST_RATIO;
    return [
      park.label,
      (place > 0 && options.against) || 'This one',
      count(times.length),
      ...[0.5, 0.99].map((share) => ms(percentile(times, share))),
      count(errors.length),
      ...(place === 0 && ratio ? [`${ratio.toFixed(2)}×`, verdict(met)] : ['', '']),
    ];
  });
}

/** Serves a copy of each park at once. */
function measureOn([size, ...others]: Size[], parks: RunningPark[] = []): Promise<string[][]> {
  if (!size) return measure(parks);
  return onCopy(size, (data) =>
    serving(data, (park) => measureOn(others, [...parks, park]), {}, size.checkout),
  );
}

/** Users who never pause: each sends its next call as soon as the last is answered. */
export async function load(sizes: Size[]): Promise<void> {
  const checkout = options.against && builtCheckout(options.against);
  const rows = [];
  for (const size of sizes) {
    const earlier = checkout
      ? [{ ...size, checkout, name: `${size.name}-${basename(checkout).slice(0, 7)}` }]
      : [];
    rows.push(...(await measureOn([size, ...earlier])));
  }
  printTable(
    `${USERS} users for a minute`,
    ['Park', 'Commit', 'Calls', 'p50', 'p99', 'Errors', 'Ratio', 'Target'],
    rows,
  );
}
