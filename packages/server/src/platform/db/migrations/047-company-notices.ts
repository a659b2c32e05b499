import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const companyNotices = (db: Db) => ddl(db, ``);
