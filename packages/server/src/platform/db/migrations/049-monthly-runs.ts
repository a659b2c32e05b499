import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const monthlyRuns = (db: Db) => ddl(db, ``);
