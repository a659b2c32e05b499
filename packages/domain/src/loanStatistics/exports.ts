export {
  loanStatisticsCalls,
  type LoanStatisticsFilters,
  type LoanStatisticsReport,
  type LoanTally,
  type NamedLoanTally,
} from './calls.ts';
export { loanCountLabels, loanPassRate } from './passRate.ts';
