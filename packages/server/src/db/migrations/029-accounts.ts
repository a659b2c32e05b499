import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const accountsChanges = (db: Db) => ddl(db, '');
