import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const billing = (db: Db) => ddl(db, ``);
