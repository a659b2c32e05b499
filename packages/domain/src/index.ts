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
export { type LineUpEntry } from './activities/calls.ts';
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
  allocatePayment,
  ledgerBalanceOf,
  ledgerEntryProblem,
  ledgerReversalProblem,
  type LedgerBalance,
  type LedgerMove,
} from './billing/ledger.ts';
export {
  byMeterField,
  METER_FIELDS,
  meterDoubts,
  meterLabels,
  type Meter,
  type MeterField,
} from './billing/meter.ts';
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

export type {
  Booking,
  BookingAudit,
  BookingContact,
  BookingHistory,
  BookingStatus,
  BookingWords,
} from './bookings/booking.ts';
export {
  describeSlot,
  slotChoiceOf,
  slotHours,
  slotOf,
  slotProblem,
  slotsOverlap,
  type BookingSlot,
  type OpeningHours,
  type SlotChoice,
} from './bookings/slots.ts';
export { halfHoursOf } from './bookings/slots.ts';
export { orderWords } from './bookings/words.ts';
export { reservationWords } from './bookings/words.ts';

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
} from './catalogue/calls.ts';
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
} from './catalogue/kinds.ts';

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
} from './cockpit/calls.ts';
export {
  MAX_RISK_NOTE_LENGTH,
  riskKindLabels,
  riskLevelLabels,
  riskRuleText,
} from './cockpit/risk.ts';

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
  LISTED_COLUMNS,
  PAGE_COLUMNS,
  type ListedColumn,
  type PageColumn,
  type ArticleColumn,
  type ArticleDesk,
  ARTICLE_STATES,
  type ArticleState,
  articleStateLabels,
  type ArticleLabel,
  type ArticleFacts,
  type Article,
  type ArticleDetail,
  type ArticleQuery,
  type ArticleDraft,
  type SeenContent,
  type ArticleChoices,
  articleCallsUnder,
  articleBases,
  type PolicyPush,
  type PolicyPushReport,
  policyPushCall,
  type CountedArticleLabel,
  type ArticleLabelQuery,
  articleLabelCalls,
} from './content/articles.ts';
export {
  MAX_BANNERS,
  type PublishedBanner,
  type Banner,
  type BannerDraft,
  type BannerMove,
  bannerCalls,
} from './content/banners.ts';
export {
  COMPANY_POST_KINDS,
  type CompanyPostKind,
  companyPostKindLabels,
  COMPANY_POST_STATES,
  type CompanyPostState,
  companyPostStateLabels,
  JOB_EDUCATIONS,
  type JobTerms,
  type PublishedCompanyPost,
  type CompanyPost,
  type CompanyPostDetail,
  type CompanyPostQuery,
  type CompanyPostDraft,
  type CompanyPostAudit,
  type CompanyPostTakeDown,
  companyPostCalls,
} from './content/companyPosts.ts';
export {
  type PublishedArticle,
  type PublishedArticleDetail,
  type PublishedArticleQuery,
  type PublishedPostQuery,
  type SiteFront,
  siteCalls,
} from './content/published.ts';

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
  companyServiceCalls,
  type DemandAssignment,
  type OpenDemandCounts,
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
export { finishedStepCount, MAX_SERVICE_STEPS } from './demands/demand.ts';
export {
  DEMAND_CATEGORIES,
  demandGuides,
  type DemandCategory,
  type DemandGuide,
} from './demands/kindGuides.ts';
export { DEMAND_KINDS, demandKinds, type DemandKind } from './demands/kinds.ts';
export {
  demandFilesRule,
  demandParticularsOf,
  type DemandParticular,
  type DemandParticulars,
} from './demands/particulars.ts';
export {
  serviceProcessCalls,
  type FinishedServiceStep,
  type ServiceProcess,
  type ServiceProcessEdit,
  type ServiceProcessQuery,
  type ServiceStep,
} from './demands/serviceSteps.ts';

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
} from './financing/calls.ts';
export { loanChanges } from './financing/changes.ts';
export {
  type LoanChange,
  type LoanField,
  type LoanFieldName,
  type LoanForm,
  type LoanFounder,
  type LoanGroupField,
  type LoanPage,
  type LoanProblem,
  type LoanValueField,
  type LoanYearlyFigures,
} from './financing/form.ts';
export {
  type Loan,
  type LoanAction,
  type LoanDecision,
  type LoanDetail,
  type LoanDraft,
  type LoanOffer,
  type LoanPaper,
} from './financing/loan.ts';
export {
  LOAN_FIXED_FIELDS,
  loanFields,
  loanPages,
  MAX_LOAN_PROSE_LENGTH,
} from './financing/pages.ts';
export { sampleLoanForm } from './financing/sample.ts';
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
} from './financing/states.ts';
export {
  advanceLoan,
  loanStateOfBanks,
  loanTransitions,
  type LoanProgress,
  type LoanStep,
} from './financing/transitions.ts';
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
} from './financing/values.ts';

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
} from './gate/calls.ts';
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
} from './gate/labels.ts';
export { plateKey } from './gate/plate.ts';
export {
  gateObstacle,
  nextGateDirection,
  passInstant,
  passMinute,
  passWindowText,
} from './gate/rules.ts';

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
} from './grading/calls.ts';
export {
  gradingProgrammeLabels,
  gradingStateLabels,
  MAX_GRADING_NOTE_LENGTH,
  MAX_PROJECT_SUMMARY_LENGTH,
  nextGradingSteps,
  type GradingStep,
} from './grading/flow.ts';
export {
  GRADING_LINES,
  gradingLineLabels,
  INDUSTRIAL_LINES,
  programmeOfLine,
  type GradingLine,
  type GradingProgramme,
  type IndustrialLine,
} from './grading/lines.ts';
export {
  rubricCalls,
  type NewRubric,
  type Rubric,
  type RubricBands,
  type RubricCriterion,
} from './grading/rubric.ts';
export {
  gradeOfScore,
  MAX_RUBRIC_CRITERIA,
  panelScore,
  scoreGradeLabels,
  weightedScore,
  type ScoreGrade,
} from './grading/score.ts';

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
  loanStatisticsCalls,
  type LoanStatisticsFilters,
  type LoanStatisticsReport,
  type LoanTally,
  type NamedLoanTally,
} from './loanStatistics/calls.ts';
export { loanCountLabels, loanPassRate } from './loanStatistics/passRate.ts';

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
} from './meetings/calls.ts';
export { meetingDaysOf, weekdayName } from './meetings/days.ts';
export { billedHours, describeExtras, meetingCost, meetingOptionLabels } from './meetings/rules.ts';

export {
  groupDigits,
  normalizeDecimalInput,
  parseDecimal,
  roundDecimal,
  shiftDecimal,
} from './money/decimal.ts';
export { fromFen, MAX_AMOUNT, toFen, type Money, type MoneyUnit } from './money/money.ts';

export {
  COMPANY_DOCUMENT_KINDS,
  MAX_VISIT_NOTE_LENGTH,
  VISIT_METHODS,
  type CompanyDocumentKind,
  type VisitMethod,
} from './organisation/choices.ts';
export {
  meansCalls,
  type CompanyDocument,
  type CompanyDocumentQuery,
  type NewCompanyDocument,
  type OwnProfile,
  type ParkContact,
} from './organisation/means.ts';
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
} from './organisation/relations.ts';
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
} from './organisation/staffing.ts';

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
} from './products/calls.ts';
export {
  PRODUCT_GUARANTEES,
  PRODUCT_TEXT_LIMITS,
  type FollowableProduct,
  type LoanProduct,
  type ProductBank,
  type ProductGuarantee,
  type ProductTerms,
} from './products/product.ts';
export {
  monthsText,
  productAmountText,
  productCovers,
  productMatches,
  productTermsText,
  productRateText,
  type ProductSearch,
} from './products/productTerms.ts';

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
  settlementDraftCalls,
  type SavedSettlementDraft,
  type SettlementDraft,
} from './reviews/settlementDraft.ts';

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
} from './roadshows/calls.ts';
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
} from './roadshows/pitch.ts';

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
} from './safety/calls.ts';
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
} from './safety/hazard.ts';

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

export {
  financeDemandCalls,
  type FinanceDemand,
  type FinanceDemandDetail,
  type FinanceDemandFilters,
  type FinanceDemandQuery,
  type FinanceOutcome,
  type FinanceReferral,
  type NewFinanceDemand,
} from './supermarket/calls.ts';
export {
  FINANCE_DEMAND_STATES,
  FINANCE_PURPOSES,
  financeDemandCanBecome,
  financeDemandStateLabels,
  financeDemandSummary,
  MAX_FINANCE_NOTE_LENGTH,
  type FinanceDemandState,
  type FinancePurpose,
} from './supermarket/financeDemand.ts';

export { isMobile, maskMobile, normalizeMobile } from './text/phone.ts';
export { RICH_TEXT_TAGS } from './text/richText.ts';
export { countCharacters, matchKey, toHalfWidth, type Reading } from './text/text.ts';

export { isSitePath } from './website/isSitePath.ts';
export { sitePaths } from './website/sitePaths.ts';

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
export type { Consequence } from './wire/consequence.ts';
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
export { type RecordHit } from './workbench/calls.ts';
export { queueLabels, type PendingCounts, type Queue } from './workbench/queues.ts';
export * from './entries/files.ts';
export * from './entries/accounts.ts';
export * from './entries/companies.ts';
export * from './entries/billing.ts';
export * from './entries/contracts.ts';
export * from './entries/sheets.ts';
export * from './entries/gate.ts';
export * from './entries/bookings.ts';
