// A separate entry, so that a page that only lists records loads no yup.
export * from './accounts/schemas.ts';
export * from './companies/schemas.ts';
export * from './reviews/schemas.ts';
export * from './billing/schemas.ts';
export * from './imports/schemas.ts';
export * from './contracts/schemas.ts';
export * from './arrears/schemas.ts';
export * from './appointments/schemas.ts';
export * from './suggestions/schemas.ts';
export * from './demands/schemas.ts';
export * from './activities/schemas.ts';
export {
  idSchema,
  idsSchema,
  importOptionsSchema,
  noInputSchema,
  pagingSchema,
} from './validation/fields.ts';
export { validate, type Validated } from './validation/validate.ts';
export { applicationQuerySchema, logQuerySchema, messageQuerySchema } from './workbench/schemas.ts';
