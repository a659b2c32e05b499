// What a portal may rely on. The workspace's own packages use `internal.ts`.
export type {
  GradedApplication,
  GradedApplicationDetail,
  GradedProject,
  GradingMaterials,
  GradingNote,
  GradingPanel,
  GradingQuery,
  GradingReset,
  GradingState,
  GradingSupplement,
  GradingVerdict,
  NewGradedApplication,
  NewScoreSheet,
  ScoreSheet,
  ScoringRound,
  ScoringTask,
  ScoringTaskDetail,
  ScoringTaskQuery,
} from './areas/financing/grading/calls.ts';
export type { GradingMove } from './areas/financing/grading/flow.ts';
export type {
  GradingLine,
  GradingProgramme,
  IndustrialLine,
} from './areas/financing/grading/lines.ts';
export type {
  NewRubric,
  Rubric,
  RubricBands,
  RubricCriterion,
} from './areas/financing/grading/rubric.ts';
export type { ScoreGrade } from './areas/financing/grading/score.ts';
export type {
  LoanStatisticsFilters,
  LoanStatisticsReport,
  LoanTally,
  NamedLoanTally,
} from './areas/financing/loanStatistics/calls.ts';
export { loanPassRate } from './areas/financing/loanStatistics/passRate.ts';
export type {
  LoanAcceptance,
  LoanAfterFiles,
  LoanDetailQuery,
  LoanFirstCheck,
  LoanOfferAmendment,
  LoanPerson,
  LoanPower,
  LoanPrefill,
  LoanQuery,
  LoanRef,
  LoanSecondCheck,
  LoanSupplement,
  WireLoanDetail,
  WireLoanForm,
  WireLoanPage,
  WireLoanQuery,
} from './areas/financing/loans/calls.ts';
export type {
  LoanChange,
  LoanField,
  LoanFieldName,
  LoanForm,
  LoanFounder,
  LoanGroupField,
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
export type { ProductLimits } from './areas/financing/loans/offers.ts';
export type {
  LoanBankState,
  LoanPowerLevel,
  LoanState,
  LoanSummaryState,
} from './areas/financing/loans/states.ts';
export type { LoanRow } from './areas/financing/loans/values.ts';
export type {
  AvailabilityQuery,
  BankReviewerAccount,
  ManagedProduct,
  ManagedProductQuery,
  NewLoanProduct,
  NewPartnerBank,
  NewProductCategory,
  PartnerBank,
  ProductCategory,
  ProductChoices,
  ProductRemoval,
  RetirementQuery,
  VersionRead,
} from './areas/financing/products/calls.ts';
export type {
  FollowableProduct,
  LoanProduct,
  ProductBank,
  ProductGuarantee,
  ProductTerms,
} from './areas/financing/products/product.ts';
export type { ProductSearch } from './areas/financing/products/productTerms.ts';
export type {
  FinanceDemand,
  FinanceDemandDetail,
  FinanceDemandFilters,
  FinanceDemandQuery,
  FinanceOutcome,
  FinanceReferral,
  NewFinanceDemand,
} from './areas/financing/supermarket/calls.ts';
export type {
  FinanceDemandState,
  FinancePurpose,
} from './areas/financing/supermarket/financeDemand.ts';
export type { Balance, CreditMoveKind } from './areas/money/account/balance.ts';
export type {
  CompanyAccount,
  CompanyAccountDetail,
  CompanyAccountFilters,
  CompanyAccountPage,
  CompanyAccountQuery,
  CreditMove,
  CreditUse,
} from './areas/money/account/calls.ts';
export type {
  NoticesIssued,
  PaymentNoticeQuery,
  PaymentNoticeRequest,
} from './areas/money/notices/calls.ts';
export type {
  MoneyOverview,
  NoticeTextState,
  PayeeShare,
  PaymentNotice,
  PaymentNoticeDetail,
  PaymentNoticeLine,
  PaymentNoticePage,
  PaymentNoticeState,
  PaymentNoticeTotals,
} from './areas/money/notices/notice.ts';
export type { AgeBand } from './areas/money/arrears/ageing.ts';
export type {
  ArrearsFilters,
  ArrearsNote,
  ArrearsPage,
  ArrearsQuery,
  ArrearsReminder,
  ArrearsTotals,
  BalancePart,
  CollectionFilters,
  CollectionReport,
  CollectionSums,
  CompanyArrears,
  CompanyStatement,
  MonthSpan,
  StatementLedger,
  StatementLine,
  StatementQuery,
} from './areas/money/arrears/calls.ts';
export type {
  BillingGap,
  BillingIssue,
  BillingLine,
  BillingLinesQuery,
  BillingMonth,
  BillingMonthQuery,
  BillingOutcome,
  BillingOutlier,
  BillingRun,
  BillingTallies,
  BillTally,
  RunWithdrawal,
  RunWithdrawalOutcome,
} from './areas/money/monthly/calls.ts';
export type {
  BankClaimOutcome,
  BankClaimPlan,
  BankLine,
  BankLinePage,
  BankLineState,
  BankLineTotals,
  BankSuggestion,
  PayerAccount,
} from './areas/money/bank/bankLine.ts';
export type {
  BankClaim,
  BankLineFilters,
  BankLineQuery,
  PayerAccountQuery,
} from './areas/money/bank/calls.ts';
export type {
  MonthClosing,
  MonthCorrection,
  MonthFamily,
  MonthFigures,
  MonthFlows,
  MonthLease,
  MonthQuery,
  MonthReopening,
  MonthReport,
  MonthState,
  UnfinishedWork,
} from './areas/money/closing/calls.ts';
export type {
  Bill,
  BillPage,
  BillParticulars,
  BillPushState,
  BillTotals,
  CompanyPush,
  PushOutcome,
} from './areas/money/billing/bill.ts';
export type { BillType } from './areas/money/billing/billType.ts';
export type {
  AdjustmentDraft,
  AdjustmentReversal,
  BillDraft,
  BillEdit,
  BillFilters,
  BillQuery,
  MyBillQuery,
  ReceiptDraft,
  ReceiptFilters,
  ReceiptQuery,
  ReceiptReversal,
} from './areas/money/billing/calls.ts';
export type { BillFamily, BillItemKey } from './areas/money/billing/families.ts';
export type { Meter, MeterField } from './areas/money/billing/meter.ts';
export type {
  BillAdjustment,
  BillDetail,
  LedgerEntry,
  PaymentMethod,
  Receipt,
  ReceiptKind,
  ReceiptPage,
  ReceiptTotals,
} from './areas/money/billing/receipt.ts';
export type { BillPeriodKey, BillState } from './areas/money/billing/standing.ts';
export type {
  MeterEdit,
  MeterInput,
  MeterMonthKey,
  MeterQuery,
  PriceEdit,
  PriceInput,
  PriceQuery,
  ReadingInput,
} from './areas/money/charges/calls.ts';
export type {
  ChargeGap,
  MeteredFamily,
  MeterMonth,
  MeterPage,
  Price,
  PricedFamily,
  ReadingState,
  ReadingTotals,
} from './areas/money/charges/charge.ts';
export type {
  ContractEdit,
  ContractFilters,
  ContractInput,
  ContractQuery,
  ContractTermination,
  LeaseChangeInput,
  LeaseChangeQuestion,
  LeaseChangeWithdrawal,
  MissingBillChoice,
  PayeeAccountEdit,
  PayeeAccountInput,
  TerminationCorrection,
  TerminationPreview,
  TerminationQuestion,
  TerminationWithdrawal,
  RoomOfferQuery,
  WireContract,
} from './areas/money/contracts/calls.ts';
export type {
  LeaseChange,
  LeaseChangeState,
  LeaseStage,
} from './areas/money/contracts/leaseChange.ts';
export type { OfferedRoom } from './areas/money/contracts/premises.ts';
export type {
  Contract,
  ContractAttention,
  ContractAuditKey,
  ContractDetail,
  ContractDictionaryCode,
  ContractInstalment,
  ContractStatusKey,
  ContractSums,
  LeaseRoom,
  TenantLease,
  PayeeAccount,
  RentCycle,
} from './areas/money/contracts/contract.ts';
export type {
  ContractBill,
  ContractBillChoice,
  ContractBillGroup,
  ContractPushOutcome,
} from './areas/money/contracts/contractBillCalls.ts';
export type {
  ImportHistoryQuery,
  ImportRecord,
  ImportUndoOutcome,
} from './areas/money/importHistory/history.ts';
export type { ImportKind } from './areas/money/importHistory/importKinds.ts';
export type {
  CatalogueDraft,
  CatalogueEdit,
  CatalogueFilters,
  CatalogueItem,
  CatalogueOrder,
  CatalogueOrderDetail,
  CatalogueOrderQuery,
  CatalogueParticulars,
  CatalogueQuery,
  CatalogueType,
  CatalogueTypeDraft,
  ItemOrderCounts,
  NewCatalogueOrder,
  OrderCountFilters,
  OrderCountPage,
  OrderCountQuery,
  OrderCounts,
  ShelfQuery,
  WireCatalogueItem,
  WireCatalogueOrder,
} from './areas/operations/catalogue/calls.ts';
export type { CatalogueMark, CatalogueTag } from './areas/operations/catalogue/kinds.ts';
export type {
  Chemical,
  ChemicalFields,
  ChemicalQuery,
  GateDeskFacts,
  GateDeskQuery,
  GateDirection,
  GateHistoryExport,
  GateHistoryFilters,
  GateHistoryQuery,
  GatePass,
  GatePassDetail,
  GatePassQuery,
  GateRecord,
  GateVerification,
  GateWireQuery,
  Guard,
  GuardEdit,
  GuardQuery,
  NewGatePass,
  NewGateVerification,
  NewGuard,
  PassState,
  PassThing,
  PassType,
} from './areas/operations/gate/calls.ts';
export type {
  BusySlot,
  MeetingAmendment,
  MeetingBill,
  MeetingEnding,
  MeetingExtra,
  MeetingExtraChoice,
  MeetingNameQuery,
  MeetingOption,
  MeetingOptionDraft,
  MeetingOptionKind,
  MeetingRoom,
  MeetingRoomDraft,
  MeetingRoomEdit,
  MeetingRoomQuery,
  MeetingSchedule,
  MeetingScheduleQuery,
  NewReservation,
  Reservation,
  ReservationDetail,
  ReservationQuery,
} from './areas/operations/meetings/calls.ts';
export type {
  Hazard,
  HazardDetail,
  HazardEntry,
  HazardProof,
  HazardReturn,
  HazardStage,
  HazardStep,
  Inspection,
  InspectionEdit,
  ListedHazard,
  NewInspection,
  SafetyFilters,
  SafetyImportReport,
  SafetyQuery,
  UnsavedCompany,
} from './areas/operations/safety/calls.ts';
export type { CorrectState, HazardState, HazardType } from './areas/operations/safety/hazard.ts';
export type {
  BoardFigure,
  BoardItem,
  BoardPanel,
  BoardTone,
  CompanyBoard,
  CompanyBoardPage,
  ParkCollection,
  ParkCredit,
  ParkHazards,
  ParkOccupancy,
  RiskAcknowledgement,
  RiskAlert,
  RiskAlertQuery,
  RiskKind,
  RiskLevel,
  RiskRule,
  RiskRuleFields,
} from './areas/overview/cockpit/calls.ts';
export type { ModuleSwitch, ParkProfileEdit } from './areas/overview/parkSettings/calls.ts';
export type {
  LogQuery,
  LogRecord,
  Message,
  MessageQuery,
  RecordHit,
} from './areas/overview/workbench/calls.ts';
export type { PendingCounts, Queue } from './areas/overview/workbench/queues.ts';
export type {
  Captcha,
  CodeDelivery,
  Credentials,
  CurrentUser,
  ParkInfo,
  PasswordChange,
  PasswordProof,
  PasswordStatus,
} from './areas/people/accounts/calls.ts';
export type {
  ColumnGrant,
  ColumnGrantsEdit,
  SiteColumn,
  SiteLocation,
} from './areas/people/accounts/contentRights.ts';
export type {
  CaptchaAnswer,
  PasswordRecovery,
  PhoneCodePurpose,
  PhoneCodeRequest,
  PhoneCredentials,
  SelfRegistration,
} from './areas/people/accounts/entrance.ts';
export {
  companyRoleCodes,
  namedRole,
  staffRoleCodes,
} from './areas/people/accounts/grantableRoles.ts';
export type {
  CompanyInvitation,
  InvitationAnswer,
  JoinRequest,
  OwnAccount,
  Registration,
  RegistrationDetail,
  RegistrationQuery,
} from './areas/people/accounts/registration.ts';
export { roles, type Permission, type RoleCode } from './areas/people/accounts/roles.ts';
export type {
  InvitationAcceptance,
  InvitationLink,
  InvitationLinks,
  InvitationLinksRequest,
  InvitationState,
  InvitationTexts,
  InvitedAccount,
  InviteeCount,
  Invitees,
} from './areas/people/accounts/userInvitations.ts';
export type {
  AddedUserAccount,
  CompanyHeadcount,
  NamedRole,
  NewUserAccount,
  OneTimeCode,
  PasswordPolicy,
  UserAccount,
  UserAccountPage,
  UserAccountQuery,
  UserPasswordReset,
  UserRef,
  UserRename,
  UserRolesEdit,
  WireUserAccount,
  WithJoinedRoles,
} from './areas/people/accounts/users.ts';
export type {
  Company,
  CompanyChoice,
  CompanyEdit,
  CompanyEntry,
  CompanyMoveOut,
  CompanyProfile,
  CompanyQuery,
  CompanyRecord,
  CompanyRegisterFilters,
  CompanyRegisterQuery,
} from './areas/people/companies/calls.ts';
export type {
  AreaNode,
  BuildingNode,
  NewRooms,
  Room,
  RoomEdit,
  RoomQuery,
  RoomTotals,
  AreaTotals,
  Building,
  BuildingEdit,
  BuildingEntry,
  MappedBuilding,
  MappedRoom,
  ParkRooms,
  RoomLease,
  RoomStanding,
  RoomTally,
} from './areas/people/companies/places.ts';
export type { CompanyDocumentKind, VisitMethod } from './areas/people/organisation/choices.ts';
export type {
  CompanyDocument,
  CompanyDocumentQuery,
  NewCompanyDocument,
  OwnProfile,
  ParkContact,
} from './areas/people/organisation/means.ts';
export type {
  CompanyRequest,
  CompanyRequestQuery,
  CompanyRequestTotals,
  CompanySource,
  CompanySourceEdit,
  FollowUpState,
  NewVisitNote,
  VisitFollowUp,
  VisitNote,
  VisitNoteDetail,
  VisitNoteEdit,
  VisitNoteEntry,
  VisitNoteQuery,
} from './areas/people/organisation/relations.ts';
export type {
  Department,
  DepartmentEdit,
  DepartmentEntry,
  RegionDuty,
  RegionDutyEdit,
  ServiceOfficer,
  StaffAssignment,
  StaffMember,
  StaffMemberQuery,
} from './areas/people/organisation/staffing.ts';
export type {
  Audited,
  AuditFacts,
  OutcomeAudit,
  OutcomeQuery,
} from './areas/people/reviews/outcome.ts';
export type {
  ListedProvider,
  ListedProviderDetail,
  ProviderApplication,
  ProviderDetail,
  ProviderDirectoryQuery,
  ProviderFacts,
  ProviderListingEdit,
  ProviderSlot,
  ProviderSubmission,
  ProviderTypeGroup,
  WireProvider,
} from './areas/people/reviews/provider.ts';
export { byProviderSlot, providerTypesOf } from './areas/people/reviews/providerChoices.ts';
export {
  settlementCalls,
  type Settlement,
  type SettlementDetail,
  type SettlementFacts,
  type SettlementSubmission,
  type WireSettlement,
} from './areas/people/reviews/settlement.ts';
export type {
  SavedSettlementDraft,
  SettlementDraft,
} from './areas/people/reviews/settlementDraft.ts';
export type {
  Article,
  ArticleChoices,
  ArticleColumn,
  ArticleDesk,
  ArticleDetail,
  ArticleDraft,
  ArticleFacts,
  ArticleLabel,
  ArticleLabelQuery,
  ArticleQuery,
  ArticleState,
  CountedArticleLabel,
  ListedColumn,
  PageColumn,
  PolicyPush,
  PolicyPushReport,
  SeenContent,
} from './areas/publishing/content/articles.ts';
export type {
  Banner,
  BannerDraft,
  BannerMove,
  PublishedBanner,
} from './areas/publishing/content/banners.ts';
export type {
  CompanyPost,
  CompanyPostAudit,
  CompanyPostDetail,
  CompanyPostDraft,
  CompanyPostKind,
  CompanyPostQuery,
  CompanyPostState,
  CompanyPostTakeDown,
  JobTerms,
  PublishedCompanyPost,
} from './areas/publishing/content/companyPosts.ts';
export type {
  PublishedArticle,
  PublishedArticleDetail,
  PublishedArticleQuery,
  PublishedPostQuery,
  SiteFront,
} from './areas/publishing/content/published.ts';
export { sitePaths } from './areas/publishing/website/sitePaths.ts';
export type {
  Activity,
  ActivityCallOff,
  ActivityDetail,
  ActivityFacts,
  ActivityFilters,
  ActivityQuery,
  ActivitySignUp,
  ActivitySignUpFilters,
  ActivitySignUpQuery,
  LineUpEntry,
  NewActivity,
  NewActivitySignUp,
  PublishedActivity,
  PublishedActivityDetail,
  PublishedActivityQuery,
} from './areas/services/activities/calls.ts';
export type {
  Appointment,
  AppointmentCalls,
  AppointmentContact,
  AppointmentFilters,
  AppointmentHistory,
  AppointmentQuery,
  LabBooking,
  LabFacts,
  LabReportChange,
  LabSlot,
  NewLabBooking,
  NewVisit,
  Visit,
  VisitFacts,
  WireLabFacts,
  WireLabFlags,
  WireVisitFacts,
} from './areas/services/appointments/calls.ts';
export {
  labTypeLabels,
  type LabFlags,
  type LabType,
} from './areas/services/appointments/labChecklist.ts';
export { labChecklistFields, labChecklistOf } from './areas/services/appointments/rules.ts';
export type { VisitPlace } from './areas/services/appointments/visitPlaces.ts';
export type {
  Demand,
  DemandAssignment,
  DemandDetail,
  DemandFilters,
  DemandNote,
  DemandQuery,
  DemandState,
  NewDemand,
  OpenDemandCounts,
} from './areas/services/demands/calls.ts';
export type { DemandStep } from './areas/services/demands/demand.ts';
export {
  demandGuides,
  type DemandCategory,
  type DemandGuide,
} from './areas/services/demands/kindGuides.ts';
export type { DemandKind } from './areas/services/demands/kinds.ts';
export type { DemandParticular, DemandParticulars } from './areas/services/demands/particulars.ts';
export type {
  FinishedServiceStep,
  ServiceProcess,
  ServiceProcessEdit,
  ServiceProcessQuery,
  ServiceStep,
} from './areas/services/demands/serviceSteps.ts';
export type {
  NewPitch,
  Pitch,
  PitchDetail,
  PitchFacts,
  PitchFilters,
  PitchQuery,
  Roadshow,
  RoadshowDetail,
} from './areas/services/roadshows/calls.ts';
export type { PitchRound, PitchState } from './areas/services/roadshows/pitch.ts';
export type {
  NewSuggestion,
  Suggestion,
  SuggestionChannel,
  SuggestionDetail,
  SuggestionFilters,
  SuggestionFollowUp,
  SuggestionQuery,
  SuggestionReply,
} from './areas/services/suggestions/calls.ts';
export type {
  Booking,
  BookingAudit,
  BookingContact,
  BookingHistory,
  BookingStatus,
  BookingWords,
} from './core/bookings/booking.ts';
export type { BookingSlot, OpeningHours, SlotChoice } from './core/bookings/slots.ts';
export type { ClockTime } from './core/calendar/clockTime.ts';
export { parkDate, type CalendarDate, type Instant } from './core/calendar/dates.ts';
export type { Period } from './core/calendar/period.ts';
export type { StoredFile } from './core/files/calls.ts';
export type { UploadKind } from './core/files/uploadRules.ts';
export type {
  FaultySheet,
  ImportColumnInfo,
  ImportLine,
  ImportOptions,
  ImportOutcome,
  ImportProblem,
  ImportReport,
  ImportTally,
} from './core/imports/report.ts';
export { groupDigits } from './core/money/decimal.ts';
export type { Money, MoneyUnit } from './core/money/money.ts';
export { accentShades, type AccentShades, type AccentTokens } from './core/park/accentShades.ts';
export type { ParkModule } from './core/park/modules.ts';
export type { ParkContacts, ParkProfile } from './core/park/profile.ts';
export type { Reading } from './core/text/text.ts';
export type {
  Answer,
  Attempt,
  FieldErrors,
  RefusalDetails,
  RefusalKind,
} from './core/wire/answer.ts';
export type { Call, FileContent, NoInput, Transport } from './core/wire/call.ts';
export type { Consequence } from './core/wire/consequence.ts';
export type { SealedData, SealedRequest, ServerKey } from './core/wire/envelope.ts';
export type { BatchOutcome, Option, Page, Paging, WireList } from './core/wire/page.ts';
export type {
  Application,
  ApplicationQuery,
  ApplicationStage,
} from './core/workflow/application.ts';
export type { Decision, ReviewState, TimelineEntry } from './core/workflow/review.ts';
export type { Check } from './core/wire/call.ts';
export type { Sorting } from './core/wire/page.ts';
export type { SavedView } from './areas/overview/workbench/calls.ts';
export type { WorkItem, WorkQuery } from './areas/overview/workbench/queues.ts';
export type { ListEntry, ParkListName, ParkLists } from './core/lists/parkLists.ts';
export type {
  EntryMove,
  EntryPlace,
  EntryRenaming,
  EntryRetirement,
  KeptEntry,
  NewEntries,
} from './areas/overview/parkLists/calls.ts';
export type { SetupProgress, SetupStep } from './areas/overview/setup/calls.ts';
export type {
  EndedLease,
  LeaseSettlement,
  LeaseSettlementDraft,
  LeaseSettlementPreview,
  LeaseSettlementQuery,
  LeaseSettlementQuestion,
  LeaseSettlementUndo,
  UnsettledLease,
} from './areas/money/leaseSettlements/calls.ts';
export type { LeaseSettlementSheet } from './areas/money/leaseSettlements/sheet.ts';
