// What most dialogs are made of. The shell fetches it ahead, so that the first one opens quickly.
export { FormDialog, SearchSelect } from '@biopark/ui';
