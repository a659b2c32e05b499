// The parser drops fonts, so each form of file is searched apart for what is struck out.
import { textOf, type Cell } from './workbook.ts';

/** A stretch of a cell's text. One that has no font of its own takes the cell's. */
export interface Run {
  text: string;
  struck?: boolean;
}

/** The text that is not struck out, or undefined when nothing is struck. */
export function textLeft(runs: Run[] | undefined, cellStruck: boolean): string | undefined {
  if (!runs?.length) return cellStruck ? '' : undefined;
  const isOut = ({ struck = cellStruck }: Run) => struck;
  if (!runs.some((run) => isOut(run) && run.text.trim())) return undefined;
  return runs
    .map((run) => (isOut(run) ? '' : run.text))
    .join('')
    .trim();
}

export function withoutStruck(cell: Cell, left: string | undefined): Cell {
  if (left === undefined) return cell;
  const problem = '带有删除线，请删去它，或取消删除线';
  return left || { kind: 'unusable', shown: textOf(cell), problem, struck: true };
}

/** What is struck out in one sheet. */
export class Strikes {
  byRule = false;
  private readonly left = new Map<number, Map<number, string>>();

  note(row: number, column: number, runs: Run[] | undefined, cellStruck: boolean): void {
    const text = textLeft(runs, cellStruck);
    if (text !== undefined)
      this.left.set(row, (this.left.get(row) ?? new Map<number, string>()).set(column, text));
  }

  leftIn(row: number, column: number): string | undefined {
    return this.left.get(row)?.get(column);
  }
}

export type StrikeFinder = (sheetIndex: number) => Strikes | undefined;
