import { textOf } from '../sheets/workbook.ts';
import type { Columns } from './columns.ts';
import type { Grid } from './grid.ts';
import { headerReader, type Header } from './header.ts';
import type { Subject } from './subjects.ts';

const MAX_HEIGHT = 4;

/** Makes a finder of the header that starts at a row, and of the number of rows that it takes. */
export function headerFinder(
  grid: Grid,
  columns: Columns,
  subject: Subject,
  hiddenColumns: number[],
): (row: number) => { header: Header | undefined; height: number } {
  const { readHeader, continuesHeader } = headerReader(columns, subject, hiddenColumns);
  const holdsWords = (row: number) => grid.written(row).every((cell) => typeof cell === 'string');

  return (row) => {
    const alone = readHeader(grid.stacks(row, 1));
    const merged = grid
      .mergedHeights(row)
      .filter((height) => height === 2 || (height <= MAX_HEIGHT && holdsWords(row + height - 1)));
    const height = Math.max(alone && continuesHeader(grid.written(row + 1)) ? 2 : 1, ...merged);
    const tall = height > 1 && readHeader(grid.stacks(row, height));
    // A line such as `交易日期, 2026-08, 余额, 100` stands above a header, and is no part of it.
    const below = tall && merged.length === 0 && readHeader(grid.stacks(row + 1, 1));
    const isDetails =
      tall &&
      below &&
      below.places.size > tall.places.size &&
      grid.written(row).some((cell) => /^[\d.,-]+$/.test(textOf(cell)));
    if (tall && !isDetails) return { header: tall, height };
    // Headings such as 电费 and 水费 in the row above may tell two 金额 apart.
    const grouped = alone?.faults.length && row > 0 && readHeader(grid.stacks(row - 1, 2));
    const settles =
      grouped && grouped.faults.length === 0 && grouped.places.size >= alone.places.size;
    return { header: settles ? grouped : alone, height: 1 };
  };
}
