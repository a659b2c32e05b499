import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const userInvitations = (db: Db) => ddl(db, ``);
