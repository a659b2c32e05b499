export {
  isParkWide,
  permissionsOf,
  roles,
  type Permission,
  type RoleCode,
} from './accounts/roles.ts';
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
  groupDigits,
  normalizeDecimalInput,
  parseDecimal,
  roundDecimal,
  shiftDecimal,
} from './money/decimal.ts';
export { fromFen, MAX_AMOUNT, toFen, type Money, type MoneyUnit } from './money/money.ts';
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
export {
  APPLICATION_STAGES,
  type Application,
  type ApplicationQuery,
  type ApplicationStage,
} from './workbench/application.ts';
export {
  workbenchCalls,
  type LogQuery,
  type LogRecord,
  type Message,
  type MessageQuery,
} from './workbench/calls.ts';
export { queueLabels, type PendingCounts, type Queue } from './workbench/queues.ts';
