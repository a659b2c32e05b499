import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const arrears = (db: Db) => ddl(db, ``);
