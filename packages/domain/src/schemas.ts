// A separate entry, so that a page that only lists records loads no yup.
export {
  columnGrantsEditSchema,
  columnGrantsQuerySchema,
  companyLookupSchema,
  credentialsSchema,
  headcountQuerySchema,
  invitationAnswerSchema,
  joinRequestFormSchema,
  joinRequestSchema,
  newUserAccountSchema,
  newUserFormSchema,
  oneTimeCodeRequestSchema,
  passwordChangeSchema,
  passwordFormSchema,
  passwordPolicySchema,
  passwordRecoveryFormSchema,
  passwordRecoverySchema,
  phoneCodeRequestSchema,
  phoneCredentialsSchema,
  registrationAuditSchema,
  registrationQuerySchema,
  selfRegistrationFormSchema,
  selfRegistrationSchema,
  siteColumnQuerySchema,
  siteLocationQuerySchema,
  staffActiveSchema,
  userAccountQuerySchema,
  userPasswordResetSchema,
  userRefSchema,
  userRolesEditSchema,
  userRolesFormSchema,
} from './accounts/schemas.ts';
export {
  companyEditSchema,
  companyEntrySchema,
  companyMoveOutSchema,
  companyQuerySchema,
  companyRegisterFiltersSchema,
  companyRegisterQuerySchema,
  newRoomsSchema,
  roomEditSchema,
  roomQuerySchema,
} from './companies/schemas.ts';
export {
  outcomeAuditSchema,
  outcomeQuerySchema,
  providerDirectoryQuerySchema,
  providerFormSchema,
  providerSubmissionSchema,
  providerSuspensionSchema,
  rejectionSchema,
  settlementFormSchema,
  settlementSubmissionSchema,
} from './reviews/schemas.ts';
export {
  billAddSchema,
  billEditSchema,
  billFiltersSchema,
  billFormSchema,
  billPaymentFormSchema,
  billQuerySchema,
  myBillQuerySchema,
  owingBillsSchema,
  receiptDraftSchema,
  receiptFiltersSchema,
  receiptFormSchema,
  receiptQuerySchema,
  receiptReversalSchema,
  reversalFormSchema,
} from './billing/schemas.ts';
export { importHistoryQuerySchema } from './imports/schemas.ts';
export {
  contractAddSchema,
  contractAuditSchema,
  contractBillExportSchema,
  contractBillPushSchema,
  contractBillQuerySchema,
  contractDictionarySchema,
  contractEditSchema,
  contractFiltersSchema,
  contractFormSchema,
  contractNoSchema,
  contractPayeeSchema,
  contractQuerySchema,
  contractTerminationFormSchema,
  contractTerminationSchema,
  noticeZipSchema,
  payeeAccountEditSchema,
  payeeAccountSchema,
  payeeChoiceSchema,
} from './contracts/schemas.ts';
export {
  arrearsFiltersSchema,
  arrearsNoteSchema,
  arrearsQuerySchema,
  arrearsReminderFormSchema,
  arrearsReminderSchema,
  collectionFiltersSchema,
  statementQuerySchema,
} from './arrears/schemas.ts';
export {
  appointmentFiltersSchema,
  appointmentQuerySchema,
  labFormSchema,
  labReportFormSchema,
  labReportSchema,
  labSlotSchema,
  newLabBookingSchema,
  newVisitSchema,
  visitFormSchema,
} from './appointments/schemas.ts';
export {
  newSuggestionSchema,
  suggestionCategoryFormSchema,
  suggestionCategorySchema,
  suggestionExportSchema,
  suggestionQuerySchema,
  suggestionReplyFormSchema,
  suggestionReplySchema,
} from './suggestions/schemas.ts';
export {
  demandFiltersSchema,
  demandFormSchema,
  demandNoteSchemas,
  demandQuerySchema,
  newDemandSchema,
} from './demands/schemas.ts';
export {
  activityFiltersSchema,
  activityQuerySchema,
  activitySignUpFiltersSchema,
  activitySignUpQuerySchema,
  activitySignUpSchema,
  identifiedSignUpSchema,
  newActivitySchema,
  publishedActivityQuerySchema,
} from './activities/schemas.ts';
export {
  idSchema,
  idsSchema,
  importOptionsSchema,
  noInputSchema,
  pagingSchema,
} from './validation/fields.ts';
export { validate, type Validated } from './validation/validate.ts';
export { applicationQuerySchema, logQuerySchema, messageQuerySchema } from './workbench/schemas.ts';
export { checkSchema } from './reviews/checkSchema.ts';
export * from './gate/schemaExports.ts';
export * from './safety/schemaExports.ts';
export * from './catalogue/schemaExports.ts';
export * from './meetings/schemaExports.ts';
export * from './products/schemaExports.ts';
export * from './financing/schemaExports.ts';
export * from './loanStatistics/schemaExports.ts';
export * from './supermarket/schemaExports.ts';
export * from './roadshows/schemaExports.ts';
export * from './grading/schemaExports.ts';
export * from './content/schemaExports.ts';
export * from './organisation/schemaExports.ts';
export * from './cockpit/schemaExports.ts';
export * from './website/schemaExports.ts';
export * from './demands/schemaExports.ts';
