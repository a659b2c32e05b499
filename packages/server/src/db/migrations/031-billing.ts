import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const billingChanges = (db: Db) => ddl(db, '');
