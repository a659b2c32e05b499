import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const gateChanges = (db: Db) => ddl(db, '');
