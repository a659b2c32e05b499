// What other areas may use.
export { summaryOf } from './activities/summaryOf.ts';
export { demandLink, demandsMatching, demandTitle } from './demands/demandQueries.ts';
