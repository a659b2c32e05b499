import type { Cell, Merge, Sheet } from '../sheets/workbook.ts';

/** A sheet's cells with its merges resolved. */
export class Grid {
  private readonly mergesByRow = new Map<number, Merge[]>();

  constructor(private readonly sheet: Sheet) {
    for (const merge of sheet.merges) {
      for (let row = merge.top; row <= Math.min(merge.bottom, sheet.rows.length); row++) {
        const merges = this.mergesByRow.get(row) ?? [];
        merges.push(merge);
        this.mergesByRow.set(row, merges);
      }
    }
  }

  mergeAt(row: number, column: number): Merge | undefined {
    return this.mergesByRow.get(row)?.find(({ left, right }) => left <= column && column <= right);
  }

  /** The cell's value, or that of the merge it lies in. A cell that is merely empty stays empty. */
  at(row: number, column: number): Cell | null {
    const merge = this.mergeAt(row, column);
    return this.sheet.rows[merge?.top ?? row]?.[merge?.left ?? column] ?? null;
  }

  /** What is written in the row itself, left to right. */
  written(row: number): Cell[] {
    return (this.sheet.rows[row] ?? []).filter((cell) => cell !== null && cell !== undefined);
  }

  writtenAt(row: number): { cell: Cell; index: number }[] {
    return (this.sheet.rows[row] ?? []).flatMap((cell, index) =>
      cell === null || cell === undefined ? [] : { cell, index },
    );
  }

  /** For each column, its cells in `height` rows from `row` down. A merge counts for its first column, or, above another row, for all. */
  stacks(row: number, height: number): (Cell | null)[][] {
    const width = Math.max(
      0,
      ...Array.from(this.sheet.rows.slice(row, row + height), (cells) => cells?.length ?? 0),
    );
    return Array.from({ length: width }, (_, column) => {
      const continues = (this.mergeAt(row + height - 1, column)?.left ?? column) < column;
      return continues
        ? []
        : Array.from({ length: height }, (_unused, offset) => this.at(row + offset, column));
    });
  }

  /** The heights of the merges that reach down from a row, as in a header of several rows. */
  mergedHeights(row: number): number[] {
    return (this.mergesByRow.get(row) ?? []).flatMap(({ top, bottom }) =>
      top === row && bottom > top ? bottom - top + 1 : [],
    );
  }
}
