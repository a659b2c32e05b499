export { CompanyMembers, type CompanyMembersProps } from './accounts/CompanyMembers.tsx';
export { CompanyUsers, type CompanyUsersProps } from './accounts/CompanyUsers.tsx';
export type { ContentRightsSource } from './accounts/ContentRightsDrawer.tsx';
export { EntranceLayout, type EntranceLayoutProps } from './accounts/EntranceLayout.tsx';
export { LoginForm, type LoginFormProps } from './accounts/LoginForm.tsx';
export { MyAccount, type MyAccountProps } from './accounts/MyAccount.tsx';
export type { PasswordPolicySource } from './accounts/PasswordPolicyButton.tsx';
export { PhoneLoginForm, type PhoneLoginFormProps } from './accounts/PhoneLoginForm.tsx';
export {
  RecoverPasswordForm,
  type RecoverPasswordFormProps,
} from './accounts/RecoverPasswordForm.tsx';
export { RegisterForm, type RegisterFormProps } from './accounts/RegisterForm.tsx';
export {
  RegistrationReview,
  type RegistrationReviewProps,
} from './accounts/RegistrationReview.tsx';
export { SmsPasswordDialog, type SmsPasswordDialogProps } from './accounts/SmsPasswordDialog.tsx';
export { StaffAccounts, type StaffAccountsProps } from './accounts/StaffAccounts.tsx';
export { ActivityBoard, type ActivityBoardProps } from './activities/ActivityBoard.tsx';
export { ActivityReview, type ActivityReviewProps } from './activities/ActivityReview.tsx';
export { OwnActivities, type OwnActivitiesProps } from './activities/OwnActivities.tsx';
export type { AppointmentsProps } from './appointments/appointmentProps.ts';
export type { FindLabClashes } from './appointments/ClashNotice.tsx';
export { LabBookingList, type LabBookingListProps } from './appointments/LabBookingList.tsx';
export { LabChecklistTree, type LabChecklistTreeProps } from './appointments/LabChecklistTree.tsx';
export { VisitList, type VisitListProps } from './appointments/VisitList.tsx';
export { ArrearsTable, type ArrearsTableProps } from './arrears/ArrearsTable.tsx';
export { ArrearsTabs, type ArrearsTabsProps, type ArrearsView } from './arrears/ArrearsTabs.tsx';
export { CollectionOverview, type CollectionOverviewProps } from './arrears/CollectionOverview.tsx';
export { BillSummary, type BillSummaryProps } from './billing/BillSummary.tsx';
export { BillTable, type BillTableProps } from './billing/BillTable.tsx';
export { MyBills, type MyBillsProps } from './billing/MyBills.tsx';
export { ReceiptTable, type ReceiptTableProps } from './billing/ReceiptTable.tsx';
export type { BookingApplicantProps } from './bookings/applicant.ts';
export type { BookingCallbacks } from './bookings/useBookingActions.tsx';
export {
  CatalogueOrderCounts,
  type CatalogueOrderCountsProps,
} from './catalogue/CatalogueOrderCounts.tsx';
export { CatalogueOrders, type CatalogueOrdersProps } from './catalogue/CatalogueOrders.tsx';
export { CatalogueShelf, type CatalogueShelfProps } from './catalogue/CatalogueShelf.tsx';
export { CatalogueTable, type CatalogueTableProps } from './catalogue/CatalogueTable.tsx';
export type { CatalogueTypeEditing } from './catalogue/TypesDialog.tsx';
export { ChartCard, type ChartCardProps } from './charts/ChartCard.tsx';
export { RankedBars, type RankedBar, type RankedBarsProps } from './charts/RankedBars.tsx';
export type { ChartColour, ChartSeries } from './charts/series.ts';
export type { LinkToPath } from './cockpit/boardParts.tsx';
export { Cockpit, type CockpitPart, type CockpitProps } from './cockpit/Cockpit.tsx';
export { CompanyBoardView, type CompanyBoardViewProps } from './cockpit/CompanyBoardView.tsx';
export { RiskAlertList, type RiskAlertListProps } from './cockpit/RiskAlertList.tsx';
export { RiskRuleList, type RiskRuleListProps } from './cockpit/RiskRuleList.tsx';
export type { ApplicantProps } from './companies/applicant.ts';
export { AreaInput, type AreaInputProps } from './companies/AreaInput.tsx';
export { CompanyPage, type CompanyPageProps } from './companies/CompanyPage.tsx';
export { CompanyRegister, type CompanyRegisterProps } from './companies/CompanyRegister.tsx';
export { RoomsInput, type RoomsInputProps } from './companies/RoomsInput.tsx';
export { RoomTable, type RoomTableProps } from './companies/RoomTable.tsx';
export type { CompanyManagement } from './companies/useCompanyChanges.tsx';
export { ArticleLabelTable, type ArticleLabelTableProps } from './content/ArticleLabelTable.tsx';
export { ArticleTable, type ArticleTableProps } from './content/ArticleTable.tsx';
export { BannerTable, type BannerTableProps } from './content/BannerTable.tsx';
export { CompanyPostReview, type CompanyPostReviewProps } from './content/CompanyPostReview.tsx';
export { OwnCompanyPosts, type OwnCompanyPostsProps } from './content/OwnCompanyPosts.tsx';
export { ContractBillTable, type ContractBillTableProps } from './contracts/ContractBillTable.tsx';
export type { PayeeAssignment } from './contracts/ContractPayeeDialog.tsx';
export {
  ContractTable,
  type ContractEditing,
  type ContractTableProps,
} from './contracts/ContractTable.tsx';
export { PayeeAccountTable, type PayeeAccountTableProps } from './contracts/PayeeAccountTable.tsx';
export type { LoadPayees } from './contracts/PayeeField.tsx';
export { DemandForm, type DemandFormProps } from './demands/DemandForm.tsx';
export { DemandList, type DemandListProps } from './demands/DemandList.tsx';
export { ServiceHall, type ServiceHallProps } from './demands/ServiceHall.tsx';
export { ServiceProcessList, type ServiceProcessListProps } from './demands/ServiceProcessList.tsx';
export {
  useFeedback,
  type Feedback,
  type Question,
  type ToastOptions,
} from './feedback/feedback.ts';
export { Thumbnail, type ThumbnailProps } from './files/Thumbnail.tsx';
export { UploadSlot, type UploadSlotProps } from './files/UploadSlot.tsx';
export type { UploadFile } from './files/useUploads.ts';
export type { LoanCallbacks } from './financing/loanCallbacks.ts';
export { LoanDetailView, type LoanDetailViewProps } from './financing/LoanDetailView.tsx';
export { LoanList, type LoanListProps } from './financing/LoanList.tsx';
export { LoanWizard, type LoanWizardProps } from './financing/LoanWizard.tsx';
export type { LoanProductChoice } from './financing/wizard/loanInputs.tsx';
export { Field, type FieldProps } from './form/Field.tsx';
export { FormDialog, type FormDialogProps } from './form/FormDialog.tsx';
export { Renewable, type RenewableProps } from './form/Renewable.tsx';
export { ChemicalList, type ChemicalListProps } from './gate/ChemicalList.tsx';
export { GateDesk, type GateDeskProps } from './gate/GateDesk.tsx';
export { GateHistory, type GateHistoryProps } from './gate/GateHistory.tsx';
export type { GuardCallbacks } from './gate/GuardDialog.tsx';
export { GuardList, type GuardListProps } from './gate/GuardList.tsx';
export type { PassRequestProps } from './gate/PassFormDialog.tsx';
export { PassList, type PassListProps } from './gate/PassList.tsx';
export { GradingList, type GradingListProps } from './grading/GradingList.tsx';
export { RubricCards, type RubricCardsProps } from './grading/RubricCards.tsx';
export { ScoringTaskList, type ScoringTaskListProps } from './grading/ScoringTaskList.tsx';
export type { GradingStepCallbacks } from './grading/useGradingSteps.tsx';
export { ImportDialog, type ImportDialogProps } from './imports/ImportDialog.tsx';
export { ImportHistory, type ImportHistoryProps } from './imports/ImportHistory.tsx';
export type { ImportSheet } from './imports/importTypes.ts';
export { Checkbox, type CheckboxProps } from './inputs/Checkbox.tsx';
export type { ControlProps } from './inputs/control.ts';
export { DateInput, type DateInputProps } from './inputs/DateInput.tsx';
export { PasswordInput } from './inputs/PasswordInput.tsx';
export { RadioGroup, type RadioGroupProps } from './inputs/RadioGroup.tsx';
export {
  SearchSelect,
  type SearchOptions,
  type SearchSelectProps,
} from './inputs/SearchSelect.tsx';
export { Select, type SelectProps } from './inputs/Select.tsx';
export { TextArea, type TextAreaProps } from './inputs/TextArea.tsx';
export { TextInput, type TextInputProps } from './inputs/TextInput.tsx';
export { TimeInput, type TimeInputProps } from './inputs/TimeInput.tsx';
export type { FilterField } from './list/filterFields.ts';
export type { Column, ListLayout, ListProps, ListQuery, SelectedRow } from './list/listTypes.ts';
export { ListView, type ListViewProps } from './list/ListView.tsx';
export { useListController, type ListController } from './list/useListController.ts';
export { useListLoader } from './list/useListLoader.ts';
export { LoanStatistics, type LoanStatisticsProps } from './loanStatistics/LoanStatistics.tsx';
export type { MeetingCalendarView } from './meetings/calendarView.ts';
export { MeetingCalendar, type MeetingCalendarProps } from './meetings/MeetingCalendar.tsx';
export {
  MeetingOptionTable,
  type MeetingOptionTableProps,
} from './meetings/MeetingOptionTable.tsx';
export { MeetingRoomTable, type MeetingRoomTableProps } from './meetings/MeetingRoomTable.tsx';
export { ReservationList, type ReservationListProps } from './meetings/ReservationList.tsx';
export type { ReservationCallbacks } from './meetings/reservationParts.tsx';
export {
  CompanyDocumentList,
  type CompanyDocumentKeeping,
  type CompanyDocumentListProps,
} from './organisation/CompanyDocumentList.tsx';
export {
  CompanySourceTable,
  type CompanySourceTableProps,
} from './organisation/CompanySourceTable.tsx';
export { CompanySummary, type CompanySummaryProps } from './organisation/CompanySummary.tsx';
export {
  DepartmentManager,
  type DepartmentManagerProps,
} from './organisation/DepartmentManager.tsx';
export { OwnProfileView, type OwnProfileViewProps } from './organisation/OwnProfileView.tsx';
export { RegionDutyTable, type RegionDutyTableProps } from './organisation/RegionDutyTable.tsx';
export {
  ServiceOfficerTable,
  type ServiceOfficerTableProps,
} from './organisation/ServiceOfficerTable.tsx';
export type { ShortListProps } from './organisation/ShortList.tsx';
export { VisitNoteList, type VisitNoteListProps } from './organisation/VisitNoteList.tsx';
export { Dialog, type DialogProps } from './overlays/Dialog.tsx';
export { Alert, type AlertProps } from './primitives/Alert.tsx';
export { Button, type ButtonProps } from './primitives/Button.tsx';
export { Descriptions, type DescriptionsProps } from './primitives/Descriptions.tsx';
export { Figures, type FiguresProps } from './primitives/Figures.tsx';
export { Card, Inline, Stack } from './primitives/layout.ts';
export type { Destination } from './primitives/Link.tsx';
export { Progress, type ProgressProps } from './primitives/Progress.tsx';
export { Skeleton } from './primitives/Skeleton.tsx';
export { FailureView, StateView, type StateViewProps } from './primitives/StateView.tsx';
export { TabStrip, type TabStripProps } from './primitives/TabStrip.tsx';
export { Tag, type TagProps } from './primitives/Tag.tsx';
export { BankTable, type BankTableProps } from './products/BankTable.tsx';
export type { MaintenanceCallbacks } from './products/MaintainedList.tsx';
export { ProductCatalogue, type ProductCatalogueProps } from './products/ProductCatalogue.tsx';
export {
  ProductCategoryTable,
  type ProductCategoryTableProps,
} from './products/ProductCategoryTable.tsx';
export { ProductDetailView, type ProductDetailViewProps } from './products/ProductDetailView.tsx';
export type { ProductActions } from './products/productParts.tsx';
export { ProductTable, type ProductTableProps } from './products/ProductTable.tsx';
export { AuditTabs, type AuditTabsProps } from './reviews/AuditTabs.tsx';
export { ProviderApply, type ProviderApplyProps } from './reviews/ProviderApply.tsx';
export { ProviderDirectory, type ProviderDirectoryProps } from './reviews/ProviderDirectory.tsx';
export { ProviderReview, type ProviderReviewProps } from './reviews/ProviderReview.tsx';
export { ReviewList, type ReviewKind, type ReviewListProps } from './reviews/ReviewList.tsx';
export { ReviewStateTag, type ReviewStateTagProps } from './reviews/ReviewStateTag.tsx';
export {
  SettlementApply,
  type SettlementApplyProps,
  type SettlementDrafting,
} from './reviews/SettlementApply.tsx';
export { SettlementReview, type SettlementReviewProps } from './reviews/SettlementReview.tsx';
export { RichText } from './richText/RichText.tsx';
export { RichTextInput, type RichTextInputProps } from './richText/RichTextInput.tsx';
export { OwnPitches, type OwnPitchesProps } from './roadshows/OwnPitches.tsx';
export type { PitchingProps } from './roadshows/PitchForm.tsx';
export { PitchReview, type PitchReviewProps } from './roadshows/PitchReview.tsx';
export { HazardList, type HazardListProps } from './safety/HazardList.tsx';
export {
  InspectionTable,
  type InspectionEditing,
  type InspectionTableProps,
} from './safety/InspectionTable.tsx';
export type {
  HazardAnswering,
  HazardReviewing,
  HazardStepProps,
} from './safety/useHazardSteps.tsx';
export { AppShell, type AppShellProps } from './shell/AppShell.tsx';
export { Screen, type ScreenProps } from './shell/Screen.tsx';
export type { SearchRecords } from './shell/ScreenSearch.tsx';
export type { MenuEntry, MenuGroup, OpenPage } from './shell/shellTypes.ts';
export { OwnSuggestions, type OwnSuggestionsProps } from './suggestions/OwnSuggestions.tsx';
export { SuggestionDesk, type SuggestionDeskProps } from './suggestions/SuggestionDesk.tsx';
export {
  FinanceDemandQueue,
  type FinanceDemandQueueProps,
} from './supermarket/FinanceDemandQueue.tsx';
export {
  OwnFinanceDemands,
  type OwnFinanceDemandsProps,
} from './supermarket/OwnFinanceDemands.tsx';
export { BioparkProvider, type BioparkProviderProps } from './theme/BioparkProvider.tsx';
export type { ResolveFile } from './theme/environment.ts';
export type { Tone } from './theme/mixins.ts';
export { themes, token, type Density, type ThemeName, type Tokens } from './theme/tokens.ts';
export type { Wording } from './theme/wording.tsx';
export type { SiteListQuery } from './website/Listing.tsx';
export { SiteArticle, type SiteArticleProps } from './website/SiteArticle.tsx';
export { SiteArticles, type SiteArticlesProps } from './website/SiteArticles.tsx';
export { SiteHome, type SiteHomeProps } from './website/SiteHome.tsx';
export type { SiteAddresses, SiteEntry } from './website/siteLinks.tsx';
export { SitePage, type SitePageProps } from './website/SitePage.tsx';
export { SitePosts, type SitePostsProps } from './website/SitePosts.tsx';
export { SiteProducts, type SiteProductsProps } from './website/SiteProducts.tsx';
export { SiteRoadshows, type SiteRoadshowsProps } from './website/SiteRoadshows.tsx';
export { SiteSections, type SiteSectionsProps } from './website/SiteSections.tsx';
export { SiteServices, type SiteServicesProps } from './website/SiteServices.tsx';
export { SiteShell, type SiteShellProps } from './website/SiteShell.tsx';
export { SiteSteps, type SiteStepsProps } from './website/SiteSteps.tsx';
export { ApplicationList, type ApplicationListProps } from './workbench/ApplicationList.tsx';
export { AuditLogTable } from './workbench/AuditLogTable.tsx';
export { Inbox, type InboxProps } from './workbench/Inbox.tsx';
export { InboxButton, type InboxButtonProps } from './workbench/InboxButton.tsx';
export { MessageFeed, type MessageFeedProps } from './workbench/MessageFeed.tsx';
export { QueueCards, type QueueCardsProps } from './workbench/QueueCards.tsx';
export { Workbench, type WorkbenchProps } from './workbench/Workbench.tsx';
