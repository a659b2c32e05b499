import type { Db } from '../store.ts';

export const listIndexes = async (_db: Db) => undefined;
