export { loanStatisticsFiltersSchema } from './schemas.ts';
