import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const imports = (db: Db) => ddl(db, ``);
