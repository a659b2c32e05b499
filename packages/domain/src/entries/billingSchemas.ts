export { billDeletionSchema } from '../billing/schemas.ts';
export { importConsentSchema } from '../imports/schemas.ts';
