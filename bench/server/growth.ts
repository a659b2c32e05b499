import { ApiError } from '@biopark/api-client';
import { workbenchCalls, type Call } from '@biopark/domain/internal';
import { handlers } from '../../packages/server/src/areaList.ts';
import { addHistory, USUAL_YEAR, YEARS } from './history.ts';
import { medians } from './measure.ts';
import { onCopy, serving, SIZES, type Client, type RunningPark } from './parks.ts';
import { count, ms, printTable, times, verdict } from './report.ts';

const ACCOUNTS = ['admin', 'tenant1'];
const SHOWN = 10;

interface Read {
  call: Call<object>;
  input: object;
}

const reads: Read[] = [
  ...handlers
    .map(({ call }) => ({ call: call as Call<object>, input: {} }))
    .filter(({ call }) => call.effect === 'read' && call.transport !== 'download'),
  // Every open page keeps asking for this count.
  { call: workbenchCalls.messages, input: { state: 'unread', pageSize: 1 } },
];

const nameOf = ({ call, input }: Read) =>
  [call.path, ...Object.values(input).slice(0, 1)].join(' ');

/** A call that needs an id, or is not this account's, is refused and left out. */
const answers = (client: Client, { call, input }: Read) =>
  client.send(call, input).then(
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
    for (const read of reads) {
      if ((await Promise.all(clients.map((client) => answers(client, read)))).includes(false))
        continue;
      const works = clients.map((client) => () => client.send(read.call, read.input));
      const [before = NaN, after = NaN] = await medians(works, { warmUps: 0, runs: 5 });
      results.push({ account, path: nameOf(read), before, after, ratio: after / before });
    }
  }

  const limit = large.bills / small.bills;
  const missed = results.filter(({ ratio }) => ratio > limit);
  const shown = results
    .sort((a, b) => b.after - a.after)
    .filter((result, rank) => rank < SHOWN || missed.includes(result));
  const usual = Object.entries(USUAL_YEAR).map(([kind, rows]) => `${kind} ${count(rows * YEARS)}`);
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
    `Rows added to the small park: ${usual.join(', ')}. The large one has ten times each. Of ${results.length} pairs of call and account, ${missed.length} grew faster than the data's ${times(limit)}. The table has those and the ${SHOWN} slowest.`,
  );
}

const grown = (size: (typeof SIZES)[number], work: (park: RunningPark) => Promise<void>) =>
  onCopy(size, (data) =>
    serving(data, async (park) => {
      await addHistory(park, size.companies / SIZES[0].companies);
      await work(park);
    }),
  );

/** Every read that needs no input, such as the lists, workbenches and cockpits, at both sizes. */
export const growth = (): Promise<void> =>
  grown(SIZES[0], (small) => grown(SIZES[1], (large) => compare(small, large)));
