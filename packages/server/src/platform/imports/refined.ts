import type { Reading } from '@biopark/domain/internal';
import type { CellType } from './columns.ts';

/** A cell type whose values must pass a further step. */
export const refined = <Raw, Value>(
  type: CellType<Raw>,
  refine: (raw: Raw) => Reading<Value>,
  show: (value: Value) => string,
): CellType<Value> => ({
  ...type,
  show,
  read(cell, scale) {
    const reading = type.read(cell, scale);
    return reading.problem === undefined ? refine(reading.value) : { problem: reading.problem };
  },
});
