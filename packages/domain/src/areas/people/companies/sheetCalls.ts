import { importCall, templateCall } from '../../../core/wire/call.ts';

const sheetCalls = (base: string) => ({
  import: importCall(`${base}/importExel`),
  template: templateCall(`${base}/downloadTemplate`),
});

/** The sheets with which a park is set up. */
export const roomSheetCalls = /* @__PURE__ */ sheetCalls('/area/room');
export const companySheetCalls = /* @__PURE__ */ sheetCalls('/company/manage');
export const userSheetCalls = /* @__PURE__ */ sheetCalls('/company/user');
