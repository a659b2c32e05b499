import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const leaseSettlements = (db: Db) => ddl(db, ``);
