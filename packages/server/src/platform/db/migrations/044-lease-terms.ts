import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const leaseTerms = (db: Db) => ddl(db, ``);
