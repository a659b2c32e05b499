import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const bookingsChanges = (db: Db) => ddl(db, '');
