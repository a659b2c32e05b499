import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const closedMonths = (db: Db) => ddl(db, ``);
