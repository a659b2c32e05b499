import { uploadRules, type UploadRule } from './uploadRules.ts';

/** The rule of the imports that take `.csv` too. The specs keep bills and contracts to Excel's formats. */
export const csvSheetRule = (): UploadRule => ({
  ...uploadRules.spreadsheet,
  extensions: [...uploadRules.spreadsheet.extensions, 'csv'],
  formatMessage: '只能上传xls、xlsx、csv格式的文件',
});
