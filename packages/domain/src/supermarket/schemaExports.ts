export {
  financeDemandFiltersSchema,
  financeDemandFormSchema,
  financeDemandQuerySchema,
  financeOutcomeSchema,
  financeReferralSchema,
  newFinanceDemandSchema,
} from './schemas.ts';
