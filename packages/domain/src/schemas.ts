// A separate entry, so that a page that only lists records loads no yup.
export { credentialsSchema, passwordChangeSchema, passwordFormSchema } from './accounts/schemas.ts';
export {
  billEditSchema,
  billFiltersSchema,
  billFormSchema,
  billQuerySchema,
} from './billing/schemas.ts';
export { companyQuerySchema } from './companies/schemas.ts';
export {
  rejectionSchema,
  settlementAuditSchema,
  settlementQuerySchema,
} from './reviews/schemas.ts';
export { idSchema, idsSchema, importOptionsSchema, noInputSchema } from './validation/fields.ts';
export { validate, type Validated } from './validation/validate.ts';
