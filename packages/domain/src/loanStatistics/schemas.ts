import { object } from 'yup';
import { optionalId } from '../validation/fields.ts';
import { monthRangeFields } from '../validation/monthRange.ts';

export const loanStatisticsFiltersSchema = object({
  ...monthRangeFields(),
  bankId: optionalId(),
  productId: optionalId(),
});
