import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const demands = (db: Db) => ddl(db, ``);
