import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const suggestions = (db: Db) => ddl(db, ``);
