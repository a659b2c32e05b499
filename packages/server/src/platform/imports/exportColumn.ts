import type { WrittenKind } from '../sheets/workbook.ts';
import { textCell } from './cellTypes.ts';
import { optional, type Column } from './columns.ts';

/** A column of a sheet that is only ever exported. */
export const exportColumn = (label: string, kind: WrittenKind = 'text', width = 16): Column =>
  optional(label, {
    ...textCell(Infinity),
    written: kind,
    width,
    unit: kind === 'amount' ? '元' : undefined,
  });
