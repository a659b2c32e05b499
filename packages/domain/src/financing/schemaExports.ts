export { checkLoanForm, loanProblemAt } from './formSchemas.ts';
export { loanSchemas, MAX_LOAN_REQUESTS } from './schemas.ts';
