import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const contracts = (db: Db) => ddl(db, ``);
