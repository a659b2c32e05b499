import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const charges = (db: Db) => ddl(db, ``);
