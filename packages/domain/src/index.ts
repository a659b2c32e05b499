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
} from './areas/people/accounts/calls.ts';
export {
  contentRightCalls,
  type ColumnGrant,
  type ColumnGrantsEdit,
  type SiteColumn,
  type SiteLocation,
} from './areas/people/accounts/contentRights.ts';
export {
  entranceCalls,
  type PasswordRecovery,
  type PhoneCodePurpose,
  type PhoneCodeRequest,
  type PhoneCredentials,
  type SelfRegistration,
  type CaptchaAnswer,
} from './areas/people/accounts/entrance.ts';
export {
  companyRoleCodes,
  MAX_MEMBER_ROLES,
  memberRoleCodes,
  namedRole,
  staffRoleCodes,
} from './areas/people/accounts/grantableRoles.ts';
export {
  isValidPassword,
  PASSWORD_MISMATCH_MESSAGE,
  PASSWORD_RULE_MESSAGE,
  SMS_RESEND_SECONDS,
} from './areas/people/accounts/password.ts';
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
} from './areas/people/accounts/registration.ts';
export {
  isParkWide,
  permissionsOf,
  roles,
  type Permission,
  type RoleCode,
} from './areas/people/accounts/roles.ts';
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
  type UserRename,
} from './areas/people/accounts/users.ts';
export {
  activityReviewLabels,
  activityStatusLabel,
  genderLabels,
  placesLeft,
  signUpObstacle,
  activityReviewLabel,
  canCallOff,
} from './areas/services/activities/activity.ts';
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
  type LineUpEntry,
  type ActivityCallOff,
} from './areas/services/activities/calls.ts';
export { idNumberCheckCharacter, maskIdNumber } from './areas/services/activities/idNumber.ts';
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
} from './areas/services/appointments/calls.ts';
export {
  labChecklists,
  labTypeLabels,
  type LabFlags,
  type LabGroup,
  type LabType,
} from './areas/services/appointments/labChecklist.ts';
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
} from './areas/services/appointments/rules.ts';
export { visitPlacesIn } from './areas/services/appointments/visitCodes.ts';
export {
  describeVisitPlaces,
  VISIT_PLACES,
  visitPlaceLabels,
  type VisitPlace,
} from './areas/services/appointments/visitPlaces.ts';
export {
  AGE_BANDS,
  ageBands,
  MAX_ARREARS_NOTE_LENGTH,
  statementKindLabels,
  BALANCE_PARTS,
  balancePartLabels,
  uncollectedOf,
  type AgeBand,
} from './areas/money/arrears/ageing.ts';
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
  type BalancePart,
} from './areas/money/arrears/calls.ts';
export type {
  Bill,
  BillPage,
  BillParticulars,
  BillPushState,
  BillTotals,
  CompanyPush,
  PushOutcome,
} from './areas/money/billing/bill.ts';
export {
  billItemOf,
  billKindOf,
  billPushStateLabels,
  billSubjectOf,
} from './areas/money/billing/billText.ts';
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
} from './areas/money/billing/calls.ts';
export {
  BILL_FAMILIES,
  billFamilies,
  MAX_BILL_NAME_LENGTH,
  MAX_BILL_NOTE_LENGTH,
  USAGE_DECIMALS,
  type BillFamily,
  type BillFamilyInfo,
  type BillItemKey,
} from './areas/money/billing/families.ts';
export {
  allocatePayment,
  ledgerBalanceOf,
  ledgerEntryProblem,
  ledgerReversalProblem,
  type LedgerBalance,
  type LedgerMove,
} from './areas/money/billing/ledger.ts';
export {
  byMeterField,
  METER_FIELDS,
  meterDoubts,
  meterLabels,
  type Meter,
  type MeterField,
} from './areas/money/billing/meter.ts';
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
} from './areas/money/billing/receipt.ts';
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
} from './areas/money/billing/standing.ts';
export { parseUseTime } from './areas/money/billing/useTime.ts';
export type {
  Booking,
  BookingAudit,
  BookingContact,
  BookingHistory,
  BookingStatus,
  BookingWords,
} from './core/bookings/booking.ts';
export {
  describeSlot,
  slotChoiceOf,
  slotHours,
  slotOf,
  slotProblem,
  slotsOverlap,
  halfHoursOf,
  slotMinutes,
  type BookingSlot,
  type OpeningHours,
  type SlotChoice,
} from './core/bookings/slots.ts';
export { orderWords, reservationWords } from './core/bookings/words.ts';
export { formatClockTime, parseClockTime, type ClockTime } from './core/calendar/clockTime.ts';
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
} from './core/calendar/dates.ts';
export { parseDate, parseMonth } from './core/calendar/parseDate.ts';
export { formatPeriod, parsePeriod, type Period } from './core/calendar/period.ts';
export {
  catalogueItemCalls,
  catalogueOrderCalls,
  catalogueTypeCalls,
  type CatalogueDraft,
  type CatalogueEdit,
  type CatalogueFilters,
  type CatalogueItem,
  type CatalogueOrder,
  type CatalogueOrderDetail,
  type CatalogueOrderQuery,
  type CatalogueParticulars,
  type CatalogueQuery,
  type CatalogueType,
  type CatalogueTypeDraft,
  type ItemOrderCounts,
  type NewCatalogueOrder,
  type OrderCountFilters,
  type OrderCountPage,
  type OrderCountQuery,
  type OrderCounts,
  type ShelfQuery,
  type WireCatalogueItem,
  type WireCatalogueOrder,
} from './areas/operations/catalogue/calls.ts';
export {
  CATALOGUE_MARKS,
  catalogueLabels,
  catalogueTagLabels,
  EQUIPMENT_TAG,
  MAX_CATALOGUE_DETAIL,
  SERVICE_TAGS,
  splitFunctionTags,
  type CatalogueMark,
  type CatalogueTag,
} from './areas/operations/catalogue/kinds.ts';
export {
  cockpitCalls,
  companyBoardCalls,
  riskCalls,
  type BoardFigure,
  type BoardItem,
  type BoardPanel,
  type BoardTone,
  type CompanyBoard,
  type CompanyBoardPage,
  type ParkCollection,
  type ParkCredit,
  type ParkHazards,
  type ParkOccupancy,
  type RiskAcknowledgement,
  type RiskAlert,
  type RiskAlertQuery,
  type RiskKind,
  type RiskLevel,
  type RiskRule,
  type RiskRuleFields,
} from './areas/overview/cockpit/calls.ts';
export {
  MAX_RISK_NOTE_LENGTH,
  riskKindLabels,
  riskLevelLabels,
  riskRuleText,
} from './areas/overview/cockpit/risk.ts';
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
  type CompanyChoice,
} from './areas/people/companies/calls.ts';
export { creditCheckCharacter, isCreditCode } from './areas/people/companies/creditCode.ts';
export {
  placeCalls,
  SYNTHETIC_CITY,
  OTHER_DISTRICT,
  type AreaNode,
  type BuildingNode,
  type NewRooms,
  type Room,
  type RoomEdit,
  type RoomQuery,
  type RoomTotals,
} from './areas/people/companies/places.ts';
export { REGIONS } from './areas/people/companies/regions.ts';
export { floorName, roomNumbersIn } from './areas/people/companies/rooms.ts';
export {
  LISTED_COLUMNS,
  PAGE_COLUMNS,
  ARTICLE_STATES,
  articleStateLabels,
  articleCallsUnder,
  articleBases,
  policyPushCall,
  articleLabelCalls,
  type ListedColumn,
  type PageColumn,
  type ArticleColumn,
  type ArticleDesk,
  type ArticleState,
  type ArticleLabel,
  type ArticleFacts,
  type Article,
  type ArticleDetail,
  type ArticleQuery,
  type ArticleDraft,
  type SeenContent,
  type ArticleChoices,
  type PolicyPush,
  type PolicyPushReport,
  type CountedArticleLabel,
  type ArticleLabelQuery,
} from './areas/publishing/content/articles.ts';
export {
  MAX_BANNERS,
  bannerCalls,
  type PublishedBanner,
  type Banner,
  type BannerDraft,
  type BannerMove,
} from './areas/publishing/content/banners.ts';
export {
  COMPANY_POST_KINDS,
  companyPostKindLabels,
  COMPANY_POST_STATES,
  companyPostStateLabels,
  JOB_EDUCATIONS,
  companyPostCalls,
  type CompanyPostKind,
  type CompanyPostState,
  type JobTerms,
  type PublishedCompanyPost,
  type CompanyPost,
  type CompanyPostDetail,
  type CompanyPostQuery,
  type CompanyPostDraft,
  type CompanyPostAudit,
  type CompanyPostTakeDown,
} from './areas/publishing/content/companyPosts.ts';
export {
  siteCalls,
  type PublishedArticle,
  type PublishedArticleDetail,
  type PublishedArticleQuery,
  type PublishedPostQuery,
  type SiteFront,
} from './areas/publishing/content/published.ts';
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
  type MissingBillChoice,
  type TerminationCorrection,
  type TerminationPreview,
  type TerminationQuestion,
  type TerminationWithdrawal,
} from './areas/money/contracts/calls.ts';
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
  type ContractInstalment,
  type ContractSums,
} from './areas/money/contracts/contract.ts';
export {
  contractBillCalls,
  type ContractBill,
  type ContractBillChoice,
  type ContractBillGroup,
  type ContractPushOutcome,
} from './areas/money/contracts/contractBillCalls.ts';
export {
  leaseTermProblem,
  rentSchedule,
  chargeUntil,
  scheduleBilledAs,
  type Instalment,
  type Charge,
} from './areas/money/contracts/rentSchedule.ts';
export {
  demandCalls,
  demandKindCalls,
  companyServiceCalls,
  type Demand,
  type DemandAudit,
  type DemandDetail,
  type DemandFilters,
  type DemandNote,
  type DemandQuery,
  type DemandState,
  type NewDemand,
  type DemandAssignment,
  type OpenDemandCounts,
} from './areas/services/demands/calls.ts';
export {
  demandReviewLabels,
  demandStateLabels,
  demandSummary,
  demandTypeLabel,
  demandTypes,
  MAX_DEMAND_LENGTH,
  MAX_DEMAND_NOTE_LENGTH,
  nextDemandSteps,
  finishedStepCount,
  MAX_SERVICE_STEPS,
  type DemandStep,
} from './areas/services/demands/demand.ts';
export {
  DEMAND_CATEGORIES,
  demandGuides,
  type DemandCategory,
  type DemandGuide,
} from './areas/services/demands/kindGuides.ts';
export { DEMAND_KINDS, demandKinds, type DemandKind } from './areas/services/demands/kinds.ts';
export {
  demandFilesRule,
  demandParticularsOf,
  type DemandParticular,
  type DemandParticulars,
} from './areas/services/demands/particulars.ts';
export {
  serviceProcessCalls,
  type FinishedServiceStep,
  type ServiceProcess,
  type ServiceProcessEdit,
  type ServiceProcessQuery,
  type ServiceStep,
} from './areas/services/demands/serviceSteps.ts';
export { fileCalls, type StoredFile } from './core/files/calls.ts';
export {
  extensionOf,
  isImageName,
  TOO_MANY_FILES_MESSAGE,
  uploadHint,
  uploadProblem,
  uploadRules,
  type UploadKind,
  type UploadRule,
} from './core/files/uploadRules.ts';
export {
  loanCalls,
  type LoanAfterFiles,
  type LoanPrefill,
  type LoanDetailQuery,
  type LoanFirstCheck,
  type LoanPerson,
  type LoanPower,
  type LoanQuery,
  type LoanRef,
  type LoanSecondCheck,
  type LoanSupplement,
  type WireLoanDetail,
  type WireLoanForm,
  type WireLoanPage,
  type WireLoanQuery,
  type LoanAcceptance,
  type LoanOfferAmendment,
} from './areas/financing/loans/calls.ts';
export { loanChanges } from './areas/financing/loans/changes.ts';
export type {
  LoanChange,
  LoanField,
  LoanFieldName,
  LoanForm,
  LoanFounder,
  LoanGroupField,
  LoanPage,
  LoanProblem,
  LoanValueField,
  LoanYearlyFigures,
} from './areas/financing/loans/form.ts';
export type {
  Loan,
  LoanAction,
  LoanDecision,
  LoanDetail,
  LoanDraft,
  LoanOffer,
  LoanPaper,
} from './areas/financing/loans/loan.ts';
export {
  LOAN_FIXED_FIELDS,
  loanFields,
  loanPages,
  MAX_LOAN_PROSE_LENGTH,
} from './areas/financing/loans/pages.ts';
export { sampleLoanForm } from './areas/financing/loans/sample.ts';
export {
  LOAN_BANK_STATES,
  LOAN_FILTER,
  loanBankStateLabel,
  loanFirstRoundState,
  loanStateLabels,
  loanSummaries,
  type LoanBankState,
  type LoanPowerLevel,
  type LoanState,
  type LoanSummaryState,
} from './areas/financing/loans/states.ts';
export {
  advanceLoan,
  loanStateOfBanks,
  loanTransitions,
  type LoanProgress,
  type LoanStep,
} from './areas/financing/loans/transitions.ts';
export {
  isLoanGroupAsked,
  loanAmountAsked,
  loanFileFields,
  loanFormOf,
  loanRowsOf,
  loanTermInYears,
  loanUnitOf,
  loanValueText,
  newLoanRow,
  type LoanRow,
} from './areas/financing/loans/values.ts';
export {
  chemicalCalls,
  gateDeskCalls,
  gateHistoryCalls,
  gatePassCalls,
  guardCalls,
  type Chemical,
  type ChemicalFields,
  type ChemicalQuery,
  type GateDeskFacts,
  type GateDeskQuery,
  type GateDirection,
  type GateHistoryExport,
  type GateHistoryFilters,
  type GateHistoryQuery,
  type GatePass,
  type GatePassDetail,
  type GatePassQuery,
  type GateRecord,
  type GateVerification,
  type GateWireQuery,
  type Guard,
  type GuardEdit,
  type GuardQuery,
  type NewGatePass,
  type NewGateVerification,
  type NewGuard,
  type PassState,
  type PassThing,
  type PassType,
} from './areas/operations/gate/calls.ts';
export {
  CHEMICAL_CATEGORIES,
  gateDirectionLabels,
  gateRecordStatus,
  PASS_TYPES,
  passGoodsText,
  passStateLabels,
  passThingText,
  passTypes,
  transferTypeLabel,
  controlClassesOf,
  controlMark,
  MAX_PASS_THINGS,
} from './areas/operations/gate/labels.ts';
export { plateKey } from './areas/operations/gate/plate.ts';
export {
  gateObstacle,
  nextGateDirection,
  passInstant,
  passMinute,
  passWindowText,
} from './areas/operations/gate/rules.ts';
export {
  gradingCalls,
  type GradedApplication,
  type GradedApplicationDetail,
  type GradedProject,
  type GradingCheck,
  type GradingMaterials,
  type GradingNote,
  type GradingPanel,
  type GradingQuery,
  type GradingReset,
  type GradingState,
  type GradingSupplement,
  type GradingVerdict,
  type NewGradedApplication,
  type NewScoreSheet,
  type ScoreSheet,
  type ScoringRound,
  type ScoringTask,
  type ScoringTaskDetail,
  type ScoringTaskQuery,
} from './areas/financing/grading/calls.ts';
export {
  gradingProgrammeLabels,
  gradingStateLabels,
  MAX_GRADING_NOTE_LENGTH,
  MAX_PROJECT_SUMMARY_LENGTH,
} from './areas/financing/grading/flow.ts';
export {
  GRADING_LINES,
  gradingLineLabels,
  INDUSTRIAL_LINES,
  programmeOfLine,
  type GradingLine,
  type GradingProgramme,
  type IndustrialLine,
} from './areas/financing/grading/lines.ts';
export {
  rubricCalls,
  type NewRubric,
  type Rubric,
  type RubricBands,
  type RubricCriterion,
} from './areas/financing/grading/rubric.ts';
export {
  gradeOfScore,
  MAX_RUBRIC_CRITERIA,
  panelScore,
  scoreGradeLabels,
  weightedScore,
  type ScoreGrade,
} from './areas/financing/grading/score.ts';
export {
  importHistoryCalls,
  type ImportHistoryQuery,
  type ImportRecord,
  type ImportUndoOutcome,
} from './areas/money/importHistory/history.ts';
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
} from './core/imports/report.ts';
export {
  loanStatisticsCalls,
  type LoanStatisticsFilters,
  type LoanStatisticsReport,
  type LoanTally,
  type NamedLoanTally,
} from './areas/financing/loanStatistics/calls.ts';
export { loanCountLabels, loanPassRate } from './areas/financing/loanStatistics/passRate.ts';
export {
  meetingOptionCalls,
  meetingRoomCalls,
  reservationCalls,
  type BusySlot,
  type MeetingEnding,
  type MeetingExtra,
  type MeetingExtraChoice,
  type MeetingNameQuery,
  type MeetingOption,
  type MeetingOptionDraft,
  type MeetingOptionKind,
  type MeetingRoom,
  type MeetingRoomDraft,
  type MeetingRoomEdit,
  type MeetingRoomQuery,
  type MeetingSchedule,
  type MeetingScheduleQuery,
  type NewReservation,
  type Reservation,
  type ReservationDetail,
  type ReservationQuery,
  type MeetingAmendment,
  type MeetingBill,
} from './areas/operations/meetings/calls.ts';
export { meetingDaysOf, weekdayName } from './areas/operations/meetings/days.ts';
export {
  billedHours,
  describeExtras,
  meetingCost,
  meetingOptionLabels,
  MAX_EXTRA_QUANTITY,
} from './areas/operations/meetings/rules.ts';
export {
  groupDigits,
  normalizeDecimalInput,
  parseDecimal,
  roundDecimal,
  shiftDecimal,
} from './core/money/decimal.ts';
export { fromFen, MAX_AMOUNT, toFen, type Money, type MoneyUnit } from './core/money/money.ts';
export {
  COMPANY_DOCUMENT_KINDS,
  MAX_VISIT_NOTE_LENGTH,
  VISIT_METHODS,
  type CompanyDocumentKind,
  type VisitMethod,
} from './areas/people/organisation/choices.ts';
export {
  meansCalls,
  type CompanyDocument,
  type CompanyDocumentQuery,
  type NewCompanyDocument,
  type OwnProfile,
  type ParkContact,
} from './areas/people/organisation/means.ts';
export {
  companyRequestsCall,
  companySourceCalls,
  visitNoteCalls,
  type CompanyRequest,
  type CompanyRequestQuery,
  type CompanyRequestTotals,
  type CompanySource,
  type CompanySourceEdit,
  type FollowUpState,
  type NewVisitNote,
  type VisitFollowUp,
  type VisitNote,
  type VisitNoteDetail,
  type VisitNoteEdit,
  type VisitNoteEntry,
  type VisitNoteQuery,
} from './areas/people/organisation/relations.ts';
export {
  departmentCalls,
  dutyCalls,
  UNASSIGNED,
  type Department,
  type DepartmentEdit,
  type DepartmentEntry,
  type RegionDuty,
  type RegionDutyEdit,
  type ServiceOfficer,
  type StaffAssignment,
  type StaffMember,
  type StaffMemberQuery,
} from './areas/people/organisation/staffing.ts';
export {
  bankCalls,
  productCalls,
  productCategoryCalls,
  type AvailabilityQuery,
  type BankReviewerAccount,
  type ManagedProduct,
  type ManagedProductQuery,
  type NewLoanProduct,
  type NewPartnerBank,
  type NewProductCategory,
  type PartnerBank,
  type ProductCategory,
  type ProductChoices,
  type ProductRemoval,
  type VersionRead,
  type RetirementQuery,
} from './areas/financing/products/calls.ts';
export {
  PRODUCT_GUARANTEES,
  PRODUCT_TEXT_LIMITS,
  type FollowableProduct,
  type LoanProduct,
  type ProductBank,
  type ProductGuarantee,
  type ProductTerms,
} from './areas/financing/products/product.ts';
export {
  monthsText,
  productAmountText,
  productCovers,
  productMatches,
  productTermsText,
  productRateText,
  type ProductSearch,
} from './areas/financing/products/productTerms.ts';
export type {
  Audited,
  AuditFacts,
  OutcomeAudit,
  OutcomeQuery,
} from './areas/people/reviews/outcome.ts';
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
  type ProviderListingEdit,
} from './areas/people/reviews/provider.ts';
export {
  byProviderSlot,
  PROVIDER_SLOTS,
  PROVIDER_TYPES,
  providerSlotLabels,
  providerTypesOf,
} from './areas/people/reviews/providerChoices.ts';
export {
  MAX_REJECTION_LENGTH,
  REVIEW_STATES,
  reviewStateLabels,
  type Decision,
  type ReviewState,
  type TimelineEntry,
} from './core/workflow/review.ts';
export {
  CAPITAL_CURRENCIES,
  CAPITAL_UNITS,
  settlementCalls,
  type Settlement,
  type SettlementDetail,
  type SettlementFacts,
  type SettlementSubmission,
  type WireSettlement,
} from './areas/people/reviews/settlement.ts';
export {
  settlementDraftCalls,
  type SavedSettlementDraft,
  type SettlementDraft,
} from './areas/people/reviews/settlementDraft.ts';
export {
  roadshowCalls,
  type NewPitch,
  type Pitch,
  type PitchDetail,
  type PitchFacts,
  type PitchFilters,
  type PitchQuery,
  type Roadshow,
  type RoadshowDetail,
} from './areas/services/roadshows/calls.ts';
export {
  canWithdrawPitch,
  MAX_PITCH_FILES,
  MAX_PITCH_INTRODUCTION,
  PITCH_ROUNDS,
  PITCH_STATES,
  pitchApprovalObstacle,
  pitchObstacle,
  pitchStateLabels,
  type PitchRound,
  type PitchState,
} from './areas/services/roadshows/pitch.ts';
export {
  hazardCalls,
  safetyCalls,
  type Hazard,
  type HazardDetail,
  type HazardEntry,
  type HazardProof,
  type HazardReturn,
  type HazardStage,
  type HazardStep,
  type Inspection,
  type InspectionEdit,
  type ListedHazard,
  type NewInspection,
  type SafetyFilters,
  type SafetyImportReport,
  type SafetyQuery,
  type UnsavedCompany,
} from './areas/operations/safety/calls.ts';
export {
  CORRECT_STATES,
  correctStateOf,
  HAZARD_TYPES,
  hazardOverdueDays,
  hazardStateAfter,
  hazardStateLabels,
  MAX_HAZARD_TEXT_LENGTH,
  MAX_HAZARDS,
  OWED_HAZARD_STATES,
  type CorrectState,
  type HazardState,
  type HazardType,
} from './areas/operations/safety/hazard.ts';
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
} from './areas/services/suggestions/calls.ts';
export {
  SUGGESTION_CATEGORIES,
  suggestionLimits,
  suggestionStateLabel,
  suggestionWording,
} from './areas/services/suggestions/channels.ts';
export {
  financeDemandCalls,
  type FinanceDemand,
  type FinanceDemandDetail,
  type FinanceDemandFilters,
  type FinanceDemandQuery,
  type FinanceOutcome,
  type FinanceReferral,
  type NewFinanceDemand,
} from './areas/financing/supermarket/calls.ts';
export {
  FINANCE_DEMAND_STATES,
  FINANCE_PURPOSES,
  financeDemandStateLabels,
  financeDemandSummary,
  MAX_FINANCE_NOTE_LENGTH,
  type FinanceDemandState,
  type FinancePurpose,
} from './areas/financing/supermarket/financeDemand.ts';
export { isMobile, maskMobile, normalizeMobile } from './core/text/phone.ts';
export { RICH_TEXT_TAGS, isInlinePicture, MAX_INLINE_PICTURE_BYTES } from './core/text/richText.ts';
export { countCharacters, matchKey, toHalfWidth, type Reading } from './core/text/text.ts';
export { isSitePath } from './areas/publishing/website/isSitePath.ts';
export { sitePaths } from './areas/publishing/website/sitePaths.ts';
export {
  IDEMPOTENCY_HEADER,
  isSuccessCode,
  refusalCodes,
  TOKEN_HEADER,
  attemptIn,
  attemptKey,
  CALLER_STAMP_HEADER,
  type Answer,
  type FieldErrors,
  type RefusalDetails,
  type RefusalKind,
  type Attempt,
} from './core/wire/answer.ts';
export type { Call, FileContent, NoInput, Transport } from './core/wire/call.ts';
export type { Consequence } from './core/wire/consequence.ts';
export {
  KEY_ALPHABET,
  KEY_LENGTH,
  serverKeyCall,
  signedText,
  type SealedData,
  type SealedRequest,
  type ServerKey,
} from './core/wire/envelope.ts';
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
} from './core/wire/page.ts';
export {
  APPLICATION_STAGES,
  type Application,
  type ApplicationQuery,
  type ApplicationStage,
} from './core/workflow/application.ts';
export {
  workbenchCalls,
  type LogQuery,
  type LogRecord,
  type Message,
  type MessageQuery,
  type RecordHit,
} from './areas/overview/workbench/calls.ts';
export { queueLabels, type PendingCounts, type Queue } from './areas/overview/workbench/queues.ts';
export {
  BILL_TYPES,
  billTypeLabels,
  billTypeNamed,
  type BillType,
} from './areas/money/billing/billType.ts';
export { dateDoubts, dueDateFrom } from './areas/money/billing/dates.ts';
export { offerDepartures, type ProductLimits } from './areas/financing/loans/offers.ts';
export { billOfMeeting, meetingDoubt } from './areas/operations/meetings/settling.ts';
export { gradingFlow } from './areas/financing/grading/flow.ts';
export type { GradingMove } from './areas/financing/grading/flow.ts';
export { loanFlow } from './areas/financing/loans/transitions.ts';
export { financeDemandFlow } from './areas/financing/supermarket/financeDemand.ts';
export { demandFlow } from './areas/services/demands/demand.ts';
export type { BookingStep } from './core/bookings/words.ts';
export { bookingFlow } from './core/bookings/words.ts';
export { reviewFlow } from './core/workflow/review.ts';
export type { Transition } from './core/workflow/workflow.ts';
export type { Workflow } from './core/workflow/workflow.ts';
export { mayTake } from './core/workflow/workflow.ts';
export { hazardFlow } from './areas/operations/safety/hazard.ts';
