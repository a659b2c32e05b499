import type { Reading } from '@biopark/domain/internal';
import { validate } from '@biopark/domain/internal/schemas';
import type { Schema } from 'yup';
import type { CellType } from './columns.ts';
import { refined } from './refined.ts';

/** Holds a cell's text to the rule of a form's field. */
export const ruledCell = <Value>(
  type: CellType<string>,
  rule: Schema<Value>,
  show: (value: NonNullable<Value>) => string = String,
): CellType<NonNullable<Value>> =>
  refined(
    type,
    (typed): Reading<NonNullable<Value>> => {
      const { value, fieldErrors } = validate(rule, typed);
      return fieldErrors
        ? { problem: `有误：${Object.values(fieldErrors).join()}` }
        : { value: value as NonNullable<Value> };
    },
    show,
  );
