export {
  accountCalls,
  type Captcha,
  type CodeDelivery,
  type Credentials,
  type CurrentUser,
  type ParkInfo,
  type PasswordChange,
  type PasswordProof,
  type PasswordStatus,
} from './accounts/calls.ts';
export {
  isValidPassword,
  PASSWORD_MISMATCH_MESSAGE,
  PASSWORD_RULE_MESSAGE,
  SMS_RESEND_SECONDS,
} from './accounts/password.ts';
export {
  isParkWide,
  permissionsOf,
  roles,
  type Permission,
  type RoleCode,
} from './accounts/roles.ts';
export {
  labChecklists,
  labTypeLabels,
  type LabFlags,
  type LabGroup,
  type LabType,
} from './appointments/labChecklist.ts';
export {
  BILL_STATES,
  billStateOf,
  type Bill,
  type BillPage,
  type BillState,
  type BillTotals,
} from './billing/bill.ts';
export { billCalls, type BillEdit, type BillFilters, type BillQuery } from './billing/calls.ts';
export {
  BILL_FAMILIES,
  billFamilies,
  MAX_ROOM_LENGTH,
  USAGE_DECIMALS,
  type BillFamily,
  type BillFamilyInfo,
} from './billing/families.ts';
export {
  addDays,
  addMonths,
  endOfMonth,
  formatInstant,
  isCalendarDate,
  parkDate,
  startOfMonth,
  startOfParkDay,
  type CalendarDate,
  type Instant,
} from './calendar/dates.ts';
export { parseDate, parseMonth } from './calendar/parseDate.ts';
export { formatPeriod, parsePeriod, type Period } from './calendar/period.ts';
export { companyCalls, type Company, type CompanyQuery } from './companies/calls.ts';
export { creditCheckCharacter, isCreditCode } from './companies/creditCode.ts';
export { REGIONS } from './companies/regions.ts';
export { fileCalls, type StoredFile } from './files/calls.ts';
export {
  extensionOf,
  isImageName,
  TOO_MANY_FILES_MESSAGE,
  uploadHint,
  uploadProblem,
  uploadRules,
  type UploadKind,
  type UploadRule,
} from './files/uploadRules.ts';
export {
  describeImportProblem,
  importOutcomeLabels,
  MAX_IMPORT_ROWS,
  type ImportColumnInfo,
  type ImportLine,
  type ImportOptions,
  type ImportOutcome,
  type ImportProblem,
  type ImportReport,
} from './imports/report.ts';
export {
  groupDigits,
  normalizeDecimalInput,
  parseDecimal,
  roundDecimal,
  shiftDecimal,
} from './money/decimal.ts';
export { fromFen, MAX_AMOUNT, toFen, type Money, type MoneyUnit } from './money/money.ts';
export {
  MAX_REJECTION_LENGTH,
  REVIEW_STATES,
  reviewStateLabels,
  type Decision,
  type ReviewState,
  type TimelineEntry,
} from './reviews/review.ts';
export {
  settlementCalls,
  type Settlement,
  type SettlementAudit,
  type SettlementDetail,
  type SettlementFacts,
  type SettlementQuery,
  type WireSettlement,
} from './reviews/settlement.ts';
export { isMobile, maskMobile, normalizeMobile } from './text/phone.ts';
export { countCharacters, matchKey, toHalfWidth, type Reading } from './text/text.ts';
export {
  IDEMPOTENCY_HEADER,
  isSuccessCode,
  refusalCodes,
  TOKEN_HEADER,
  type Answer,
  type FieldErrors,
  type RefusalDetails,
  type RefusalKind,
} from './wire/answer.ts';
export type { Call, FileContent, NoInput, Transport } from './wire/call.ts';
export {
  KEY_ALPHABET,
  KEY_LENGTH,
  serverKeyCall,
  signedText,
  type SealedData,
  type SealedRequest,
  type ServerKey,
} from './wire/envelope.ts';
export {
  lastPageOf,
  MAX_BATCH_SIZE,
  MAX_PAGE_SIZE,
  PAGE_SIZES,
  type BatchOutcome,
  type Option,
  type Page,
  type Paging,
  type WireList,
} from './wire/page.ts';
export { queueLabels, workbenchCalls, type PendingCounts, type Queue } from './workbench/calls.ts';
