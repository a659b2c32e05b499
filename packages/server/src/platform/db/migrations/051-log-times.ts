import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const logTimes = (db: Db) => ddl(db, 'create index audit_log_at on audit_log (at)');
