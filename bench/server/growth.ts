import { ApiError } from '@biopark/api-client';
import type { Call } from '@biopark/domain/internal';
import { handlers } from '../../packages/server/src/areaList.ts';
import { medians } from './measure.ts';
import { servingSeeded, SIZES, type Client, type RunningPark } from './parks.ts';
import { ms, printTable, times, verdict } from './report.ts';

const ACCOUNTS = ['admin', 'tenant1'];
const SHOWN = 10;

const reads = handlers
  .map(({ call }) => call as Call<object>)
  .filter(({ effect, transport }) => effect === 'read' && transport !== 'download');

/** A call that needs an id, or is not this account's, is refused and left out. */
const answers = (client: Client, call: Call<object>) =>
  client.send(call, {}).then(
    () => true,
    (error: unknown) => {
      if (error instanceof ApiError && error.answer) return false;
      throw error;
    },
  );

async function compare(small: RunningPark, large: RunningPark): Promise<void> {
  const results = [];
  for (const account of ACCOUNTS) {
    const clients = [await small.as(account), await large.as(account)];
    for (const call of reads) {
      if ((await Promise.all(clients.map((client) => answers(client, call)))).includes(false))
        continue;
      const works = clients.map((client) => () => client.send(call, {}));
      const [before = NaN, after = NaN] = await medians(works, { warmUps: 0, runs: 5 });
      results.push({ account, path: call.path, before, after, ratio: after / before });
    }
  }

  const limit = large.bills / small.bills;
  const missed = results.filter(({ ratio }) => ratio > limit);
  const shown = results
    .sort((a, b) => b.after - a.after)
    .filter((result, rank) => rank < SHOWN || missed.includes(result));
  printTable(
    'Growth',
    ['Call', 'Account', small.label, large.label, 'Growth', 'Target'],
    shown.map(({ account, path, before, after, ratio }) => [
      `\`${path}\``,
      account,
      ms(before),
      ms(after),
      times(ratio),
      verdict(ratio <= limit),
    ]),
    `Of ${results.length} pairs of call and account, ${missed.length} grew faster than the data's ${times(limit)}. The table has those and the ${SHOWN} slowest.`,
  );
}

/** Every read that needs no input, such as the lists, workbenches and cockpits, at both sizes. */
export const growth = (): Promise<void> =>
  servingSeeded(SIZES[0], (small) => servingSeeded(SIZES[1], (large) => compare(small, large)));
