// What other areas may use.
export { creditCodeField } from './companies/schemas.ts';
