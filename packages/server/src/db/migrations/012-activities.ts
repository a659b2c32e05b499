import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const activities = (db: Db) => ddl(db, ``);
