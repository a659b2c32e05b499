import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const reviews = (db: Db) => ddl(db, ``);
