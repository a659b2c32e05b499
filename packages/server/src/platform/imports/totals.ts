import { fromFen } from '@biopark/domain/internal';

/** The amounts of a sheet's records so far, in fen, for its totals to be checked against. */
export class Totals {
  /** All rows, those since the last total, and those since the last total or subtotal. */
  private sums = { all: 0, section: 0, group: 0 };
  /** The sum of all rows before each of them. */
  private readonly before = new Set<number>();
  private allSound = true;

  add(fen: number, sound: boolean): void {
    this.before.add(this.sums.all);
    for (const span of ['all', 'section', 'group'] as const) this.sums[span] += fen;
    this.allSound &&= sound;
  }

  isSum(fen: number | undefined): boolean {
    return Object.values(this.sums).includes(fen ?? NaN);
  }

  /** Ends a group, and says whether its amount is the sum of some rows just above. */
  subtotal(fen: number | undefined): boolean {
    this.sums.group = 0;
    return fen !== undefined && this.before.has(this.sums.all - fen);
  }

  /** Ends a section, and says what is wrong with its total, if anything. */
  total(fen: number | undefined): string | undefined {
    const { all, section } = this.sums;
    const differs = fen !== undefined && this.allSound && all > 0 && !this.isSum(fen);
    this.sums = { all, section: 0, group: 0 };
    return differs
      ? `表格的合计 ${fromFen(fen)} 与各行之和 ${fromFen(section || all)} 不一致，请核对`
      : undefined;
  }
}
