export { EntranceLayout, type EntranceLayoutProps } from './EntranceLayout.tsx';
export { LoginForm, type LoginFormProps } from './LoginForm.tsx';
export { SmsPasswordDialog, type SmsPasswordDialogProps } from './SmsPasswordDialog.tsx';
