import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const accounts = (db: Db) => ddl(db, ``);
