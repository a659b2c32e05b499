export {
  loanCalls,
  type LoanAfterFiles,
  type LoanPrefill,
  type LoanDetailQuery,
  type LoanFirstCheck,
  type LoanPerson,
  type LoanPower,
  type LoanQuery,
  type LoanRef,
  type LoanSecondCheck,
  type LoanSupplement,
  type WireLoanDetail,
  type WireLoanForm,
  type WireLoanPage,
  type WireLoanQuery,
} from './calls.ts';
export { loanChanges } from './changes.ts';
export {
  type LoanChange,
  type LoanField,
  type LoanFieldName,
  type LoanForm,
  type LoanFounder,
  type LoanGroupField,
  type LoanPage,
  type LoanProblem,
  type LoanValueField,
  type LoanYearlyFigures,
} from './form.ts';
export {
  type Loan,
  type LoanAction,
  type LoanDecision,
  type LoanDetail,
  type LoanDraft,
  type LoanOffer,
  type LoanPaper,
} from './loan.ts';
export { LOAN_FIXED_FIELDS, loanFields, loanPages, MAX_LOAN_PROSE_LENGTH } from './pages.ts';
export { sampleLoanForm } from './sample.ts';
export {
  LOAN_BANK_STATES,
  LOAN_FILTER,
  loanBankStateLabel,
  loanFirstRoundState,
  loanStateLabels,
  loanSummaries,
  type LoanBankState,
  type LoanPowerLevel,
  type LoanState,
  type LoanSummaryState,
} from './states.ts';
export {
  advanceLoan,
  loanStateOfBanks,
  loanTransitions,
  type LoanProgress,
  type LoanStep,
} from './transitions.ts';
export {
  isLoanGroupAsked,
  loanAmountAsked,
  loanFileFields,
  loanFormOf,
  loanRowsOf,
  loanTermInYears,
  loanUnitOf,
  loanValueText,
  newLoanRow,
  type LoanRow,
} from './values.ts';
