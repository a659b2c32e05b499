import type { BillFamily } from '@biopark/domain/internal';
import { medians } from './measure.ts';
import { servingSeeded, type RunningPark, type Size } from './parks.ts';
import { ms, printTable, verdict } from './report.ts';

async function measure({ as, label }: RunningPark): Promise<string[][]> {
  const { bills } = await as('finance');
  const rows = [];
  for (const family of ['water', 'rent'] satisfies BillFamily[]) {
    const page = (sortBy?: string) =>
      bills[family].list({ pageSize: 50, sortBy, sortOrder: 'desc' });
    for (const sortBy of (await page()).sortable ?? []) {
      const [plain = NaN, inOrder = NaN] = await medians([() => page(), () => page(sortBy)], {
        warmUps: 2,
        runs: 9,
      });
      rows.push([
        label,
        family,
        sortBy,
        ms(plain),
        ms(inOrder),
        `${(inOrder / plain).toFixed(1)}×`,
        verdict(inOrder <= 2 * plain),
      ]);
    }
  }
  return rows;
}

/** The first page under each sortable column, against the unsorted one. */
export async function sorted(sizes: Size[]): Promise<void> {
  const rows = [];
  for (const size of sizes) rows.push(...(await servingSeeded(size, measure)));
  printTable(
    'Sorted pages',
    ['Park', 'Family', 'By', 'Unsorted', 'Sorted', 'Ratio', 'Within 2×'],
    rows,
  );
}
