import { addMonths, parkDate, startOfMonth, type BillFilters } from '@biopark/domain/internal';
import { medians } from './measure.ts';
import { servingSeeded, type RunningPark, type Size } from './parks.ts';
import { count, ms, printTable } from './report.ts';

const PAGE_SIZE = 50;
const yearAgo = addMonths(startOfMonth(parkDate(new Date())), -12);

const CASES: Record<string, BillFilters> = {
  None: {},
  'One company, by name': { companyName: '犇鑫' },
  'A word in many names': { companyName: '生物' },
  'The last year': { startM: yearAgo.slice(0, 7).replace('-', '.') },
  Unpaid: { state: '未支付' },
};

async function measure({ as, label }: RunningPark): Promise<string[][]> {
  const { list } = (await as('finance')).bills.water;
  // Until the compiler has seen a path some hundred times, it is the compiler that gets measured.
  for (let run = 0; run < 300; run++) await list({ pageSize: PAGE_SIZE, companyName: '犇鑫' });

  const rows = [];
  for (const [name, filters] of Object.entries(CASES)) {
    const call = () => list({ ...filters, pageSize: PAGE_SIZE });
    const [time = NaN] = await medians([call], { warmUps: 3, runs: 31 });
    rows.push([label, name, count((await call()).total), ms(time)]);
  }
  return rows;
}

/** A page of water bills with its summary, under each kind of filter. */
export async function lists(sizes: Size[]): Promise<void> {
  const rows = [];
  for (const size of sizes) rows.push(...(await servingSeeded(size, measure)));
  printTable('A list with its summary', ['Park', 'Filter', 'Matches', 'Time'], rows);
}
