export { ImportDialog, type ImportDialogProps } from './ImportDialog.tsx';
export type { ImportSheet } from './importTypes.ts';
