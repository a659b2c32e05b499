import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const sheetsChanges = (db: Db) => ddl(db, '');
