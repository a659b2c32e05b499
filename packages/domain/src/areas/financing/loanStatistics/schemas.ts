import { object } from 'yup';
import { optionalId } from '../../../core/validation/fields.ts';
import { monthRangeFields } from '../../../core/validation/monthRange.ts';

export const loanStatisticsFiltersSchema = object({
  ...monthRangeFields(),
  bankId: optionalId(),
  productId: optionalId(),
});
