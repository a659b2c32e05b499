export {
  financeDemandCalls,
  type FinanceDemand,
  type FinanceDemandDetail,
  type FinanceDemandFilters,
  type FinanceDemandQuery,
  type FinanceOutcome,
  type FinanceReferral,
  type NewFinanceDemand,
} from './calls.ts';
export {
  FINANCE_DEMAND_STATES,
  FINANCE_PURPOSES,
  financeDemandCanBecome,
  financeDemandStateLabels,
  financeDemandSummary,
  MAX_FINANCE_NOTE_LENGTH,
  type FinanceDemandState,
  type FinancePurpose,
} from './financeDemand.ts';
