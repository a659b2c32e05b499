export { companyCalls, type Company, type CompanyQuery } from './calls.ts';
export { creditCheckCharacter, isCreditCode } from './creditCode.ts';
export { REGIONS } from './regions.ts';
