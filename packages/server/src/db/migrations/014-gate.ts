import type { Db } from '../store.ts';

export const gate = async (_db: Db) => undefined;
