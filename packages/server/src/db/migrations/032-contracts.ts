import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const contractsChanges = (db: Db) => ddl(db, '');
