// The back end without Node: the catalogue runs this entry in a browser.
export { createBackend } from './areaList.ts';
export type { Backend } from './platform/backend/backend.ts';
export { answerFor } from './platform/backend/refusal.ts';
export type { Services } from './platform/backend/services.ts';
export { migrate } from './platform/db/migrate.ts';
export { createSqliteStore, type SqliteConnection } from './platform/db/sqliteStore.ts';
export { DEMO_PASSWORD, demoAccounts } from './areas/people/accounts/demoAccounts.ts';
export { seedDemo } from './demo/seedDemo.ts';
export { memoryFiles } from './platform/files/memoryFiles.ts';
export { readWorkbook } from './platform/sheets/readWorkbook.ts';
export { writeSheetInMemory } from './platform/sheets/writeSheetInMemory.ts';
