import { BILL_FAMILIES, parkDate } from '@biopark/domain/internal';
import { milliseconds, percentile } from './measure.ts';
import { onCopy, serving, type Client, type RunningPark, type Size } from './parks.ts';
import { count, ms, printTable, verdict } from './report.ts';

const USERS = 50;
const DURATION_MS = 60_000;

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

async function measure({ as, label }: RunningPark): Promise<string[]> {
  const users: Step[][] = [];
  while (users.length < USERS) {
    for (const { account, stepsOf } of SEATS)
      users.push(await stepsOf(await as(account), users.length));
  }

  const times: number[] = [];
  const errors: unknown[] = [];
  const end = performance.now() + DURATION_MS;
  async function work(steps: Step[], seat: number) {
    for (let turn = seat; performance.now() < end; turn++) {
      const step = steps[turn % steps.length];
      times.push(await milliseconds(() => step?.().catch((error) => errors.push(error))));
    }
  }
  await Promise.all(users.map(work));
  if (errors.length > 0) console.error(errors[0]);
  return [
    label,
    count(times.length),
    ...[0.5, 0.99].map((share) => ms(percentile(times, share))),
    count(errors.length),
    verdict(errors.length === 0),
  ];
}

/** Users who never pause: each sends its next call as soon as the last is answered. */
export async function load(sizes: Size[]): Promise<void> {
  const rows = [];
  for (const size of sizes) rows.push(await onCopy(size, (data) => serving(data, measure)));
  printTable(
    `${USERS} users for a minute`,
    ['Park', 'Calls', 'p50', 'p99', 'Errors', 'Target'],
    rows,
  );
}
