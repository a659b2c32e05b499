import type { Reading } from '@biopark/domain/internal';
import type { Cell, WrittenKind } from '../sheets/workbook.ts';

/** How one kind of value is read from a cell, shown, and written back. */
export interface CellType<Value> {
  /** `scale` is the power of ten that the header's unit asks for. */
  read(cell: Cell, scale: number): Reading<Value>;
  show(value: Value): string;
  written: WrittenKind;
  width: number;
  /** What the template's header says about filling the column. */
  hint?: string;
  unit?: string;
  /** The units that a header may name, each with its power of ten. */
  units?: Record<string, number>;
  /** Any text is such a value, so reading one does not show that a row holds a record. */
  freeText?: true;
  /** A number that holds for each row that it is merged over, as a rate does and an amount does not. */
  shared?: boolean;
  /** A template may fill it in ahead, as it does a period, so that alone it makes no record. */
  preset?: true;
  /** The value may come in two columns, a start and an end. */
  range?: true;
}

export interface Column<Value = unknown, Required extends boolean = boolean> {
  label: string;
  /** Other headers under which people keep it. */
  aliases: readonly string[];
  required: Required;
  type: CellType<Value>;
  /** A required column that a sheet may leave out, and a row leave empty, if it has all of `from`. */
  workedOut?: {
    from: readonly string[];
    /** Given a row that is otherwise sound. Gives this column's value, and any that it implies, by key. */
    values(row: Record<string, unknown>): Reading<Record<string, unknown>>;
  };
  /** A sheet must have a required column that says so, but a row may leave it empty. */
  mayBeEmpty?: true;
  /** The required column that a sheet with this one need not have. */
  insteadOf?: string;
  /**
   * What to do when a sheet has it under several names: take the `first` of the label and aliases,
   * or read all the texts `joined`. @default an error
   */
  several?: 'first' | 'joined';
}

export type Columns = Record<string, Column>;

/** An optional value is absent when its cell is empty or its column is missing. */
export type ValuesOf<Set extends Columns> = {
  [Key in keyof Set]: Set[Key] extends Column<infer Value, infer Required>
    ? Required extends true
      ? Value
      : Value | undefined
    : never;
};

export const required = <Value>(
  label: string,
  type: CellType<Value>,
  aliases: string[] = [],
): Column<Value, true> => ({ label, type, aliases, required: true });

export const optional = <Value>(
  label: string,
  type: CellType<Value>,
  aliases: string[] = [],
): Column<Value, false> => ({ label, type, aliases, required: false });

/** Amounts and quantities: a merged one belongs to no single row. */
export const isNumeric = ({ type }: Column): boolean =>
  type.written === 'amount' || type.written === 'number';
