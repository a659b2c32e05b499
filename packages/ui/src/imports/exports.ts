export { ImportDialog, type ImportDialogProps } from './ImportDialog.tsx';
export type { ImportSheet } from './importTypes.ts';
export { ImportHistory, type ImportHistoryProps } from './ImportHistory.tsx';
