import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const bankLines = (db: Db) => ddl(db, ``);
