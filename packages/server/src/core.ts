// The back end without Node: the catalogue runs this entry in a browser.
export { createBackend, type Backend } from './backend/backend.ts';
export { answerFor } from './backend/refusal.ts';
export type { Services } from './backend/services.ts';
export { migrate } from './db/migrate.ts';
export { createSqliteStore, type SqliteConnection } from './db/sqliteStore.ts';
export { DEMO_PASSWORD, demoAccounts } from './demo/accounts.ts';
export { seedDemo } from './demo/seedDemo.ts';
export { memoryFiles } from './files/memoryFiles.ts';
export { readWorkbook } from './sheets/readWorkbook.ts';
export { writeSheetInMemory } from './sheets/writeSheetInMemory.ts';
