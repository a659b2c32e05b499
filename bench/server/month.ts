import { setTimeout as sleep } from 'node:timers/promises';
import { parkDate } from '@biopark/domain/internal';
import { milliseconds, peakMegabytes } from './measure.ts';
import { onCopy, serving, SIZES, type RunningPark } from './parks.ts';
import { count, memory, ms, printTable, seconds, times, verdict } from './report.ts';

const MOST_GROWTH = 12;
const MOST_MEGABYTES = 500;
const LIST_PAUSE_MS = 100;

/** The seeded bills end with last month, so this one is still to be billed. */
const MONTH = parkDate(new Date()).slice(0, 7).replace('-', '.');

/** In place of the demo's: the park's prices, and a read pair of meters in each company's first room. */
async function equip({ sql, settle }: RunningPark): Promise<void> {
  await sql(`
    begin;
    delete from meter_readings;
    delete from meters;
    delete from prices;
    insert into prices (id, family, start_date, unit_price, version) values
      ('water', 'water', '2020-01-01', '4.5', 1),
      ('wattage', 'wattage', '2020-01-01', '0.83', 1),
      ('propertyManage', 'propertyManage', '2020-01-01', '8.5', 1);
    insert into meters (id, family, room_id, meter_key, multiplier, first_month, initial_reading, version)
      select family || room, family, room, '', '1', '${MONTH}', '1000', 1
      from (select min(id) as room from rooms where company_id is not null group by company_id) as firsts,
        (select 'water' as family union select 'wattage') as families;
    insert into meter_readings (id, meter_id, month, current_reading, paid_by)
      select id, id, '${MONTH}', cast(1100 + row_number() over (order by id) % 700 as text), 'holder'
      from meters;
    commit;`);
  await settle();
}

async function measure(park: RunningPark) {
  await equip(park);
  const { monthlyBilling, paymentNotices, bills } = await park.as('finance');
  const { stamp } = await monthlyBilling.preview({ month: MONTH });
  const preview = await milliseconds(() => monthlyBilling.preview({ month: MONTH }));

  const progress = new Set<number>();
  const lists: number[] = [];
  const result = { preview, issue: 0, zip: 0, bills: 0, notices: 0, bytes: 0 };
  const peak = await peakMegabytes(park.pid, async () => {
    const issued = milliseconds(async () => {
      const outcome = await monthlyBilling.issue(
        { month: MONTH, stamp },
        { onWork: (done) => done < 1 && progress.add(done) },
      );
      Object.assign(result, { bills: outcome.count, notices: outcome.notices });
    });
    while (!result.issue) {
      lists.push(await milliseconds(() => bills.water.list({ pageSize: 50 })));
      result.issue = await Promise.race([issued, sleep(LIST_PAUSE_MS, 0)]);
    }
    result.zip = await milliseconds(async () => {
      result.bytes = (await paymentNotices.zip({ month: MONTH })).size;
    });
  });
  return { ...result, peak, reports: progress.size, slowestList: Math.max(...lists) };
}

type Result = Awaited<ReturnType<typeof measure>>;

/** Issues a month with its notices and downloads their zip, each size on a new server. */
export async function month(): Promise<void> {
  const measured = ({ name, companies }: (typeof SIZES)[number]) =>
    onCopy({ name: `month-${name}`, companies, months: 2 }, (data) => serving(data, measure));
  const [small, large] = [await measured(SIZES[0]), await measured(SIZES[1])];
  if (large.notices < SIZES[1].companies * 0.9)
    throw new Error(`Only ${large.notices} notices were issued`);

  const both = (show: (result: Result) => string) => [show(small), show(large)];
  function growth(label: string, timeOf: (result: Result) => number): string[] {
    const ratio = timeOf(large) / timeOf(small);
    const shown = `${seconds(timeOf(large))}, ${times(ratio)}`;
    return [label, seconds(timeOf(small)), shown, `${MOST_GROWTH}×`, verdict(ratio <= MOST_GROWTH)];
  }
  printTable(
    'A month',
    [
      'Measure',
      ...SIZES.map(({ companies }) => `${count(companies)} companies`),
      'Limit',
      'Target',
    ],
    [
      ['Bills, notices', ...both((one) => `${count(one.bills)}, ${count(one.notices)}`), '', ''],
      growth('Preview', ({ preview }) => preview),
      growth('Issuing, with the notices', ({ issue }) => issue),
      growth("The notices' zip", ({ zip }) => zip),
      ['Its size', ...both(({ bytes }) => `${(bytes / 2 ** 20).toFixed(1)} MB`), '', ''],
      [
        'Peak memory',
        ...memory(small.peak, MOST_MEGABYTES).slice(0, 1),
        ...memory(large.peak, MOST_MEGABYTES),
      ],
      [
        'Progress',
        ...both(({ reports }) => `${reports} reports`),
        'Shown',
        verdict(large.reports > 1),
      ],
      [
        'The slowest list while issuing',
        ...both(({ slowestList }) => ms(slowestList)),
        'Within 1 s',
        verdict(large.slowestList < 1000),
      ],
    ],
    'The client passes on at most three reports of progress a second.',
  );
}
