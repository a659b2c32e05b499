import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const parkLists = (db: Db) => ddl(db, ``);
