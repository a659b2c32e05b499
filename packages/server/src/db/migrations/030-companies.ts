import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const companiesChanges = (db: Db) => ddl(db, '');
