import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const leaseRooms = (db: Db) => ddl(db, ``);
