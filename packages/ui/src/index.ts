export {
  useFeedback,
  type Feedback,
  type Question,
  type ToastOptions,
} from './feedback/feedback.ts';
export { BioparkProvider, type BioparkProviderProps } from './theme/BioparkProvider.tsx';
export type { ResolveFile } from './theme/environment.ts';
export type { Tone } from './theme/mixins.ts';
export { themes, token, type ThemeName, type Tokens } from './theme/tokens.ts';
export type { ControlProps } from './inputs/control.ts';
export { Checkbox, type CheckboxProps } from './inputs/Checkbox.tsx';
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
export { Field, type FieldProps } from './form/Field.tsx';
export { FormDialog, type FormDialogProps } from './form/FormDialog.tsx';
export type { FilterField } from './list/filterFields.ts';
export type { Column, ListLayout, ListProps, ListQuery, SelectedRow } from './list/listTypes.ts';
export { ListView, type ListViewProps } from './list/ListView.tsx';
export { useListController, type ListController } from './list/useListController.ts';
export { useListLoader } from './list/useListLoader.ts';
export { AppShell, type AppShellProps } from './shell/AppShell.tsx';
export { Screen, type ScreenProps } from './shell/Screen.tsx';
export type { MenuEntry, MenuGroup, OpenPage } from './shell/shellTypes.ts';
export { Thumbnail, type ThumbnailProps } from './files/Thumbnail.tsx';
export { UploadSlot, type UploadSlotProps } from './files/UploadSlot.tsx';
export type { UploadFile } from './files/useUploads.ts';
export { QueueCards, type QueueCardsProps } from './workbench/QueueCards.tsx';
export * from './accounts/exports.ts';
export * from './companies/exports.ts';
export * from './reviews/exports.ts';
export * from './billing/exports.ts';
export * from './imports/exports.ts';
export * from './contracts/exports.ts';
export * from './arrears/exports.ts';
export * from './appointments/exports.ts';
export * from './suggestions/exports.ts';
export * from './demands/exports.ts';
export * from './activities/exports.ts';
export { RichText } from './richText/RichText.tsx';
export { RichTextInput } from './richText/RichTextInput.tsx';
export { ApplicationList, type ApplicationListProps } from './workbench/ApplicationList.tsx';
export { AuditLogTable } from './workbench/AuditLogTable.tsx';
export { Inbox, type InboxProps } from './workbench/Inbox.tsx';
export { InboxButton, type InboxButtonProps } from './workbench/InboxButton.tsx';
export { MessageFeed, type MessageFeedProps } from './workbench/MessageFeed.tsx';
export { Workbench, type WorkbenchProps } from './workbench/Workbench.tsx';
