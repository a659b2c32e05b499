export {
  CompanyMembers,
  type CompanyMembersProps,
} from './areas/people/accounts/CompanyMembers.tsx';
export {
  ActivationForm,
  type ActivationFormProps,
} from './areas/people/accounts/ActivationForm.tsx';
export type { InvitationSource } from './areas/people/accounts/userTypes.ts';
export { CompanyUsers, type CompanyUsersProps } from './areas/people/accounts/CompanyUsers.tsx';
export type { ContentRightsSource } from './areas/people/accounts/ContentRightsDrawer.tsx';
export {
  EntranceLayout,
  type EntranceLayoutProps,
} from './areas/people/accounts/EntranceLayout.tsx';
export { LoginForm, type LoginFormProps } from './areas/people/accounts/LoginForm.tsx';
export { MyAccount, type MyAccountProps } from './areas/people/accounts/MyAccount.tsx';
export type { PasswordPolicySource } from './areas/people/accounts/PasswordPolicyButton.tsx';
export {
  PhoneLoginForm,
  type PhoneLoginFormProps,
} from './areas/people/accounts/PhoneLoginForm.tsx';
export {
  RecoverPasswordForm,
  type RecoverPasswordFormProps,
} from './areas/people/accounts/RecoverPasswordForm.tsx';
export { RegisterForm, type RegisterFormProps } from './areas/people/accounts/RegisterForm.tsx';
export {
  RegistrationReview,
  type RegistrationReviewProps,
} from './areas/people/accounts/RegistrationReview.tsx';
export {
  SmsPasswordDialog,
  type SmsPasswordDialogProps,
} from './areas/people/accounts/SmsPasswordDialog.tsx';
export { StaffAccounts, type StaffAccountsProps } from './areas/people/accounts/StaffAccounts.tsx';
export {
  ActivityBoard,
  type ActivityBoardProps,
} from './areas/services/activities/ActivityBoard.tsx';
export {
  ActivityReview,
  type ActivityReviewProps,
} from './areas/services/activities/ActivityReview.tsx';
export {
  OwnActivities,
  type OwnActivitiesProps,
} from './areas/services/activities/OwnActivities.tsx';
export type { AppointmentsProps } from './areas/services/appointments/appointmentProps.ts';
export type { FindLabClashes } from './areas/services/appointments/ClashNotice.tsx';
export {
  LabBookingList,
  type LabBookingListProps,
} from './areas/services/appointments/LabBookingList.tsx';
export {
  LabChecklistTree,
  type LabChecklistTreeProps,
} from './areas/services/appointments/LabChecklistTree.tsx';
export { VisitList, type VisitListProps } from './areas/services/appointments/VisitList.tsx';
export {
  CompanyAccountTable,
  type CompanyAccountTableProps,
} from './areas/money/account/CompanyAccountTable.tsx';
export {
  CompanyAccountView,
  type CompanyAccountViewProps,
} from './areas/money/account/CompanyAccountView.tsx';
export { ArrearsTable, type ArrearsTableProps } from './areas/money/arrears/ArrearsTable.tsx';
export {
  ArrearsTabs,
  type ArrearsTabsProps,
  type ArrearsView,
} from './areas/money/arrears/ArrearsTabs.tsx';
export {
  CollectionOverview,
  type CollectionOverviewProps,
} from './areas/money/arrears/CollectionOverview.tsx';
export { MonthlyBilling, type MonthlyBillingProps } from './areas/money/monthly/MonthlyBilling.tsx';
export { MonthEnd, type MonthEndProps } from './areas/money/closing/MonthEnd.tsx';
export { MeterTable, type MeterTableProps } from './areas/money/charges/MeterTable.tsx';
export { PriceTable, type PriceTableProps } from './areas/money/charges/PriceTable.tsx';
export {
  ReadingSheetButtons,
  type ReadingSheetButtonsProps,
} from './areas/money/charges/ReadingSheetButtons.tsx';
export { BillSummary, type BillSummaryProps } from './areas/money/billing/BillSummary.tsx';
export { BillTable, type BillTableProps } from './areas/money/billing/BillTable.tsx';
export type {
  BillActionId,
  BillColumnId,
  BillFilterName,
  BillRow,
  BillRowPage,
} from './areas/money/billing/billRow.ts';
export { MyBills, type MyBillsProps } from './areas/money/billing/MyBills.tsx';
export { ReceiptTable, type ReceiptTableProps } from './areas/money/billing/ReceiptTable.tsx';
export type { BookingApplicantProps } from './patterns/bookings/applicant.ts';
export type { BookingCallbacks } from './patterns/bookings/bookingSteps.tsx';
export {
  CatalogueOrderCounts,
  type CatalogueOrderCountsProps,
} from './areas/operations/catalogue/CatalogueOrderCounts.tsx';
export {
  CatalogueOrders,
  type CatalogueOrdersProps,
} from './areas/operations/catalogue/CatalogueOrders.tsx';
export {
  CatalogueShelf,
  type CatalogueShelfProps,
} from './areas/operations/catalogue/CatalogueShelf.tsx';
export {
  CatalogueTable,
  type CatalogueTableProps,
} from './areas/operations/catalogue/CatalogueTable.tsx';
export type { CatalogueTypeEditing } from './areas/operations/catalogue/TypesDialog.tsx';
export { ChartCard, type ChartCardProps } from './patterns/charts/ChartCard.tsx';
export { RankedBars, type RankedBar, type RankedBarsProps } from './patterns/charts/RankedBars.tsx';
export type { ChartColour, ChartSeries } from './patterns/charts/series.ts';
export type { LinkToPath } from './areas/overview/cockpit/boardParts.tsx';
export { Cockpit, type CockpitPart, type CockpitProps } from './areas/overview/cockpit/Cockpit.tsx';
export {
  CompanyBoardView,
  type CompanyBoardViewProps,
} from './areas/overview/cockpit/CompanyBoardView.tsx';
export { RiskAlertList, type RiskAlertListProps } from './areas/overview/cockpit/RiskAlertList.tsx';
export { RiskRuleList, type RiskRuleListProps } from './areas/overview/cockpit/RiskRuleList.tsx';
export {
  ParkSettings,
  type ParkSettingsProps,
} from './areas/overview/parkSettings/ParkSettings.tsx';
export type { ApplicantProps } from './patterns/form/applicant.ts';
export { AreaInput, type AreaInputProps } from './areas/people/companies/AreaInput.tsx';
export { CompanyPage, type CompanyPageProps } from './areas/people/companies/CompanyPage.tsx';
export {
  CompanyRegister,
  type CompanyRegisterProps,
} from './areas/people/companies/CompanyRegister.tsx';
export { BuildingTable, type BuildingTableProps } from './areas/people/companies/BuildingTable.tsx';
export type { RoomMapQuery } from './areas/people/companies/roomMap/mapView.ts';
export { RoomMap, type RoomMapProps } from './areas/people/companies/roomMap/RoomMap.tsx';
export { RoomsInput, type RoomsInputProps } from './areas/people/companies/RoomsInput.tsx';
export { RoomTable, type RoomTableProps } from './areas/people/companies/RoomTable.tsx';
export type { CompanyManagement } from './areas/people/companies/useCompanyChanges.tsx';
export {
  ArticleLabelTable,
  type ArticleLabelTableProps,
} from './areas/publishing/content/ArticleLabelTable.tsx';
export { ArticleTable, type ArticleTableProps } from './areas/publishing/content/ArticleTable.tsx';
export { BannerTable, type BannerTableProps } from './areas/publishing/content/BannerTable.tsx';
export {
  CompanyPostReview,
  type CompanyPostReviewProps,
} from './areas/publishing/content/CompanyPostReview.tsx';
export {
  OwnCompanyPosts,
  type OwnCompanyPostsProps,
} from './areas/publishing/content/OwnCompanyPosts.tsx';
export {
  ContractBillTable,
  type ContractBillTableProps,
} from './areas/money/contracts/ContractBillTable.tsx';
export type { PayeeAssignment } from './areas/money/contracts/ContractPayeeDialog.tsx';
export {
  ContractTable,
  type ContractEditing,
  type ContractTableProps,
} from './areas/money/contracts/ContractTable.tsx';
export type { LeaseChanging } from './areas/money/contracts/changeSteps.tsx';
export type { LoadLeaseRooms } from './areas/money/contracts/LeaseRoomsInput.tsx';
export { MyLeases, type MyLeasesProps } from './areas/money/contracts/MyLeases.tsx';
export {
  PayeeAccountTable,
  type PayeeAccountTableProps,
} from './areas/money/contracts/PayeeAccountTable.tsx';
export type { LoadPayees } from './areas/money/contracts/PayeeField.tsx';
export { DemandForm, type DemandFormProps } from './areas/services/demands/DemandForm.tsx';
export { DemandList, type DemandListProps } from './areas/services/demands/DemandList.tsx';
export { ServiceHall, type ServiceHallProps } from './areas/services/demands/ServiceHall.tsx';
export {
  ServiceProcessList,
  type ServiceProcessListProps,
} from './areas/services/demands/ServiceProcessList.tsx';
export {
  useFeedback,
  type Feedback,
  type Question,
  type ToastOptions,
} from './foundation/feedback/feedback.ts';
export { Thumbnail, type ThumbnailProps } from './patterns/files/Thumbnail.tsx';
export { UploadSlot, type UploadSlotProps } from './patterns/files/UploadSlot.tsx';
export type { UploadFile } from './foundation/theme/environment.ts';
export type { LoanCallbacks } from './areas/financing/loans/loanCallbacks.ts';
export {
  LoanDetailView,
  type LoanDetailViewProps,
} from './areas/financing/loans/LoanDetailView.tsx';
export { LoanList, type LoanListProps } from './areas/financing/loans/LoanList.tsx';
export { LoanWizard, type LoanWizardProps } from './areas/financing/loans/LoanWizard.tsx';
export type { LoanProductChoice } from './areas/financing/loans/wizard/loanInputs.tsx';
export { Field, type FieldProps } from './patterns/form/Field.tsx';
export { FormDialog, type FormDialogProps } from './patterns/form/FormDialog.tsx';
export { Renewable, type RenewableProps } from './patterns/form/Renewable.tsx';
export { ChemicalList, type ChemicalListProps } from './areas/operations/gate/ChemicalList.tsx';
export { GateDesk, type GateDeskProps } from './areas/operations/gate/GateDesk.tsx';
export { GateHistory, type GateHistoryProps } from './areas/operations/gate/GateHistory.tsx';
export type { GuardCallbacks } from './areas/operations/gate/GuardDialog.tsx';
export { GuardList, type GuardListProps } from './areas/operations/gate/GuardList.tsx';
export type { PassRequestProps } from './areas/operations/gate/PassFormDialog.tsx';
export { PassList, type PassListProps } from './areas/operations/gate/PassList.tsx';
export { GradingList, type GradingListProps } from './areas/financing/grading/GradingList.tsx';
export { RubricCards, type RubricCardsProps } from './areas/financing/grading/RubricCards.tsx';
export {
  ScoringTaskList,
  type ScoringTaskListProps,
} from './areas/financing/grading/ScoringTaskList.tsx';
export type { GradingStepCallbacks } from './areas/financing/grading/gradingSteps.tsx';
export type { BankLineActions } from './areas/money/bank/bankLineActions.ts';
export { BankLineTable, type BankLineTableProps } from './areas/money/bank/BankLineTable.tsx';
export {
  PayerAccountTable,
  type PayerAccountTableProps,
} from './areas/money/bank/PayerAccountTable.tsx';
export { ImportDialog, type ImportDialogProps } from './patterns/imports/ImportDialog.tsx';
export {
  ImportHistory,
  type ImportHistoryProps,
} from './areas/money/importHistory/ImportHistory.tsx';
export type { ImportSheet } from './patterns/imports/importTypes.ts';
export { Checkbox, type CheckboxProps } from './foundation/inputs/Checkbox.tsx';
export type { ControlProps } from './foundation/inputs/control.ts';
export { DateInput, type DateInputProps } from './foundation/inputs/DateInput.tsx';
export { PasswordInput } from './foundation/inputs/PasswordInput.tsx';
export { RadioGroup, type RadioGroupProps } from './foundation/inputs/RadioGroup.tsx';
export {
  SearchSelect,
  type SearchOptions,
  type SearchSelectProps,
} from './foundation/inputs/SearchSelect.tsx';
export { Select, type SelectProps } from './foundation/inputs/Select.tsx';
export { TextArea, type TextAreaProps } from './foundation/inputs/TextArea.tsx';
export { TextInput, type TextInputProps } from './foundation/inputs/TextInput.tsx';
export { TimeInput, type TimeInputProps } from './foundation/inputs/TimeInput.tsx';
export type { AnyFilterField, ListAdaptations } from './patterns/list/adaptations.ts';
export type { FilterField } from './patterns/list/filterFields.ts';
export type {
  Column,
  ListLayout,
  ListProps,
  ListQuery,
  RowAction,
  RowActions,
  SelectedRow,
} from './patterns/list/listTypes.ts';
export { ListView, type ListViewProps } from './patterns/list/ListView.tsx';
export { useListController, type ListController } from './patterns/list/useListController.ts';
export { useListLoader } from './patterns/list/useListLoader.ts';
export {
  LoanStatistics,
  type LoanStatisticsProps,
} from './areas/financing/loanStatistics/LoanStatistics.tsx';
export type { MeetingCalendarView } from './areas/operations/meetings/calendarView.ts';
export {
  MeetingCalendar,
  type MeetingCalendarProps,
} from './areas/operations/meetings/MeetingCalendar.tsx';
export {
  MeetingOptionTable,
  type MeetingOptionTableProps,
} from './areas/operations/meetings/MeetingOptionTable.tsx';
export {
  MeetingRoomTable,
  type MeetingRoomTableProps,
} from './areas/operations/meetings/MeetingRoomTable.tsx';
export {
  ReservationList,
  type ReservationListProps,
} from './areas/operations/meetings/ReservationList.tsx';
export type { ReservationCallbacks } from './areas/operations/meetings/reservationParts.tsx';
export {
  CompanyDocumentList,
  type CompanyDocumentKeeping,
  type CompanyDocumentListProps,
} from './areas/people/organisation/CompanyDocumentList.tsx';
export {
  CompanySourceTable,
  type CompanySourceTableProps,
} from './areas/people/organisation/CompanySourceTable.tsx';
export {
  CompanySummary,
  type CompanySummaryProps,
} from './areas/people/organisation/CompanySummary.tsx';
export {
  DepartmentManager,
  type DepartmentManagerProps,
} from './areas/people/organisation/DepartmentManager.tsx';
export {
  OwnProfileView,
  type OwnProfileViewProps,
} from './areas/people/organisation/OwnProfileView.tsx';
export {
  RegionDutyTable,
  type RegionDutyTableProps,
} from './areas/people/organisation/RegionDutyTable.tsx';
export {
  ServiceOfficerTable,
  type ServiceOfficerTableProps,
} from './areas/people/organisation/ServiceOfficerTable.tsx';
export type { ShortListProps } from './patterns/list/ShortList.tsx';
export {
  VisitNoteList,
  type VisitNoteListProps,
} from './areas/people/organisation/VisitNoteList.tsx';
export { Dialog, type DialogProps } from './foundation/overlays/Dialog.tsx';
export { Alert, type AlertProps } from './foundation/primitives/Alert.tsx';
export { Button, type ButtonProps } from './foundation/primitives/Button.tsx';
export { Descriptions, type DescriptionsProps } from './foundation/primitives/Descriptions.tsx';
export { Figures, type FiguresProps } from './foundation/primitives/Figures.tsx';
export { Card, Inline, Stack } from './foundation/primitives/layout.ts';
export type { Destination } from './foundation/primitives/Link.tsx';
export { Progress, type ProgressProps } from './foundation/primitives/Progress.tsx';
export { Skeleton } from './foundation/primitives/Skeleton.tsx';
export { FailureView, StateView, type StateViewProps } from './foundation/primitives/StateView.tsx';
export { TabStrip, type TabStripProps } from './foundation/primitives/TabStrip.tsx';
export { Tag, type TagProps } from './foundation/primitives/Tag.tsx';
export { BankTable, type BankTableProps } from './areas/financing/products/BankTable.tsx';
export type { MaintenanceCallbacks } from './areas/financing/products/useMaintenance.tsx';
export {
  ProductCatalogue,
  type ProductCatalogueProps,
} from './areas/financing/products/ProductCatalogue.tsx';
export {
  ProductCategoryTable,
  type ProductCategoryTableProps,
} from './areas/financing/products/ProductCategoryTable.tsx';
export {
  ProductDetailView,
  type ProductDetailViewProps,
} from './areas/financing/products/ProductDetailView.tsx';
export type { ProductActions } from './areas/financing/products/productParts.tsx';
export { ProductTable, type ProductTableProps } from './areas/financing/products/ProductTable.tsx';
export { AuditTabs, type AuditTab, type AuditTabsProps } from './patterns/workflow/AuditTabs.tsx';
export { ProviderApply, type ProviderApplyProps } from './areas/people/reviews/ProviderApply.tsx';
export {
  ProviderDirectory,
  type ProviderDirectoryProps,
} from './areas/people/reviews/ProviderDirectory.tsx';
export {
  ProviderReview,
  type ProviderReviewProps,
} from './areas/people/reviews/ProviderReview.tsx';
export {
  ReviewList,
  type ReviewKind,
  type ReviewListProps,
} from './patterns/workflow/ReviewList.tsx';
export { ReviewStateTag, type ReviewStateTagProps } from './patterns/workflow/ReviewStateTag.tsx';
export {
  SettlementApply,
  type SettlementApplyProps,
  type SettlementDrafting,
} from './areas/people/reviews/SettlementApply.tsx';
export {
  SettlementReview,
  type SettlementReviewProps,
} from './areas/people/reviews/SettlementReview.tsx';
export { RichText } from './patterns/richText/RichText.tsx';
export { RichTextInput, type RichTextInputProps } from './patterns/richText/RichTextInput.tsx';
export { OwnPitches, type OwnPitchesProps } from './areas/services/roadshows/OwnPitches.tsx';
export type { PitchingProps } from './areas/services/roadshows/PitchForm.tsx';
export { PitchReview, type PitchReviewProps } from './areas/services/roadshows/PitchReview.tsx';
export { HazardList, type HazardListProps } from './areas/operations/safety/HazardList.tsx';
export {
  InspectionTable,
  type InspectionEditing,
  type InspectionTableProps,
} from './areas/operations/safety/InspectionTable.tsx';
export type {
  HazardAnswering,
  HazardReviewing,
  HazardStepProps,
} from './areas/operations/safety/hazardSteps.tsx';
export { AppShell, type AppShellProps } from './patterns/shell/AppShell.tsx';
export { Screen, type ScreenProps } from './patterns/shell/Screen.tsx';
export type { SearchRecords } from './patterns/shell/ScreenSearch.tsx';
export type { MenuEntry, MenuGroup, OpenPage } from './patterns/shell/shellTypes.ts';
export {
  OwnSuggestions,
  type OwnSuggestionsProps,
} from './areas/services/suggestions/OwnSuggestions.tsx';
export {
  SuggestionDesk,
  type SuggestionDeskProps,
} from './areas/services/suggestions/SuggestionDesk.tsx';
export {
  FinanceDemandQueue,
  type FinanceDemandQueueProps,
} from './areas/financing/supermarket/FinanceDemandQueue.tsx';
export {
  OwnFinanceDemands,
  type OwnFinanceDemandsProps,
} from './areas/financing/supermarket/OwnFinanceDemands.tsx';
export { BioparkProvider, type BioparkProviderProps } from './foundation/theme/BioparkProvider.tsx';
export type { ResolveFile } from './foundation/theme/environment.ts';
export type { Tone } from './foundation/theme/mixins.ts';
export {
  themes,
  token,
  type Density,
  type ThemeName,
  type Tokens,
} from './foundation/theme/tokens.ts';
export type { Wording } from './foundation/theme/wording.tsx';
export type { SiteListQuery } from './areas/publishing/website/Listing.tsx';
export { SiteArticle, type SiteArticleProps } from './areas/publishing/website/SiteArticle.tsx';
export { SiteArticles, type SiteArticlesProps } from './areas/publishing/website/SiteArticles.tsx';
export { SiteHome, type SiteHomeProps } from './areas/publishing/website/SiteHome.tsx';
export type { SiteAddresses, SiteEntry } from './areas/publishing/website/siteLinks.tsx';
export { SitePage, type SitePageProps } from './areas/publishing/website/SitePage.tsx';
export { SitePosts, type SitePostsProps } from './areas/publishing/website/SitePosts.tsx';
export { SiteProducts, type SiteProductsProps } from './areas/publishing/website/SiteProducts.tsx';
export {
  SiteRoadshows,
  type SiteRoadshowsProps,
} from './areas/publishing/website/SiteRoadshows.tsx';
export { SiteSections, type SiteSectionsProps } from './areas/publishing/website/SiteSections.tsx';
export { SiteServices, type SiteServicesProps } from './areas/publishing/website/SiteServices.tsx';
export { SiteShell, type SiteShellProps } from './areas/publishing/website/SiteShell.tsx';
export { SiteSteps, type SiteStepsProps } from './areas/publishing/website/SiteSteps.tsx';
export {
  ApplicationList,
  type ApplicationListProps,
} from './areas/overview/workbench/ApplicationList.tsx';
export { AuditLogTable } from './areas/overview/workbench/AuditLogTable.tsx';
export { Inbox, type InboxProps } from './areas/overview/workbench/Inbox.tsx';
export { InboxButton, type InboxButtonProps } from './areas/overview/workbench/InboxButton.tsx';
export { MessageFeed, type MessageFeedProps } from './areas/overview/workbench/MessageFeed.tsx';
export { QueueCards, type QueueCardsProps } from './areas/overview/workbench/QueueCards.tsx';
export { Workbench, type WorkbenchProps } from './areas/overview/workbench/Workbench.tsx';
export { onDemand, type OnDemandOptions } from './foundation/state/onDemand.tsx';
export { WorkQueue, type WorkQueueProps } from './areas/overview/workbench/WorkQueue.tsx';
export { MyMoney, type MyMoneyProps, type MyMoneyView } from './areas/money/notices/MyMoney.tsx';
export { MyNotices, type MyNoticesProps } from './areas/money/notices/MyNotices.tsx';
export { MyReceipts, type MyReceiptsProps } from './areas/money/notices/MyReceipts.tsx';
export {
  PaymentNoticeTable,
  type PaymentNoticeTableProps,
} from './areas/money/notices/PaymentNoticeTable.tsx';
export { AmountDue, type AmountDueProps } from './areas/money/billing/AmountDue.tsx';
export type { ListViews } from './patterns/list/listTypes.ts';
export type { Adapt } from './foundation/host/adapt.ts';
export type { RootProps } from './foundation/host/rootProps.ts';
export { inputTexts } from './foundation/theme/inputTexts.ts';
export { listTexts } from './foundation/theme/listTexts.ts';
export type { WordingKey } from './foundation/theme/wording.tsx';
export type { LabGroup } from '@biopark/domain/internal';
export type { PasswordRule } from '@biopark/domain/internal/schemas';
export {
  ParkListsProvider,
  type ParkListsProviderProps,
} from './foundation/host/ParkListsProvider.tsx';
export {
  ParkListEditor,
  type ParkListEditorProps,
} from './areas/overview/parkLists/ParkListEditor.tsx';
export { SetupGuide, type SetupGuideProps } from './areas/overview/setup/SetupGuide.tsx';
export {
  LeaseSettlementTable,
  type LeaseSettlementTableProps,
} from './areas/money/leaseSettlements/LeaseSettlementTable.tsx';
export {
  LeaseSettlementTabs,
  type LeaseSettlementTabsProps,
} from './areas/money/leaseSettlements/LeaseSettlementTabs.tsx';
export {
  UnsettledLeaseTable,
  type UnsettledLeaseTableProps,
} from './areas/money/leaseSettlements/UnsettledLeaseTable.tsx';
export type { LeaseSettling } from './areas/money/leaseSettlements/settlementTypes.ts';
