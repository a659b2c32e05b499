import type { Money } from '../../../core/money/money.ts';
import type { InputOf } from '../../../core/validation/inputOf.ts';
import { downloadCall, readCall } from '../../../core/wire/call.ts';
import type { loanStatisticsFiltersSchema } from './schemas.ts';

/** The months are those of submission. Without them, the last twelve. */
export interface LoanStatisticsFilters extends InputOf<typeof loanStatisticsFiltersSchema> {}

/** Applications, each counted once. The four outcomes add up to `submitted`. */
export interface LoanTally {
  submitted: number;
  passed: number;
  refused: number;
  open: number;
  withdrawn: number;
  /** All offers, in 万元. */
  credit: Money;
  /** The offers that the applicant accepted, in 万元. */
  accepted: Money;
}

export interface NamedLoanTally extends LoanTally {
  id: string;
  name: string;
}

export interface LoanStatisticsReport {
  /** The bank that a bank's reviewer is held to; null for park staff. */
  ownBank: string | null;
  total: LoanTally;
  /** Every month of the span, oldest first. */
  months: NamedLoanTally[];
  /** These two go by credit, the largest first. */
  banks: NamedLoanTally[];
  products: NamedLoanTally[];
}

export const loanStatisticsCalls = {
  report: readCall<LoanStatisticsFilters, LoanStatisticsReport>('/service/loansStatistics/get'),
  export: downloadCall<LoanStatisticsFilters>('/service/loansStatistics/export'),
};
