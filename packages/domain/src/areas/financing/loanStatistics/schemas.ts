import { object } from 'yup';
import { optionalId } from '../../../core/validation/fields.ts';
import { monthRangeFields } from '../../../core/validation/monthRange.ts';

export const loanStatisticsFiltersSchema = object({
  ...monthRangeFields(),
  /** Ignored for a bank's reviewer, who always gets their own bank. */
  bankId: optionalId(),
  productId: optionalId(),
});
