import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const parkProfile = (db: Db) => ddl(db, ``);
