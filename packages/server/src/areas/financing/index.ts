// What other areas may use.
export { monthOfSubmission, talliesBy } from './loanStatistics/tallies.ts';
export { productsOnOffer } from './products/productQueries.ts';
