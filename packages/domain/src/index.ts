export {
  accountCalls,
  type Captcha,
  type CodeDelivery,
  type Credentials,
  type CurrentUser,
  type ParkInfo,
  type PasswordChange,
  type PasswordProof,
  type PasswordStatus,
} from './accounts/calls.ts';
export {
  contentRightCalls,
  type ColumnGrant,
  type ColumnGrantsEdit,
  type SiteColumn,
  type SiteLocation,
} from './accounts/contentRights.ts';
export {
  entranceCalls,
  type PasswordRecovery,
  type PhoneCodePurpose,
  type PhoneCodeRequest,
  type PhoneCredentials,
  type SelfRegistration,
} from './accounts/entrance.ts';
export {
  companyRoleCodes,
  MAX_MEMBER_ROLES,
  memberRoleCodes,
  namedRole,
  staffRoleCodes,
} from './accounts/grantableRoles.ts';
export {
  isValidPassword,
  PASSWORD_MISMATCH_MESSAGE,
  PASSWORD_RULE_MESSAGE,
  SMS_RESEND_SECONDS,
} from './accounts/password.ts';
export {
  ownAccountCalls,
  registrationCalls,
  type CompanyInvitation,
  type InvitationAnswer,
  type JoinRequest,
  type OwnAccount,
  type Registration,
  type RegistrationDetail,
  type RegistrationQuery,
} from './accounts/registration.ts';
export {
  isParkWide,
  permissionsOf,
  roles,
  type Permission,
  type RoleCode,
} from './accounts/roles.ts';
export {
  companyUserCalls,
  passwordPolicyCalls,
  staffCalls,
  type AddedUserAccount,
  type CompanyHeadcount,
  type NamedRole,
  type NewUserAccount,
  type OneTimeCode,
  type PasswordPolicy,
  type UserAccount,
  type UserAccountPage,
  type UserAccountQuery,
  type UserPasswordReset,
  type UserRef,
  type UserRolesEdit,
  type WireUserAccount,
  type WithJoinedRoles,
} from './accounts/users.ts';

export {
  activityReviewLabels,
  activityStatusLabel,
  genderLabels,
  placesLeft,
  signUpObstacle,
} from './activities/activity.ts';
export {
  activityCalls,
  type Activity,
  type ActivityDetail,
  type ActivityFacts,
  type ActivityFilters,
  type ActivityQuery,
  type ActivitySignUp,
  type ActivitySignUpFilters,
  type ActivitySignUpQuery,
  type NewActivity,
  type NewActivitySignUp,
  type PublishedActivity,
  type PublishedActivityDetail,
  type PublishedActivityQuery,
} from './activities/calls.ts';
export { idNumberCheckCharacter, maskIdNumber } from './activities/idNumber.ts';

export {
  labCalls,
  visitCalls,
  type Appointment,
  type AppointmentCalls,
  type AppointmentContact,
  type AppointmentFilters,
  type AppointmentHistory,
  type AppointmentQuery,
  type LabBooking,
  type LabReportChange,
  type LabSlot,
  type NewLabBooking,
  type NewVisit,
  type Visit,
  type VisitFacts,
  type WireLabFacts,
  type WireLabFlags,
  type WireVisitFacts,
  type LabFacts,
} from './appointments/calls.ts';
export {
  labChecklists,
  labTypeLabels,
  type LabFlags,
  type LabGroup,
  type LabType,
} from './appointments/labChecklist.ts';
export {
  appointmentDateProblem,
  appointmentStateLabel,
  appointmentStateLabels,
  earliestAppointmentDate,
  labChecklistFields,
  labServices,
  labSlotsOverlap,
  labUsagePeriod,
  LATEST_LAB_TIME,
  MAX_VISIT_PURPOSE_LENGTH,
} from './appointments/rules.ts';
export { visitPlacesIn } from './appointments/visitCodes.ts';
export {
  describeVisitPlaces,
  VISIT_PLACES,
  visitPlaceLabels,
  type VisitPlace,
} from './appointments/visitPlaces.ts';

export {
  AGE_BANDS,
  ageBands,
  MAX_ARREARS_NOTE_LENGTH,
  statementKindLabels,
  type AgeBand,
} from './arrears/ageing.ts';
export {
  arrearsCalls,
  type ArrearsFilters,
  type ArrearsNote,
  type ArrearsPage,
  type ArrearsQuery,
  type ArrearsReminder,
  type ArrearsTotals,
  type CollectionFilters,
  type CollectionReport,
  type CollectionSums,
  type CompanyArrears,
  type CompanyStatement,
  type MonthSpan,
  type StatementLine,
  type StatementQuery,
} from './arrears/calls.ts';

export type {
  Bill,
  BillPage,
  BillParticulars,
  BillPushState,
  BillTotals,
  CompanyPush,
  PushOutcome,
} from './billing/bill.ts';
export { billItemOf, billKindOf, billPushStateLabels, billSubjectOf } from './billing/billText.ts';
export {
  anyBillCalls,
  billCalls,
  receiptCalls,
  type BillDraft,
  type BillEdit,
  type BillFilters,
  type BillQuery,
  type MyBillQuery,
  type ReceiptDraft,
  type ReceiptFilters,
  type ReceiptQuery,
  type ReceiptReversal,
} from './billing/calls.ts';
export {
  BILL_FAMILIES,
  billFamilies,
  MAX_BILL_NAME_LENGTH,
  MAX_BILL_NOTE_LENGTH,
  USAGE_DECIMALS,
  type BillFamily,
  type BillFamilyInfo,
  type BillItemKey,
} from './billing/families.ts';
export {
  byMeterField,
  METER_FIELDS,
  meterDoubts,
  meterLabels,
  type Meter,
  type MeterField,
} from './billing/meter.ts';
export {
  allocatePayment,
  ledgerBalanceOf,
  ledgerEntryProblem,
  ledgerReversalProblem,
  type LedgerBalance,
  type LedgerMove,
} from './billing/ledger.ts';
export {
  PAYMENT_METHODS,
  receiptKindLabels,
  type BillDetail,
  type LedgerEntry,
  type PaymentMethod,
  type Receipt,
  type ReceiptKind,
  type ReceiptPage,
  type ReceiptTotals,
} from './billing/receipt.ts';
export {
  BILL_PERIOD_KEYS,
  billPeriodKeyLabels,
  billPeriodKeyOf,
  billStateOf,
  billStatesOf,
  isSettledBillState,
  overdueDaysOf,
  type BillDue,
  type BillPeriodKey,
  type BillState,
} from './billing/standing.ts';
export { parseUseTime } from './billing/useTime.ts';

export { formatClockTime, parseClockTime, type ClockTime } from './calendar/clockTime.ts';
export {
  addDays,
  addMonths,
  endOfMonth,
  formatInstant,
  isCalendarDate,
  parkDate,
  startOfMonth,
  startOfParkDay,
  type CalendarDate,
  type Instant,
} from './calendar/dates.ts';
export { parseDate, parseMonth } from './calendar/parseDate.ts';
export { formatPeriod, parsePeriod, type Period } from './calendar/period.ts';

export {
  companyCalls,
  type Company,
  type CompanyEdit,
  type CompanyEntry,
  type CompanyMoveOut,
  type CompanyProfile,
  type CompanyQuery,
  type CompanyRecord,
  type CompanyRegisterFilters,
  type CompanyRegisterQuery,
} from './companies/calls.ts';
export { creditCheckCharacter, isCreditCode } from './companies/creditCode.ts';
export {
  placeCalls,
  SYNTHETIC_CITY,
  type AreaNode,
  type BuildingNode,
  type NewRooms,
  type Room,
  type RoomEdit,
  type RoomQuery,
  type RoomTotals,
} from './companies/places.ts';
export { REGIONS } from './companies/regions.ts';
export { floorName, roomNumbersIn } from './companies/rooms.ts';

export {
  contractCalls,
  payeeAccountCalls,
  type ContractEdit,
  type ContractFilters,
  type ContractInput,
  type ContractQuery,
  type ContractTermination,
  type PayeeAccountEdit,
  type PayeeAccountInput,
  type WireContract,
} from './contracts/calls.ts';
export {
  contractAuditLabels,
  contractDictionaries,
  contractNoProblem,
  contractStatusLabels,
  describePayee,
  MAX_CONTRACT_NO_LENGTH,
  MAX_PREMISES_LENGTH,
  RENT_CYCLES,
  rentCycleLabels,
  type Contract,
  type ContractAuditKey,
  type ContractDetail,
  type ContractStatusKey,
  type PayeeAccount,
  type RentCycle,
  type ContractDictionaryCode,
} from './contracts/contract.ts';
export {
  contractBillCalls,
  type ContractBill,
  type ContractBillChoice,
  type ContractBillGroup,
} from './contracts/contractBillCalls.ts';
export { leaseTermProblem, rentSchedule, type Instalment } from './contracts/rentSchedule.ts';

export {
  demandCalls,
  demandKindCalls,
  type Demand,
  type DemandAudit,
  type DemandDetail,
  type DemandFilters,
  type DemandNote,
  type DemandQuery,
  type DemandState,
  type NewDemand,
} from './demands/calls.ts';
export {
  demandReviewLabels,
  demandStateLabels,
  demandSummary,
  demandTypeLabel,
  demandTypes,
  MAX_DEMAND_LENGTH,
  MAX_DEMAND_NOTE_LENGTH,
  nextDemandSteps,
  type DemandStep,
} from './demands/demand.ts';
export { DEMAND_KINDS, demandKinds, type DemandKind } from './demands/kinds.ts';

export { fileCalls, type StoredFile } from './files/calls.ts';
export {
  extensionOf,
  isImageName,
  TOO_MANY_FILES_MESSAGE,
  uploadHint,
  uploadProblem,
  uploadRules,
  type UploadKind,
  type UploadRule,
} from './files/uploadRules.ts';

export {
  importHistoryCalls,
  type ImportHistoryQuery,
  type ImportRecord,
  type ImportUndoOutcome,
} from './imports/history.ts';
export {
  describeImportProblem,
  importOutcomeLabels,
  MAX_IMPORT_ROWS,
  type FaultySheet,
  type ImportColumnInfo,
  type ImportLine,
  type ImportOptions,
  type ImportOutcome,
  type ImportProblem,
  type ImportReport,
} from './imports/report.ts';

export {
  groupDigits,
  normalizeDecimalInput,
  parseDecimal,
  roundDecimal,
  shiftDecimal,
} from './money/decimal.ts';
export { fromFen, MAX_AMOUNT, toFen, type Money, type MoneyUnit } from './money/money.ts';

export type { Audited, AuditFacts, OutcomeAudit, OutcomeQuery } from './reviews/outcome.ts';
export {
  providerCalls,
  type ListedProvider,
  type ListedProviderDetail,
  type ProviderApplication,
  type ProviderDetail,
  type ProviderDirectoryQuery,
  type ProviderFacts,
  type ProviderSlot,
  type ProviderSubmission,
  type ProviderTypeGroup,
  type WireProvider,
} from './reviews/provider.ts';
export {
  byProviderSlot,
  PROVIDER_SLOTS,
  PROVIDER_TYPES,
  providerSlotLabels,
  providerTypesOf,
} from './reviews/providerChoices.ts';
export {
  MAX_REJECTION_LENGTH,
  REVIEW_STATES,
  reviewStateLabels,
  type Decision,
  type ReviewState,
  type TimelineEntry,
} from './reviews/review.ts';
export {
  CAPITAL_CURRENCIES,
  CAPITAL_UNITS,
  settlementCalls,
  type Settlement,
  type SettlementDetail,
  type SettlementFacts,
  type SettlementSubmission,
  type WireSettlement,
} from './reviews/settlement.ts';

export {
  suggestionCalls,
  type NewSuggestion,
  type Suggestion,
  type SuggestionChannel,
  type SuggestionDetail,
  type SuggestionFilters,
  type SuggestionFollowUp,
  type SuggestionQuery,
  type SuggestionReply,
} from './suggestions/calls.ts';
export {
  SUGGESTION_CATEGORIES,
  suggestionLimits,
  suggestionStateLabel,
  suggestionWording,
} from './suggestions/channels.ts';

export { isMobile, maskMobile, normalizeMobile } from './text/phone.ts';
export { RICH_TEXT_TAGS } from './text/richText.ts';
export { countCharacters, matchKey, toHalfWidth, type Reading } from './text/text.ts';

export {
  IDEMPOTENCY_HEADER,
  isSuccessCode,
  refusalCodes,
  TOKEN_HEADER,
  type Answer,
  type FieldErrors,
  type RefusalDetails,
  type RefusalKind,
} from './wire/answer.ts';
export type { Call, FileContent, NoInput, Transport } from './wire/call.ts';
export {
  KEY_ALPHABET,
  KEY_LENGTH,
  serverKeyCall,
  signedText,
  type SealedData,
  type SealedRequest,
  type ServerKey,
} from './wire/envelope.ts';
export {
  lastPageOf,
  MAX_BATCH_SIZE,
  MAX_PAGE_SIZE,
  PAGE_SIZES,
  type BatchOutcome,
  type Option,
  type Page,
  type Paging,
  type WireList,
} from './wire/page.ts';

export {
  APPLICATION_STAGES,
  type Application,
  type ApplicationQuery,
  type ApplicationStage,
} from './workbench/application.ts';
export {
  workbenchCalls,
  type LogQuery,
  type LogRecord,
  type Message,
  type MessageQuery,
} from './workbench/calls.ts';
export { queueLabels, type PendingCounts, type Queue } from './workbench/queues.ts';
export * from './gate/exports.ts';
export * from './safety/exports.ts';
export * from './catalogue/exports.ts';
export * from './meetings/exports.ts';
export * from './products/exports.ts';
export * from './financing/exports.ts';
export * from './loanStatistics/exports.ts';
export * from './supermarket/exports.ts';
export * from './roadshows/exports.ts';
export * from './grading/exports.ts';
export * from './content/exports.ts';
export * from './organisation/exports.ts';
export * from './cockpit/exports.ts';
export * from './website/exports.ts';
export * from './demands/exports.ts';
