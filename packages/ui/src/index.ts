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

export { AreaInput, type AreaInputProps } from './companies/AreaInput.tsx';
export { CompanyPage, type CompanyPageProps } from './companies/CompanyPage.tsx';
export { CompanyRegister, type CompanyRegisterProps } from './companies/CompanyRegister.tsx';
export { RoomsInput, type RoomsInputProps } from './companies/RoomsInput.tsx';
export { RoomTable, type RoomTableProps } from './companies/RoomTable.tsx';
export type { CompanyManagement } from './companies/useCompanyChanges.tsx';

export { ContractBillTable, type ContractBillTableProps } from './contracts/ContractBillTable.tsx';
export type { PayeeAssignment } from './contracts/ContractPayeeDialog.tsx';
export {
  ContractTable,
  type ContractEditing,
  type ContractTableProps,
} from './contracts/ContractTable.tsx';
export { PayeeAccountTable, type PayeeAccountTableProps } from './contracts/PayeeAccountTable.tsx';
export type { LoadPayees } from './contracts/PayeeField.tsx';

export { DemandList, type DemandListProps } from './demands/DemandList.tsx';

export {
  useFeedback,
  type Feedback,
  type Question,
  type ToastOptions,
} from './feedback/feedback.ts';

export { Thumbnail, type ThumbnailProps } from './files/Thumbnail.tsx';
export { UploadSlot, type UploadSlotProps } from './files/UploadSlot.tsx';
export type { UploadFile } from './files/useUploads.ts';

export { Field, type FieldProps } from './form/Field.tsx';
export { FormDialog, type FormDialogProps } from './form/FormDialog.tsx';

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
export { Tag, type TagProps } from './primitives/Tag.tsx';

export { AuditTabs, type AuditTabsProps } from './reviews/AuditTabs.tsx';
export { ProviderApply, type ProviderApplyProps } from './reviews/ProviderApply.tsx';
export { ProviderDirectory, type ProviderDirectoryProps } from './reviews/ProviderDirectory.tsx';
export { ProviderReview, type ProviderReviewProps } from './reviews/ProviderReview.tsx';
export { ReviewList, type ReviewKind, type ReviewListProps } from './reviews/ReviewList.tsx';
export { ReviewStateTag, type ReviewStateTagProps } from './reviews/ReviewStateTag.tsx';
export { SettlementApply, type SettlementApplyProps } from './reviews/SettlementApply.tsx';
export { SettlementReview, type SettlementReviewProps } from './reviews/SettlementReview.tsx';

export { RichText } from './richText/RichText.tsx';
export { RichTextInput } from './richText/RichTextInput.tsx';

export { AppShell, type AppShellProps } from './shell/AppShell.tsx';
export { Screen, type ScreenProps } from './shell/Screen.tsx';
export type { MenuEntry, MenuGroup, OpenPage } from './shell/shellTypes.ts';

export { OwnSuggestions, type OwnSuggestionsProps } from './suggestions/OwnSuggestions.tsx';
export { SuggestionDesk, type SuggestionDeskProps } from './suggestions/SuggestionDesk.tsx';

export { BioparkProvider, type BioparkProviderProps } from './theme/BioparkProvider.tsx';
export type { ResolveFile } from './theme/environment.ts';
export type { Tone } from './theme/mixins.ts';
export { themes, token, type Density, type ThemeName, type Tokens } from './theme/tokens.ts';
export type { Wording } from './theme/wording.tsx';

export { ApplicationList, type ApplicationListProps } from './workbench/ApplicationList.tsx';
export { AuditLogTable } from './workbench/AuditLogTable.tsx';
export { Inbox, type InboxProps } from './workbench/Inbox.tsx';
export { InboxButton, type InboxButtonProps } from './workbench/InboxButton.tsx';
export { MessageFeed, type MessageFeedProps } from './workbench/MessageFeed.tsx';
export { QueueCards, type QueueCardsProps } from './workbench/QueueCards.tsx';
export { Workbench, type WorkbenchProps } from './workbench/Workbench.tsx';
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
