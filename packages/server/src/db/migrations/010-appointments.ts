import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const appointments = (db: Db) => ddl(db, ``);
