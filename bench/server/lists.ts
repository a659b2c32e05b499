import { addMonths, parkDate, startOfMonth, type BillFilters } from '@biopark/domain/internal';
import { medians } from './measure.ts';
import { servingSeeded, type RunningPark, type Size } from './parks.ts';
import { count, ms, printTable } from './report.ts';

const PAGE_SIZE = 50;
const yearAgo = addMonths(startOfMonth(parkDate(new Date())), -12);
const named = (part: string) =>
  `company_id in (select id from companies where name_key like '%${part}%')`;

/** Each filter as the screen sends it, and as one would write it by hand. */
const CASES: [string, BillFilters, string][] = [
  ['None', {}, '1 = 1'],
  ['One company, by name', { companyName: '犇鑫' }, named('犇鑫')],
  ['A word in many names', { companyName: '生物' }, named('生物')],
  [
    'The last year',
    { startM: yearAgo.slice(0, 7).replace('-', '.') },
    `period_end >= '${yearAgo}'`,
  ],
  ['Unpaid', { state: '未支付' }, 'paid < cost'],
];

async function measure({ as, database, label }: RunningPark): Promise<string[][]> {
  const { list } = (await as('finance')).bills.water;
  database.exec('pragma cache_size = -16384');
  // Until the compiler has seen a path some hundred times, it is the compiler that gets measured.
  for (let run = 0; run < 300; run++) await list({ pageSize: PAGE_SIZE, companyName: '犇鑫' });

  const rows = [];
  for (const [name, filters, condition] of CASES) {
    const bills = `from bills where family = 'water' and deleted_at is null and ${condition}`;
    const page = database.prepare(`select * ${bills} order by id desc limit ${PAGE_SIZE}`);
    const summary = database.prepare(
      `select count(*) as total, count(distinct company_id), sum(cost), sum(paid),
        sum(case when paid > cost then paid - cost else 0 end) ${bills}`,
    );
    const call = () => list({ ...filters, pageSize: PAGE_SIZE });
    const [{ total }] = summary.all() as [{ total: number }];
    if (total !== (await call()).total) throw new Error(`The two queries differ for: ${name}`);

    const [bare = NaN, served = NaN] = await medians([() => [page.all(), summary.all()], call], {
      warmUps: 3,
      runs: 31,
    });
    rows.push([label, name, count(total), ms(bare), ms(served)]);
  }
  return rows;
}

/** A page of water bills with its summary, against the same two queries on a bare connection. */
export async function lists(sizes: Size[]): Promise<void> {
  const rows = [];
  for (const size of sizes) rows.push(...(await servingSeeded(size, measure)));
  const header = ['Park', 'Filter', 'Matches', 'Bare SQL', 'Through HTTP'];
  printTable('A list with its summary', header, rows);
}
