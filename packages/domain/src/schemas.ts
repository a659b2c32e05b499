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
  arrearsFiltersSchema,
  arrearsNoteSchema,
  arrearsQuerySchema,
  arrearsReminderFormSchema,
  arrearsReminderSchema,
  collectionFiltersSchema,
  statementQuerySchema,
} from './arrears/schemas.ts';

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

export { bookingAuditSchema, reasonSchemaFor } from './bookings/schemas.ts';

export {
  catalogueDeletionSchema,
  catalogueDraftSchemas,
  catalogueEditSchemas,
  catalogueFiltersSchema,
  catalogueOrderQuerySchema,
  catalogueOrderSchemas,
  catalogueQuerySchema,
  catalogueTagSchema,
  catalogueTypeDraftSchema,
  catalogueTypeEditSchema,
  catalogueTypeNameSchema,
  catalogueFormSchema,
  catalogueOrderFormSchema,
  orderCountFiltersSchema,
  orderCountQuerySchema,
  shelfSwitchSchema,
  takenSlotsSchema,
} from './catalogue/schemas.ts';

export {
  companyBoardQuerySchema,
  recordSearchSchema,
  riskAcknowledgementSchema,
  riskAlertQuerySchema,
  riskRuleEditSchema,
  riskRuleSchema,
  riskRuleStatusSchema,
} from './cockpit/schemas.ts';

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
  seenContentSchema,
  articleQuerySchema,
  articleDraftSchema,
  articleEditSchema,
  articleFormSchema,
  policyPushSchema,
  policyPushFormSchema,
  articleLabelQuerySchema,
  articleLabelSchema,
  articleLabelEditSchema,
  bannerDraftSchema,
  bannerEditSchema,
  bannerFormSchema,
  bannerMoveSchema,
  companyPostQuerySchema,
  companyPostDraftSchema,
  companyPostEditSchema,
  companyPostFormSchema,
  companyPostAuditSchema,
  takeDownFormSchema,
  companyPostTakeDownSchema,
  publishedArticleQuerySchema,
  publishedPostQuerySchema,
  siteSectionsSchema,
} from './content/schemas.ts';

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
  demandAssignmentSchema,
  finishedServiceStepSchema,
  serviceProcessQuerySchema,
  serviceProcessSchema,
} from './demands/schemas.ts';
export {
  demandFiltersSchema,
  demandFormSchema,
  demandNoteSchemas,
  demandQuerySchema,
  newDemandSchema,
} from './demands/schemas.ts';

export { checkLoanForm, loanProblemAt } from './financing/formSchemas.ts';
export { loanSchemas, MAX_LOAN_REQUESTS } from './financing/schemas.ts';

export {
  chemicalEditSchema,
  chemicalQuerySchema,
  chemicalSchema,
  chemicalStatusSchema,
  gateDeskQuerySchema,
  gateHistoryExportSchema,
  gateHistoryQuerySchema,
  gatePassFormSchema,
  gatePassQuerySchema,
  gateRefusalSchema,
  gateVerificationFormSchema,
  gateVerificationSchema,
  guardEditSchema,
  guardPasswordSchema,
  guardQuerySchema,
  guardStatusSchema,
  newGatePassSchema,
  newGuardSchema,
} from './gate/schemas.ts';

export {
  expertQuerySchema,
  gradedApplicationFormSchema,
  gradingNoteSchemas,
  gradingPanelSchema,
  gradingQuerySchema,
  gradingVerdictSchema,
  newGradedApplicationSchema,
  newRubricSchema,
  newScoreSheetSchema,
  rubricLineSchema,
  scoringTaskQuerySchema,
} from './grading/schemas.ts';

export { importHistoryQuerySchema } from './imports/schemas.ts';

export { loanStatisticsFiltersSchema } from './loanStatistics/schemas.ts';

export {
  meetingEndingSchema,
  meetingOptionEditSchema,
  meetingOptionSchemas,
  meetingRoomEditSchema,
  meetingRoomQuerySchema,
  meetingRoomSchema,
  meetingScheduleSchema,
  newReservationSchema,
  reservationFormSchema,
  reservationQuerySchema,
} from './meetings/schemas.ts';

export {
  companyDocumentFormSchema,
  companyDocumentQuerySchema,
  companyRequestQuerySchema,
  companySourceEditSchema,
  companySourceSchema,
  departmentEditSchema,
  departmentSchema,
  newCompanyDocumentSchema,
  newVisitNoteSchema,
  regionDutySchema,
  staffAssignmentSchema,
  staffMemberQuerySchema,
  visitFollowUpSchema,
  visitNoteEditSchema,
  visitNoteFormSchema,
  visitNoteQuerySchema,
} from './organisation/schemas.ts';

export {
  availabilityQuerySchema,
  loanProductEditSchema,
  managedProductQuerySchema,
  newLoanProductSchema,
  newPartnerBankSchema,
  newProductCategorySchema,
  partnerBankEditSchema,
  productCategoryEditSchema,
  productFollowSchema,
} from './products/schemas.ts';

export { checkSchema } from './reviews/checkSchema.ts';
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
export { settlementDraftSchema } from './reviews/settlementDraftSchema.ts';

export {
  newPitchSchema,
  pitchFiltersSchema,
  pitchFormSchema,
  pitchQuerySchema,
} from './roadshows/schemas.ts';

export {
  hazardProofFormSchema,
  hazardProofSchema,
  hazardReturnSchema,
  hazardStepSchema,
  inspectionEditSchema,
  inspectionFormSchema,
  inspectionPhoneSchema,
  newInspectionSchema,
  safetyFiltersSchema,
  safetyQuerySchema,
} from './safety/schemas.ts';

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
  financeDemandFiltersSchema,
  financeDemandFormSchema,
  financeDemandQuerySchema,
  financeOutcomeSchema,
  financeReferralSchema,
  newFinanceDemandSchema,
} from './supermarket/schemas.ts';

export {
  idSchema,
  idsSchema,
  importOptionsSchema,
  noInputSchema,
  pagingSchema,
} from './validation/fields.ts';
export { validate, type Validated } from './validation/validate.ts';

export { applicationQuerySchema, logQuerySchema, messageQuerySchema } from './workbench/schemas.ts';
export * from './entries/filesSchemas.ts';
export * from './entries/accountsSchemas.ts';
export * from './entries/companiesSchemas.ts';
export * from './entries/billingSchemas.ts';
export * from './entries/contractsSchemas.ts';
export * from './entries/sheetsSchemas.ts';
export * from './entries/gateSchemas.ts';
export * from './entries/bookingsSchemas.ts';
