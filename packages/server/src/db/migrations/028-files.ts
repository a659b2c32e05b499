import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const filesChanges = (db: Db) => ddl(db, '');
