import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const undoableImports = (db: Db) => ddl(db, ``);
