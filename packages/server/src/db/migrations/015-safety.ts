import type { Db } from '../store.ts';

export const safety = async (_db: Db) => undefined;
